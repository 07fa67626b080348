import { z } from 'zod';
import { type Action, commonFields } from '../actions/core/define.ts';
import { observed, observing } from '../actions/core/observe.ts';
import { ACTIONS, REMOTE_ACTIONS } from '../actions/table.ts';
import { commandName, formsOf } from './cli/parse.ts';
import { inputSchema, type JsonSchema, typesOf } from './schema.ts';

/** The generated parts of docs/rest.md and docs/vd.md. */

const cell = (text = ''): string => text.replaceAll('|', '\\|');
const code = (value: unknown): string => `\`${typeof value === 'string' && value ? value : JSON.stringify(value)}\``;

function kindOf(field: JsonSchema): string {
  if (field.enum) return field.enum.map(code).join(', ');
  if (field.anyOf) return [...new Set(field.anyOf.map((option) => kindOf(option as JsonSchema)))].join(' or ');
  const { minimum, maximum } = field;
  const bounded = minimum !== undefined && maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER && minimum >= 0;
  return `${typesOf(field).join(' or ')}${bounded ? `, ${minimum} to ${maximum}` : ''}`;
}

function fieldTable({ properties = {}, required = [] }: JsonSchema, skip: string[] = []): string {
  const rows = Object.entries(properties as Record<string, JsonSchema>)
    .filter(([name]) => !skip.includes(name))
    .map(([name, field]) => {
      const fallback = required.includes(name) ? 'required' : field.default === undefined ? '' : code(field.default);
      return `| \`${name}\` | ${kindOf(field)} | ${fallback} | ${cell(field.description)} |`;
    });
  return rows.length > 0 ? `\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n${rows.join('\n')}\n` : '';
}

function route(action: Action): string {
  const observes = 'expect' in action.input.shape;
  const shared = [...Object.keys(commonFields), ...(observes ? Object.keys(observing.shape) : [])];
  const replies = Object.keys(action.output?.shape ?? {}).filter((name) => !(observes && name in observed.shape));
  const notes = [
    action.summary,
    observes && 'It takes the [observing fields](#observing-fields).',
    action.effect === 'privileged' && 'It needs `vd allow privileged`.',
    replies.length > 0 && !action.image && `The reply adds ${replies.map(code).join(', ')}.`,
  ];
  return `\n### \`/api/${action.name}\`\n\n${notes.filter(Boolean).join(' ')}\n${fieldTable(inputSchema(action), shared)}`;
}

export function restReference(): string {
  const table = (schema: z.ZodObject): string => fieldTable(z.toJSONSchema(schema, { io: 'input' }));
  const shared = `\n## Fields of every route\n${table(z.object(commonFields))}\n## Observing fields\n${table(observing)}`;
  return `${shared}\n## Routes\n${REMOTE_ACTIONS.map(route).join('')}`;
}

export function commandReference(): string {
  const rows = ACTIONS.filter(({ command }) => command).map((action) => {
    const forms = formsOf(action)
      .filter((form) => form.length > 0)
      .map((form) => form.join(' ').toUpperCase());
    return `| \`${commandName(action)}\` | ${forms.map(code).join(', ')} | ${cell(action.summary)} |`;
  });
  return `\n| Command | Arguments | What it does |\n|---|---|---|\n${rows.join('\n')}\n`;
}
