import { z } from 'zod';
import { addressing } from '../../actions/core/define.ts';
import { badInput } from '../../errors.ts';
import { TOOL_SETS } from './tools.ts';

const schema = z.object({ tools: z.enum(TOOL_SETS).default('default'), ...addressing });

export type SessionOptions = z.output<typeof schema>;

/** From `vd mcp`'s options, or the query of `/mcp`. */
export function parseSessionOptions(given: unknown): SessionOptions {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw badInput(parsed.error.issues.map(({ path, message }) => `\`${path.join('.')}\`: ${message}.`).join(' '));
}
