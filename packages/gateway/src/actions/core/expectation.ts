import { z } from 'zod';
import { badInput, hasCode, OffstageError } from '../../errors.ts';
import { showsText } from '../../screen/diff.ts';
import { checkCounter, counterOf } from '../../screen/row-counter.ts';
import { findRow, type Row, rowsOf } from '../../screen/rows.ts';
import { emptiness, isOcr, type Screen } from '../../screen/screen.ts';
import { rater } from '../../screen/selector.ts';
import type { Target } from '../../screen/target.ts';
import { quote } from '../../screen/text.ts';
import { withOcr } from '../ocr/see.ts';
import { row, soughtWords, waitMilliseconds, words } from './fields.ts';
import { toastsSince } from './settle.ts';
import type { Reading, View } from './view.ts';

const DEFAULT_TIMEOUT_MS = 3000;
/** Some toolkits change without an event. */
const RECHECK_MS = 250;

const conditions = z
  .strictObject({
    appears: soughtWords.optional(),
    gone: soughtWords.optional(),
    counter: words.optional().describe('The name of a counter in the row, such as "likes"'),
    by: z.union([z.literal(1), z.literal(-1)]).default(1),
    row: row.optional().describe("The counter's row. By default, the one acted on"),
    timeout_ms: waitMilliseconds.default(DEFAULT_TIMEOUT_MS),
  })
  .refine(({ appears, gone, counter }) => appears ?? gone ?? counter, 'needs appears, gone or counter');

export const expectation = z
  .union([soughtWords, conditions], { error: 'expected words, or an object with appears, gone or counter' })
  .describe('Words that must appear, or {appears, gone, counter, by, row, timeout_ms}')
  .meta({ brief: { type: 'object' } });

export interface Verdict {
  outcome: 'met' | 'failed' | 'unverified';
  message: string;
  counter?: { key: string; before: number | null; after: number | null };
}

export type Check = (screen: Screen) => Verdict;

export interface Expected {
  checks: Check[];
  timeoutMs: number;
}

/** Call before acting: a counter has to be read first, and a check that cannot work must stop the action. */
export function prepare(
  view: View,
  before: Screen,
  wanted: z.output<typeof expectation>,
  acted: { row?: number | string; target?: Target },
): Expected {
  const { appears, gone, counter, by, row, timeout_ms } =
    typeof wanted === 'string' ? conditions.parse({ appears: wanted }) : wanted;
  const checks: Check[] = [];
  const since = performance.now();
  if (appears) {
    const remark = showsText(before, appears) ? ', as it did before' : '';
    checks.push((screen) =>
      showsText(screen, appears) || toastsSince(view, since, [before, screen]).some(rater(appears))
        ? { outcome: 'met', message: `${quote(appears)} shows${remark}.` }
        : { outcome: 'failed', message: `${quote(appears)} did not appear.` },
    );
  }
  if (gone) {
    const remark = showsText(before, gone) ? '' : ', and was not showing before';
    checks.push(absence(quote(gone), (screen) => showsText(screen, gone), remark));
  }
  if (counter) {
    const inRow = rowActedOn(view, before, row ?? acted.row, acted.target);
    const start = counterOf(inRow, counter);
    checks.push((screen) => {
      const { outcome, message, ...counter } = checkCounter(inRow, start, screen, by);
      return { outcome: outcome === 'moved' ? 'met' : outcome, message, counter };
    });
  }
  return { checks, timeoutMs: timeout_ms };
}

/** A screen that cannot be read in full proves nothing gone. */
export function absence(name: string, shows: (screen: Screen) => boolean, remark = ''): Check {
  return (screen) => {
    if (shows(screen)) return { outcome: 'failed', message: `${name} is still showing.` };
    return (emptiness(screen) && !screen.elements.some(isOcr)) || screen.snapshot.incomplete
      ? { outcome: 'unverified', message: `The screen cannot be read, so it is unknown whether ${name} is gone.` }
      : { outcome: 'met', message: `${name} is gone${remark}.` };
  };
}

function rowActedOn(view: View, screen: Screen, named?: number | string, target?: Target): Row {
  if (named !== undefined) return findRow(rowsOf(screen), named);
  const element = target === undefined ? undefined : view.find(screen, target);
  const found = element && rowsOf(screen, element).find(({ members }) => members.includes(element));
  if (!found) throw badInput('`expect.counter` needs a row, and the target is in none.', 'Name it with `expect.row`.');
  return found;
}

/** An app that is too busy to answer is not a verdict while the caller still has time. */
export function outwaitingHang<T>(end: number, read: () => Promise<T>): Promise<T> {
  return read().catch((error: unknown) => {
    if (!hasCode(error, 'app_not_responding') || performance.now() >= end) throw error;
    return outwaitingHang(end, read);
  });
}

/** Reads until every check is met or the time is up. */
export async function awaitChecks(
  view: View,
  first: Reading,
  checks: Check[],
  end: number,
): Promise<Verdict & { reading: Reading }> {
  for (let read = first; ; read = await outwaitingHang(end, () => view.read())) {
    const reading = { ...read, screen: await withOcr(view, read.screen) };
    const verdicts = checks.map((check) => check(reading.screen));
    const unmet = verdicts.find(({ outcome }) => outcome !== 'met');
    if (!unmet || reading.at >= end) {
      const message = verdicts.map((verdict) => verdict.message).join(' ');
      return {
        outcome: unmet?.outcome ?? 'met',
        message,
        counter: verdicts.find((each) => each.counter)?.counter,
        reading,
      };
    }
    await view.waitForEvent(reading.pulse, Math.min(RECHECK_MS, end - performance.now()));
  }
}

export function unmet({ outcome, message }: Verdict): OffstageError {
  const code = outcome === 'failed' ? 'expectation_failed' : 'expectation_unverified';
  return new OffstageError(code, message, 'The action itself happened: read the screen before you repeat it.');
}
