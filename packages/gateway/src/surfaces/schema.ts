import { z } from 'zod';
import type { Action } from '../actions/core/define.ts';
import { badInput } from '../errors.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
/** `brief` stands in for a field's full schema where tokens count. */
export type FieldSchema = JsonSchema & { brief?: JsonSchema };

export interface InputSchema extends JsonSchema {
  properties: Record<string, FieldSchema>;
}

const schemas = new WeakMap<Action, InputSchema>();

export function inputSchema(action: Action): InputSchema {
  let schema = schemas.get(action);
  if (!schema) {
    const { $schema: _dialect, ...rest } = z.toJSONSchema(action.input, { io: 'input' });
    schema = { properties: {}, ...rest } as InputSchema;
    schemas.set(action, schema);
  }
  return schema;
}

/** The schema as it is published. */
export const withoutBriefs = <T>(schema: T): T =>
  JSON.parse(JSON.stringify(schema, (name, value) => (name === 'brief' ? undefined : value)));

export const typesOf = (field: JsonSchema): string[] =>
  field.anyOf?.flatMap((option) => typesOf(option as JsonSchema)) ?? [field.type ?? []].flat();

const BOOLEANS: Record<string, boolean> = { '': true, 1: true, true: true, 0: false, false: false };

/** Gives the values of a query string or a command line the types that their fields have. */
export function fromText(action: Action, texts: Record<string, unknown>): Record<string, unknown> {
  const given = Object.entries(inputSchema(action).properties).filter(([name]) => texts[name] !== undefined);
  return Object.fromEntries(given.map(([name, field]) => [name, convert(name, texts[name], typesOf(field))]));
}

function convert(name: string, text: unknown, types: string[]): unknown {
  if (typeof text !== 'string') return text;
  const numeric = types.includes('integer') || types.includes('number');
  // Where words are allowed too, "4.50" and "-1" are words.
  if (numeric && (types.includes('string') ? /^\d+$/ : /^[-+]?(\d+\.?\d*|\.\d+)$/).test(text)) return Number(text);
  if (types.includes('boolean') && Object.hasOwn(BOOLEANS, text.toLowerCase())) return BOOLEANS[text.toLowerCase()];
  if (types.includes('array') || (types.includes('object') && /^\s*\{/.test(text)))
    return parseJson(text, `\`${name}\``);
  return text;
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the input, which may hold a password.
    const position = /at position \d+/.exec((error as Error).message)?.[0];
    throw badInput(`${what} is not valid JSON${position ? ` ${position}` : ''}.`);
  }
}
