import { z } from 'zod';
import { hasCode, OffstageError } from '../../errors.ts';
import { daemonFailure } from '../../phone/link/hints.ts';
import { renderChange, sameScreen } from '../../screen/diff.ts';
import type { Screen } from '../../screen/screen.ts';
import type { Target } from '../../screen/target.ts';
import { quote } from '../../screen/text.ts';
import { withOcr } from '../ocr/see.ts';
import { AppCrashed, crash, crashBehind, crashOfFront } from './crash.ts';
import {
  type Action,
  type Definition,
  defineAction,
  failure,
  type Handled,
  type NoOutput,
  type Outcome,
  sentenceOf,
} from './define.ts';
import { awaitChecks, type Expected, expectation, outwaitingHang, prepare, unmet } from './expectation.ts';
import { noSystemUi, screenFormat } from './fields.ts';
import { SETTLE_STATES, type Settled, settle, toastsSince } from './settle.ts';
import { show } from './show.ts';
import type { View } from './view.ts';

export const observing = z.object({
  observe: z
    .union([z.boolean(), z.enum(['diff', 'full', 'none'])], { error: 'expected true, false, diff, full or none' })
    .optional()
    .describe('Return the screen afterwards: `full`, or with true or `diff` only the changes when that is shorter'),
  format: screenFormat.default('compact').describe('The format of that screen'),
  no_system_ui: noSystemUi,
  expect: expectation.optional(),
});

export const observed = z.object({
  screen: z.string().optional().describe('With `observe`: the screen text afterwards'),
  state: z.enum(SETTLE_STATES).optional().describe('With `observe` or `expect`: how the screen reacted'),
  toasts: z.array(z.string()).optional(),
  counter: z
    .object({ key: z.string(), before: z.number().nullable(), after: z.number().nullable() })
    .optional()
    .describe('With `expect.counter`: its values, or null where it could not be read'),
  crash: crash.optional().describe('With `observe` or `expect`, and for a launch: the exception, if the app crashed'),
  performed: z.boolean().optional().describe('True when the action happened although the call failed'),
});

export type Observing = z.output<typeof observing>;
type Observed = Outcome & z.infer<typeof observed>;

const REMARKS = {
  unchanged: '# nothing changed',
  moving: '# still moving',
  loading: '# still loading',
  settled: undefined,
};

export const wantsScreen = ({ observe }: Pick<Observing, 'observe'>): boolean => Boolean(observe) && observe !== 'none';

/** An action that sends input. It gets its display's queue, `observe` and `expect` from here. */
export function defineInput<Input extends z.ZodObject, Output extends z.ZodObject = NoOutput>(
  definition: Omit<Definition<Input, Output>, 'effect'> & {
    /** It starts the display that it names. */
    creates?: boolean;
    run(view: View, input: z.output<Input>): Handled<Output>;
  },
): Action {
  return defineAction({
    ...(definition as Omit<Definition, 'effect'>),
    effect: 'input',
    input: definition.input.safeExtend(observing.shape as never),
    output: observed.extend(definition.output?.shape ?? {}),
    async run(call, fields) {
      const input = fields as z.output<Input> & Observing & { row?: number | string; target?: Target };
      const view = await call.view(definition.creates ? 'create' : 'resume');
      const act = async (): Promise<Outcome> => {
        view.seat.phone.reins.requireInput(view.display.isMain);
        view.latest = undefined;
        const perform = () => truthfully(view, () => definition.run(view, input));
        if (!wantsScreen(input) && !input.expect) return perform();
        // Without the screen before, the action itself can still be done, and can be the way out.
        const before = await view
          .current()
          .then((screen) => withOcr(view, screen))
          .catch((error: unknown) => {
            if (input.expect || !(error instanceof OffstageError)) throw error;
            return undefined;
          });
        const expected = before && input.expect ? prepare(view, before, input.expect, input) : undefined;
        const startedAt = performance.now();
        const outcome: Outcome = await perform();
        return observe(view, input, outcome, { before, startedAt, expected: outcome.error ? undefined : expected });
      };
      return view.exclusively(() => reportingCrash(view, act));
    },
  });
}

const crashed = (outcome: Outcome, error: AppCrashed): Observed => ({
  ...outcome,
  summary: undefined,
  ...failure(error),
  performed: true,
  crash: error.crash,
});

/** A crash explains whatever else went wrong, so it takes the place of any other failure. */
async function reportingCrash(view: View, act: () => Promise<Outcome>): Promise<Observed> {
  const startedAt = performance.now();
  const outcome = await act().catch((error: unknown) => {
    if (!(error instanceof AppCrashed)) throw error;
    return crashed({}, error);
  });
  const found = view.latest && (await crashBehind(view, view.latest, startedAt));
  return found ? crashed(outcome, new AppCrashed(found)) : outcome;
}

/** An action of several steps that loses the phone after its first must not read as "nothing happened, try again". */
async function truthfully<T>({ call: { changes } }: View, action: () => Promise<T>): Promise<T> {
  const landedBefore = changes.landed;
  try {
    return await action();
  } catch (error) {
    if (changes.landed === landedBefore || !hasCode(error, 'phone_lost', 'timeout', 'expired')) throw error;
    throw daemonFailure('outcome_unknown', `${error.message} Some of the input had landed, and its result is unknown.`);
  }
}

interface Baseline {
  before: Screen | undefined;
  startedAt: number;
  expected: Expected | undefined;
}

async function observe(view: View, input: Observing, outcome: Outcome, baseline: Baseline): Promise<Observed> {
  const { before, startedAt, expected } = baseline;
  const endedAt = performance.now();
  const done = sentenceOf(outcome);
  const failedAfter = (error: OffstageError): Observed => {
    const { message, error: why } = failure(error);
    return {
      ...outcome,
      success: false,
      performed: true,
      summary: undefined,
      message: `${done} ${message}`,
      error: why,
    };
  };
  try {
    let settled = await outwaitingHang(endedAt + (expected?.timeoutMs ?? 0), () => settleAfter(view, startedAt));
    settled.screen = await withOcr(view, settled.screen);
    let result: Observed = outcome;
    if (expected) {
      const verdict = await awaitChecks(view, settled, expected.checks, endedAt + expected.timeoutMs);
      if (!sameScreen(settled.screen, verdict.reading.screen)) settled = { ...verdict.reading, state: 'settled' };
      result =
        verdict.outcome === 'met' ? withSentence(outcome, `${done} ${verdict.message}`) : failedAfter(unmet(verdict));
      result.counter = verdict.counter;
    }
    const toasts = toastsSince(view, startedAt, [before, settled.screen]);
    const same = before && sameScreen(before, settled.screen);
    const state =
      settled.state === 'settled' || settled.state === 'unchanged' ? (same ? 'unchanged' : 'settled') : settled.state;
    const screen = wantsScreen(input) ? describeScreen(view, input, { ...settled, state }, toasts) : undefined;
    return { ...result, state, screen, toasts: toasts.length > 0 ? toasts : undefined };
  } catch (error) {
    if (!(error instanceof OffstageError)) throw error;
    const found = error.code === 'app_not_responding' && (await crashOfFront(view, startedAt));
    if (found) return crashed(outcome, new AppCrashed(found));
    if (expected) return failedAfter(error);
    return { ...outcome, screen: `# the screen cannot be read: ${error.message} ${error.hint}` };
  }
}

/** An action that already waited for its own result still has its progress indicator to sit out. */
async function settleAfter(view: View, startedAt: number): Promise<Settled> {
  const { stimulus } = view.display;
  if (stimulus) return settle(view, stimulus, { outwaitProgress: true });
  const pulse = { frames: 0, events: -1, frameAge: 0, eventAge: 0 };
  const at = performance.now();
  const top = view.display.daemon.tasks.on(view.display.id)[0]?.top;
  return settle(view, { sentAt: startedAt, at, pulse, top }, { outwaitProgress: true });
}

const withSentence = (outcome: Outcome, sentence: string): Outcome =>
  outcome.summary ? { ...outcome, summary: sentence } : { ...outcome, message: sentence };

function describeScreen(view: View, input: Observing, { screen, state }: Settled, toasts: string[]): string {
  const { format, no_system_ui: noSystemUi } = input;
  const known = input.observe === 'full' ? undefined : view.call.caller.shown.get(view.seat);
  const whole = show(view, screen, { format, noSystemUi }).text;
  if (format !== 'compact') return whole;
  const change = known && renderChange(known, screen, { noSystemUi });
  const remark = state === 'unchanged' && toasts.length > 0 ? undefined : REMARKS[state];
  const lines = [...toasts.map((text) => `# toast ${quote(text)}`), remark, change?.text ?? whole];
  return [...new Set(lines.filter(Boolean))].join('\n');
}
