import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IdLedger } from './id-ledger.ts';

const HOUR = 3_600_000;
let home;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'offstage-ids-'));
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(home, { recursive: true });
});

/** What a new gateway gives out on that display before it is killed. */
async function idsOfNewGateway(count, name = 'default') {
  const counter = new IdLedger(home).counter(name);
  return Array.from({ length: count }, () => counter.next());
}

test("a new gateway goes on after the last one's ids, display by display", async () => {
  expect((await idsOfNewGateway(230)).at(-1)).toBe(230);
  expect(await idsOfNewGateway(2)).toEqual([401, 402]);
  expect(await idsOfNewGateway(1, 'other')).toEqual([1]);
  expect(await idsOfNewGateway(1)).toEqual([501]);
});

test('a thousand large new screens write the file a few times, and every id is in it before it is shown', async () => {
  const counter = new IdLedger(home).counter('default');
  const versions = new Set();
  for (let screen = 0; screen < 1000; screen++) {
    const last = await (async () => Array.from({ length: 500 }, () => counter.next()).at(-1))();
    const [[, { reserved }]] = JSON.parse(readFileSync(join(home, 'ids.json'), 'utf8'));
    expect(reserved).toBeGreaterThanOrEqual(last);
    expect(reserved).toBeLessThanOrEqual(2 * last);
    versions.add(reserved);
  }
  expect(versions.size).toBeLessThan(15);
});

test('ids start again at 1 only after half a day without a read', async () => {
  const counter = new IdLedger(home).counter('default');
  counter.next();
  await vi.advanceTimersByTimeAsync(11 * HOUR);
  counter.onRead();
  await vi.advanceTimersByTimeAsync(11 * HOUR);
  expect(await idsOfNewGateway(1)).toEqual([101]);
  await vi.advanceTimersByTimeAsync(12 * HOUR);
  expect(await idsOfNewGateway(1)).toEqual([1]);
});

test('a damaged file is replaced', async () => {
  writeFileSync(join(home, 'ids.json'), '[["def');
  expect(await idsOfNewGateway(1)).toEqual([1]);
  expect(await idsOfNewGateway(1)).toEqual([101]);
});
