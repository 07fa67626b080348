import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import type { Stroke } from '../../phone/link/protocol.ts';
import { centreOf, heightOf, widthOf } from '../../screen/geometry.ts';
import type { Bounds } from '../../screen/snapshot.ts';
import { openArea, touchPoint } from '../../screen/target.ts';
import { milliseconds, pixel, target } from '../core/fields.ts';
import { defineInput } from '../core/observe.ts';
import type { View } from '../core/view.ts';
import { type Aim, aim, requirePlace } from './aim.ts';
import { braked, curved, evenly } from './paths.ts';
import { LONG_PRESS_MS } from './tap.ts';

const SWIPE_MS = 300;

const ends = z
  .object({
    x1: pixel.optional(),
    y1: pixel.optional(),
    x2: pixel.optional(),
    y2: pixel.optional(),
    target: target.optional().describe('The element to start on, instead of x1 and y1'),
    to: target.optional().describe('The element to end on, instead of x2 and y2'),
  })
  .superRefine(({ target, to, x1, y1, x2, y2 }, context) => {
    requirePlace(context, target, { x1, y1 });
    requirePlace(context, to, { x2, y2 });
  });

async function aimEnds(view: View, { target, to, x1, y1, x2, y2 }: z.output<typeof ends>): Promise<[Aim, Aim]> {
  return [await aim(view, { target, x: x1, y: y1 }), await aim(view, { target: to, x: x2, y: y2 })];
}

const swipeMs = (given: { duration?: number; duration_ms?: number }): number =>
  Math.max(0, given.duration_ms ?? given.duration ?? 0) || SWIPE_MS;

export const swipe = defineInput({
  name: 'swipe',
  summary: 'Swipe in a straight line. A quick one flings.',
  input: ends.safeExtend({
    duration: z.int().max(LIMITS.gestureMs).optional().describe(`Milliseconds. ${SWIPE_MS} if absent or not above 0`),
    duration_ms: milliseconds.optional().describe('The same as `duration`'),
  }),
  takes: (input) => swipeMs(input),
  command: {
    args: [[], ['target', 'to'], ['x1', 'y1', 'x2', 'y2'], ['x1', 'y1', 'x2', 'y2', 'duration']],
  },
  tool: { summary: 'Swipe between points.', fields: ['x1', 'y1', 'x2', 'y2', 'duration_ms'] },
  async run(view, input) {
    const [from, to] = await aimEnds(view, input);
    await view.touch([evenly([from, to], 0, swipeMs(input))]);
    return { message: `Swiped from ${from.name} to ${to.name}.` };
  },
});

export const drag = defineInput({
  name: 'drag',
  summary: 'Press until something is picked up, move it, and let go at rest.',
  input: ends.safeExtend({
    hold_ms: milliseconds.default(LONG_PRESS_MS).describe('How long to press before moving'),
    duration_ms: milliseconds.min(1).default(400),
  }),
  takes: ({ hold_ms, duration_ms }) => hold_ms + duration_ms,
  command: { args: [[], ['target', 'to'], ['x1', 'y1', 'x2', 'y2']] },
  tool: {
    summary: 'Hold target (or x1,y1) and drop it on to (or x2,y2).',
    fields: ['target', 'to', 'x1', 'y1', 'x2', 'y2'],
  },
  async run(view, { hold_ms, duration_ms, ...where }) {
    const [from, to] = await aimEnds(view, where);
    await view.touch([braked(from, to, hold_ms, duration_ms)]);
    return { message: `Dragged ${from.name} to ${to.name}.` };
  },
});

export const pinch = defineInput({
  name: 'pinch',
  summary: 'Pinch with two fingers, on an element or on the middle of the screen.',
  input: z.object({
    scale: z.number().min(0.1).max(10).describe('Above 1 spreads the fingers, below 1 closes them'),
    target: target.optional(),
    duration_ms: milliseconds.min(1).default(400),
  }),
  takes: ({ duration_ms }) => duration_ms,
  command: { args: [['scale'], ['target', 'scale']] },
  tool: { summary: 'Zoom in (scale>1) or out.', fields: ['scale', 'target'] },
  async run(view, { scale, target, duration_ms }) {
    const area = await pinchArea(view, target);
    const { x, y } = centreOf(area);
    // Along the longer side, since Android ignores fingers that are less than about 27 mm apart.
    const [dx, dy] = widthOf(area) > heightOf(area) ? [widthOf(area) * 0.4, 0] : [0, heightOf(area) * 0.4];
    const spreads = scale > 1 ? [1 / scale, 1] : [1, scale];
    const finger = (side: number): Stroke =>
      evenly(
        spreads.map((spread) => ({ x: x + side * dx * spread, y: y + side * dy * spread })),
        0,
        duration_ms,
      );
    await view.touch([finger(-1), finger(1)]);
    return { message: `Pinched by ${scale}.` };
  },
});

async function pinchArea(view: View, on: z.output<typeof target> | undefined): Promise<Bounds> {
  if (on === undefined) {
    const { width, height } = await view.display.describe();
    return [0, 0, width, height];
  }
  const screen = await view.current();
  const element = view.find(screen, on);
  touchPoint(screen, element);
  return openArea(screen, element);
}

const finger = z
  .strictObject({
    points: z
      .array(z.array(pixel).min(2).max(3))
      .min(1)
      .max(LIMITS.gesturePoints)
      .describe('[x, y], or all of them as [x, y, ms]'),
    start_ms: milliseconds.default(0).describe('When the finger goes down'),
    duration_ms: milliseconds.default(SWIPE_MS).describe('For points without times'),
    curve: z.boolean().default(false).describe('Pass through the points on a smooth curve'),
  })
  .refine(
    ({ points }) => points.every((point) => point.length === points[0]?.length),
    'give a time on all points or on none',
  )
  .refine(
    ({ points }) => points.every(([, , ms = 0], at) => ms >= (points[at - 1]?.[2] ?? 0) && ms <= LIMITS.gestureMs),
    `times must rise from 0 to at most ${LIMITS.gestureMs}`,
  );

export const gesture = defineInput({
  name: 'gesture',
  summary: 'Play timed paths, one for each finger.',
  input: z.object({
    fingers: z
      .array(finger)
      .min(1)
      .max(LIMITS.fingers)
      .refine(
        (fingers) => fingers.reduce((sum, { points }) => sum + points.length, 0) <= LIMITS.gesturePoints,
        `a gesture has at most ${LIMITS.gesturePoints} points`,
      )
      .meta({ brief: { type: 'array', items: { type: 'object' } } }),
  }),
  takes: ({ fingers }) =>
    Math.max(...fingers.map(({ points, start_ms, duration_ms }) => start_ms + (points.at(-1)?.[2] ?? duration_ms))),
  command: { args: [[], ['fingers']], stdin: 'fingers' },
  tool: { summary: 'Draw with fingers: [{points:[[x,y],…], duration_ms, curve:bool}].', fields: ['fingers'] },
  async run(view, { fingers }) {
    const { width, height } = fingers.some(({ curve }) => curve) ? await view.display.describe() : view.display.info;
    const strokes = fingers.map(({ points, start_ms, duration_ms, curve }) => {
      const places = points.map(([x = 0, y = 0]) => view.fromCaller(x, y));
      const stroke: Stroke =
        points[0]?.length === 3
          ? places.map(({ x, y }, at) => [x, y, start_ms + Math.round(points[at]?.[2] ?? 0)])
          : evenly(places, start_ms, duration_ms);
      return curve ? curved(stroke, width, height) : stroke;
    });
    await view.touch(strokes);
    return { message: `Played a gesture with ${strokes.length} ${strokes.length === 1 ? 'finger' : 'fingers'}.` };
  },
});
