import { z } from 'zod';
import { badInput, OffstageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { askedMs } from './core/deadline.ts';
import { type Action, commonFields, envelope, jsonOf, type Reply, sentenceOf } from './core/define.ts';
import { defineInput } from './core/observe.ts';
import { attempt, parseInput, requirePermitted, strayFields } from './core/run.ts';

/** Above this many steps, the summary counts them instead of telling each. */
const STEPS_TOLD = 12;
/** What each step adds to the default deadline, beside the time that it asks for. */
const STEP_MS = 10_000;

interface Step {
  action: Action;
  input: Record<string, unknown>;
  /** What to say of fields that the action lacks. */
  stray: string | undefined;
}

/** Every step is checked before the first runs, so that a typo in the last leaves nothing half done. */
function checkEach<Given, Checked>(steps: Given[], check: (step: Given) => Checked): Checked[] {
  return steps.map((step, index) => {
    try {
      return check(step);
    } catch (error) {
      if (!(error instanceof OffstageError)) throw error;
      throw new OffstageError(error.code, `No step ran. Step ${index + 1}: ${error.message}`, error.hint);
    }
  });
}

/** `actions` are those that can be steps. */
export function defineBatch(actions: Action[]): Action {
  const byName = new Map(
    actions.flatMap((action) =>
      [action.name, action.tool?.name, action.command?.name].map((name) => [name, action] as const),
    ),
  );

  function plan({ action: name, ...fields }: { action: string }): Step {
    const action = byName.get(name);
    if (!action)
      throw badInput(
        `${JSON.stringify(name)} cannot be a step.`,
        `Use one of: ${actions.map((each) => each.name).join(', ')}.`,
      );
    if (Object.keys(commonFields).some((field) => field in fields))
      throw badInput('`device`, `display` and `deadline_ms` belong on the batch.');
    return { action, input: parseInput(action, fields), stray: strayFields(action, name, fields) };
  }

  return defineInput({
    name: 'batch',
    summary: 'Run steps in order, with no other input in between. It stops at the first failure.',
    input: z.object({
      steps: z
        .array(z.looseObject({ action: z.string().max(100) }))
        .min(1)
        .max(LIMITS.batchSteps)
        .transform((steps) => checkEach(steps, plan))
        .describe("Each is an action's input, with its name in `action`")
        .meta({ brief: { type: 'array', items: { type: 'object' } } }),
    }),
    output: z.object({
      completed: z.int().describe('How many steps succeeded'),
      steps: z.array(envelope.loose()).describe('The reply of each step that ran'),
    }),
    takes: ({ steps }) => steps.reduce((sum, step) => sum + STEP_MS + askedMs(step.action, step.input), 0),
    command: { args: [[], ['steps']], stdin: 'steps' },
    tool: { summary: 'Run steps [{action: tool name, …its fields}] until one fails.', fields: ['steps'] },
    async run({ call }, { steps }) {
      checkEach(steps, ({ action, stray }) => {
        requirePermitted(call, action);
        // Only REST's contract ignores them.
        if (stray && call.caller.kind !== 'token') throw badInput(stray);
      });
      const replies: Reply[] = [];
      for (const { action, input } of steps) {
        replies.push(await attempt(call, action, input));
        if (!replies.at(-1)?.success) break;
      }
      const failed = replies.find(({ success }) => !success);
      const completed = replies.length - (failed ? 1 : 0);
      const told = replies.slice(0, completed).flatMap((reply, at) => {
        const detail = reply.screen ?? (reply.summary ? undefined : reply.data) ?? reply.output;
        return detail || steps.length <= STEPS_TOLD
          ? [`step ${at + 1}: ${[sentenceOf(reply), detail].filter(Boolean).join('\n')}`]
          : [];
      });
      const facts = {
        completed,
        steps: replies.map((reply) => ({ ...jsonOf(reply), success: reply.success })),
        data: told.join('\n') || undefined,
      };
      if (!failed?.error) return { ...facts, message: `All ${steps.length} steps ran.` };
      const cause = failed.error.cause ?? failed.message;
      const message = `${completed} of ${steps.length} steps ran. Step ${replies.length} failed: ${cause}`;
      return { ...facts, success: false, message, error: { code: failed.error.code, hint: failed.error.hint } };
    },
  });
}
