import { uncachedQuality } from '../../../packages/gateway/src/phone/frames.ts';
import { APPS } from '../../../tests/support/gateway.ts';
import type { Rig } from '../rig.ts';
import { type Case, nothing, opening, type Scene } from './case.ts';

const tapCounter = { action: 'click', target: 'counter' };
const stroke = {
  points: [
    [100, 300],
    [200, 500],
    [300, 300],
  ],
  duration_ms: 50,
  curve: true,
};
const line = { x1: 100, y1: 300, x2: 400, y2: 600 };

/** Reading and touching the sample apps. */
export const SCREEN_SCENES: Scene[] = [
  {
    setUp: opening(APPS.form, '.Menu'),
    cases: [
      { action: 'dump_ui', fields: { format: 'compact' } },
      { action: 'screenshot', name: 'screenshot, unchanged', fields: { format: 'jpeg' } },
      { action: 'wait_for', name: 'wait_for, met at once', fields: { text: 'Toast' } },
      { action: 'click', name: 'click by selector', fields: { target: 'counter' }, runs: 15 },
      { action: 'click', name: 'click and observe', fields: { target: 'counter', observe: true }, runs: 15 },
      { action: 'action', name: 'action, a click', fields: tapCounter, runs: 15 },
      { action: 'batch', name: 'batch of 3 clicks', fields: { steps: Array(3).fill(tapCounter) }, runs: 5 },
      // It changes nothing, so a read after it would wait out the time allowed for a reaction.
      { action: 'key', fields: { key: 'SHIFT_LEFT' }, before: nothing },
      { action: 'launch', name: 'launch, already showing', fields: { package: APPS.form } },
      {
        action: 'launch',
        name: 'launch an activity',
        fields: (run) => ({ package: APPS.form, activity: run % 2 ? '.Menu' : '.Second' }),
        runs: 5,
      },
      { action: 'rotate', runs: 5 },
    ],
  },
  {
    setUp: opening(APPS.form, '.FormActivity'),
    cases: [{ action: 'type', fields: (run) => ({ target: 'name', text: `你好 ${run}` }) }],
  },
  {
    setUp: opening(APPS.sketch),
    cases: [
      { action: 'swipe', name: 'swipe of 50 ms', fields: { ...line, duration: 50 }, runs: 10 },
      { action: 'gesture', name: 'gesture of 50 ms', fields: { fingers: [stroke] }, runs: 10 },
      { action: 'pinch', name: 'pinch of 50 ms', fields: { scale: 2, duration_ms: 50 }, runs: 10 },
      { action: 'drag', name: 'drag of 170 ms', fields: { ...line, hold_ms: 0, duration_ms: 50 }, runs: 5 },
    ],
  },
  {
    setUp: opening(APPS.feed),
    cases: [{ action: 'rows' }, { action: 'scroll', name: 'scroll, a swipe of 280 ms', runs: 4 }],
  },
  {
    setUp: opening(APPS.awkward, '.Painted'),
    cases: [
      { action: 'find_text', name: 'find_text, same frame', before: nothing, runs: 10 },
      {
        action: 'tap_text',
        name: 'tap_text, after a line changed',
        fields: (run) => ({ query: 'Delete', index: run % 2 }),
        before: nothing,
        runs: 5,
      },
    ],
  },
];

/** From now on the grid differs at each read, in one text or in every cell. The first read waits for it to settle. */
export async function makeRestless({ rest }: Rig, text: 'restless' | 'renewing' = 'restless'): Promise<void> {
  await rest('scroll', { direction: 'up' });
  await rest('type', { target: 'Note', text });
  await rest('dump_ui');
}

/** A tenth cell, which a tap selects or deselects. */
const CELL = { target: { text: '10' } };

/** The actions whose cost can depend on the screen, for the feed app's grids. */
export const GRID_CASES: Case[] = [
  { action: 'dump_ui', name: 'dump_ui, unchanged', fields: { format: 'compact' } },
  { action: 'rows' },
  { action: 'wait_for', fields: { text: '10' } },
  { action: 'screenshot', name: 'screenshot, unchanged', fields: { format: 'jpeg' }, before: nothing },
  {
    action: 'screenshot',
    name: 'screenshot, new',
    fields: (run) => ({ format: 'jpeg', quality: uncachedQuality(run) }),
    before: nothing,
  },
  { action: 'click', name: 'click a point', fields: { x: 300, y: 30 }, before: nothing },
  { action: 'key', fields: { key: 'SHIFT_LEFT' }, before: nothing },
  { action: 'click', name: 'click by selector', fields: CELL },
  { action: 'click', name: 'click and observe', fields: { ...CELL, observe: true } },
  { action: 'type', fields: (run) => ({ target: 'Note', text: `你好 ${run}` }) },
  { action: 'pinch', name: 'pinch of 50 ms', fields: { scale: 2, duration_ms: 50 }, before: nothing },
  { action: 'scroll', fields: (run) => ({ direction: run % 2 ? 'up' : 'down', amount: 0.2 }), runs: 3 },
  {
    action: 'dump_ui',
    name: 'dump_ui, changed',
    fields: { format: 'compact' },
    before: (rig, run) => (run === 0 ? makeRestless(rig) : nothing()),
  },
];
