import type { z } from 'zod';
import type { Context, ToolDefinition } from '../dsh.ts';
import type { Usage } from '../usage.ts';
import type { TOOL_TITLES } from '../wire.ts';
import { parametersOf, parseArguments, type Spellings } from './arguments.ts';
import { Target } from './target.ts';

interface Definition<Input extends z.ZodObject> {
  name: keyof typeof TOOL_TITLES;
  description: string;
  input: Input;
  spellings?: Spellings;
  seconds?: number;
  /** Returns the result, but for `device` and `notice`. */
  run(target: Target, args: z.output<Input>): Promise<object>;
}

export type Tool = (context: Context, usage: Usage) => ToolDefinition;

export function defineTool<Input extends z.ZodObject>(definition: Definition<Input>): Tool {
  const { name, description, input, seconds = 180 } = definition;
  const spellings = { ...('device' in input.shape && { device: ['serial'] }), ...definition.spellings };
  return (context, usage) => ({
    name,
    description,
    parameters: parametersOf(input, spellings),
    timeoutMs: seconds * 1000,
    output: {
      schema: { type: 'object' },
      render: (_args, { image, ...result }) => [
        { type: 'text', text: JSON.stringify(result) },
        ...(image ? [{ type: 'image' as const, attachment: image }] : []),
      ],
    },
    async execute(given, execution) {
      const args = parseArguments(input, spellings, given);
      const target = new Target(context, execution, usage, args);
      const result = await definition.run(target, args);
      // DSH fails a call whose result has an undefined member or a negative zero.
      return JSON.parse(JSON.stringify({ ...target.report(), ...result }));
    },
  });
}
