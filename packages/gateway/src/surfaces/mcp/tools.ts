import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Action } from '../../actions/core/define.ts';
import { REMOTE_ACTIONS } from '../../actions/table.ts';
import { type FieldSchema, inputSchema, withoutBriefs } from '../schema.ts';

export const TOOL_SETS = ['default', 'all'] as const;
export type ToolSet = (typeof TOOL_SETS)[number];

/** These are a harness's to call. A model has `ask`, and must not answer for the owner. */
const NOT_TOOLS = [
  ...['action', 'task_event', 'view_state', 'auth/secret'],
  ...['question', 'questions', 'answer', 'question/cancel'],
];
/** The default tools whose result is worth a check in the same call. */
const EXPECTING = ['click', 'type', 'key'];

export const toolName = (action: Action): string => action.tool?.name ?? action.name;

export function actionsIn(set: ToolSet): Action[] {
  return REMOTE_ACTIONS.filter((action) => (set === 'all' ? !NOT_TOOLS.includes(action.name) : action.tool));
}

const briefly = (field: FieldSchema): object => field.brief ?? { type: field.type, enum: field.enum };

/** A model pays for the list on every turn, so the default one has only the common fields, and no prose on them. */
export function toolOf(action: Action, set: ToolSet): Tool {
  const schema = inputSchema(action);
  const name = toolName(action);
  const annotations = action.effect === 'read' ? { readOnlyHint: true } : undefined;
  if (set === 'all' || !action.tool) {
    const description = action.tool?.summary ?? action.summary;
    return { name, description, inputSchema: withoutBriefs(schema) as Tool['inputSchema'], annotations };
  }
  const fields = [...action.tool.fields, ...(EXPECTING.includes(action.name) ? ['expect'] : [])];
  if (action.name !== 'apps') fields.push('display');
  const properties = Object.fromEntries(
    fields.map((field) => [field, briefly(schema.properties[field] as FieldSchema)]),
  );
  return {
    name,
    description: action.tool.summary ?? action.summary,
    inputSchema: { type: 'object', properties, required: schema.required?.filter((field) => fields.includes(field)) },
    annotations,
  };
}
