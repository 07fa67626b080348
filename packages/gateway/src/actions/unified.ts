import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type Action, defineAction, sentenceOf } from './core/define.ts';
import { noSystemUi, pixel } from './core/fields.ts';
import { attempt, parseInput } from './core/run.ts';
import { swipe } from './input/gestures.ts';
import { key } from './input/key.ts';
import { launch } from './input/launch.ts';
import { click } from './input/tap.ts';
import { type } from './input/type.ts';
import { dumpUi } from './read.ts';

const point = z.array(pixel).max(2).optional();
const text = z.string().optional();

const input = z.object({
  action: z.enum(['observe', 'click', 'swipe', 'type', 'set_value', 'key', 'launch_app', 'wait']),
  coordinate: point,
  end_coordinate: point,
  target: z.union([z.string(), z.int()]).optional(),
  text,
  duration_ms: z.int().optional(),
  key: text,
  package: text,
  activity: text,
  user: z.union([z.int(), z.string().regex(/^\d*$/)]).optional(),
  no_system_ui: noSystemUi,
});

function translate(given: z.output<typeof input>): [Action, Record<string, unknown>] | undefined {
  const [x, y] = given.coordinate ?? [];
  const [x2, y2] = given.end_coordinate ?? [];
  const target = given.target === '' ? undefined : given.target;
  const duration_ms = Math.max(0, given.duration_ms ?? 0);
  switch (given.action) {
    case 'click':
      return [click, x === undefined ? { target, duration_ms } : { x, y, duration_ms }];
    case 'swipe':
      return [swipe, { x1: x, y1: y, x2, y2, duration: duration_ms || 250 }];
    case 'type':
    case 'set_value':
      return [type, { text: given.text, target }];
    case 'key':
      return [key, { key: given.key || given.text }];
    case 'launch_app': {
      const user = given.user === undefined || given.user === '' ? undefined : Number(given.user);
      return [launch, { package: given.package || given.text, activity: given.activity, user }];
    }
    default:
      return undefined;
  }
}

/** Agent Mobile Use's newer clients send every step here. */
export const unified = defineAction({
  name: 'action',
  summary: 'Do one step and return the flat tree afterwards in `data`.',
  effect: 'manage',
  looks: ({ action }) => action === 'observe' || action === 'wait',
  input,
  takes: ({ duration_ms = 0 }) => Math.max(0, duration_ms),
  async run(call, given) {
    const reading = { format: 'flat', no_system_ui: given.no_system_ui };
    const step = translate(given);
    if (step) {
      const [action, fields] = step;
      const reply = await attempt(call, action, parseInput(action, { ...fields, ...reading, observe: 'full' }));
      return { success: reply.success, message: sentenceOf(reply), data: reply.screen, error: reply.error };
    }
    const waitMs = Math.min(10_000, Math.max(0, given.duration_ms ?? 0) || 1000);
    if (given.action === 'wait') await sleep(waitMs, undefined, { signal: call.signal });
    const reply = await attempt(call, dumpUi, parseInput(dumpUi, reading));
    return given.action === 'wait' && reply.success ? { ...reply, message: `Waited ${waitMs} ms.` } : reply;
  },
});
