import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ACTIONS } from '../table.ts';
import { askedMs, Deadline } from './deadline.ts';
import { parseInput } from './run.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const named = (name) => ACTIONS.find((action) => action.name === name);
const asked = (name, fields) => askedMs(named(name), parseInput(named(name), fields));
const LONG = 59_000;

test('every time that an action can be asked to take adds to its deadline', () => {
  const fields = ACTIONS.flatMap((action) =>
    Object.keys(action.input.shape)
      .filter((field) => /_ms$|^duration$/.test(field) && !['deadline_ms', 'since_ms'].includes(field))
      .map((field) => ({ action, field })),
  );
  expect(fields.length).toBeGreaterThan(10);
  const ignored = fields.filter(
    ({ action, field }) =>
      !(askedMs(action, { ...(action.name === 'drag' && { hold_ms: 0, duration_ms: 0 }), [field]: LONG }) >= LONG),
  );
  expect(ignored.map(({ action, field }) => `${action.name}.${field}`)).toEqual([]);
});

test('so do the times inside a check, a gesture and the steps of a batch', () => {
  const tap = { x: 1, y: 1, duration_ms: LONG, expect: { gone: 'x', timeout_ms: LONG } };
  expect(asked('click', tap)).toBe(2 * LONG);
  expect(asked('gesture', { fingers: [{ start_ms: LONG, points: [[1, 1, LONG]] }] })).toBe(2 * LONG);
  expect(asked('batch', { steps: Array(3).fill({ action: 'tap', ...tap }) })).toBeGreaterThan(6 * LONG);
});

test('work that ignores its signal is still answered for within the deadline', async () => {
  const deadline = new Deadline(named('status'), {});
  const answered = vi.fn();
  void deadline.race(new Promise(() => {})).then(answered);
  await vi.advanceTimersByTimeAsync(59_000);
  expect([deadline.signal.aborted, answered.mock.calls]).toEqual([false, []]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([deadline.signal.reason.code, answered.mock.calls]).toEqual(['timeout', [[undefined]]]);
});

test("a call that has ended leaves no timer, and no listener on its caller's signal", async () => {
  const caller = new AbortController();
  const deadline = new Deadline(named('status'), {}, caller.signal);
  expect(await deadline.race(Promise.resolve('done'))).toBe('done');
  caller.abort();
  expect([vi.getTimerCount(), deadline.signal.aborted]).toEqual([0, false]);
});
