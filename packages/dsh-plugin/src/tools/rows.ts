import type { Bounds, Point } from '@offstage/gateway/screen/snapshot';
import { typeOf } from '@offstage/gateway/screen/view-class';
import { z } from 'zod';
import { fraction, screen, words } from './arguments.ts';
import { fitting } from './budget.ts';
import { defineTool } from './define.ts';
import { boxOf, landing, pointIn } from './geometry.ts';
import { act, aftermath, EXPECT_MS } from './input.ts';
import type { Target } from './target.ts';

interface Row {
  index: number;
  id: number;
  class: string;
  bounds: Bounds;
  texts: string[];
  counters: { key: string; value: number | null; rounded: boolean }[];
}

interface Counted {
  counter?: { key: string; before: number | null; after: number | null };
}

const rowsOf = async (target: Target): Promise<Row[]> => (await target.call<{ rows: Row[] }>('rows')).rows;

const rowOf = (row: Row) => ({
  index: row.index,
  type: typeOf(row.class),
  frame: boxOf(row.bounds),
  label: row.texts.join(' · '),
  counts: row.counters.map(({ key, value, rounded }) => ({ key, value, rounded: rounded || undefined })),
  group: 0,
});

export const uiRows = defineTool({
  name: 'android_ui_rows',
  description: "List the rows of the screen's main list as {index, frame in pixels, label, counts: [{key, value}]}.",
  input: z.object({ max_depth: z.int().optional().describe('Has no effect'), ...screen }),
  async run(target) {
    const all = await rowsOf(target);
    const rows = fitting(all.map(rowOf));
    return {
      screen: await target.size(),
      rowCount: rows.length,
      repeatedGroups: Math.min(all.length, 1),
      rows,
      truncated: rows.length < all.length,
      hint: all.length === 0 ? 'Nothing on this screen repeats. Use android_ui_tree.' : undefined,
    };
  },
});

export const tapRow = defineTool({
  name: 'android_tap_row',
  description:
    'Tap a row of android_ui_rows, or a point in it. With expect_count, countCheck.verified says if it worked.',
  input: z.object({
    row: z.int().min(0).describe('Its index'),
    x: fraction.optional().describe("0..1 of the row's width. With neither x nor y, the row itself is tapped"),
    y: fraction.optional().describe("0..1 of the row's height"),
    expect_count: z
      .strictObject({ key: words, delta: z.literal([1, -1]) })
      .optional()
      .describe('A counter of the row, and how the tap should move it'),
    ...screen,
  }),
  spellings: { row: ['index'] },
  async run(target, { row: index, x, y, expect_count: count }) {
    const [size, rows] = [await target.size(), await rowsOf(target)];
    const row = rows[index];
    if (!row) throw new Error(`There is no row ${index}: the screen has ${rows.length}, counted from 0.`);
    // By its id, the row is touched clear of its own buttons, and is refused if the list has changed.
    const where = (x ?? y) === undefined ? { target: row.id } : pointIn(row.bounds, { x: x ?? 0.5, y: y ?? 0.5 });
    const expect = count && { counter: count.key, by: count.delta, row: index, timeout_ms: EXPECT_MS };
    const tapped = await act<Point & Counted>(target, 'click', { ...where, expect });
    const { before = null, after = null } = tapped.counter ?? {};
    const countCheck = count && {
      ...{ ...count, before, after, verified: tapped.success, changed: after !== null && after !== before },
      reason: tapped.success ? undefined : tapped.sentence,
    };
    const frame = boxOf(row.bounds);
    const inRow = landing({ width: frame.w, height: frame.h }, { x: tapped.x - frame.x, y: tapped.y - frame.y }).tap;
    const facts = { action: 'tap-row', row: rowOf(row), inRow, ...landing(size, tapped), countCheck };
    return { ...facts, ...(await aftermath(target, tapped)) };
  },
});
