import type { Point } from '@offstage/gateway/screen/snapshot';
import { z } from 'zod';
import { fraction, screen, words } from './arguments.ts';
import { defineTool } from './define.ts';
import { pointOn } from './geometry.ts';
import { type Acted, act, aftermath } from './input.ts';
import { shoot } from './shot.ts';
import type { Target } from './target.ts';

/** Nearer to an edge, a swipe is one of the system's gestures. */
const SCROLL_MARGIN = 0.08;
/** The way that the finger goes. */
const FINGER = { down: [0, -1], up: [0, 1], right: [-1, 0], left: [1, 0] } as const;

export const screenshot = defineTool({
  name: 'android_screenshot',
  description: 'Save the screen as a PNG. A model that reads images also sees it.',
  input: z.object(screen),
  seconds: 120,
  run: (target) => shoot(target, 'png'),
});

const input = z.object({
  action: z.enum(['tap', 'type', 'button', 'gesture', 'scroll']),
  x: fraction.optional().describe('tap, or the middle of a scroll: 0..1 from the left'),
  y: fraction.optional().describe('0..1 from the top'),
  text: z.string().min(1).optional().describe('type: added to the focused field, in any language'),
  replace: z.boolean().default(false).describe('type: replace what the field holds'),
  name: words
    .optional()
    .describe('button: back, home, recents, power, volume_up, volume_down, menu, enter, delete or KEYCODE_*'),
  direction: z.enum(['up', 'down', 'left', 'right']).optional().describe('scroll: down shows what lies below'),
  amount: fraction.positive().default(0.6).describe('scroll: the part of the screen'),
  json: z
    .strictObject({
      fromX: fraction,
      fromY: fraction,
      toX: fraction,
      toY: fraction,
      duration: z.number().positive().max(5).default(0.3).describe('Seconds, at most 5'),
    })
    .optional()
    .describe('gesture: a swipe, in 0..1'),
  ...screen,
});

type Input = z.output<typeof input>;

export const interact = defineTool({
  name: 'android_interact',
  description: 'Tap a point, type, press a button, swipe or scroll. Prefer android_tap_element to a point.',
  input,
  run: async (target, args) => ({ action: args.action, ...(await aftermath(target, await perform(target, args))) }),
});

async function perform(target: Target, args: Input): Promise<Acted> {
  const needed = <Name extends keyof Input>(name: Name): NonNullable<Input[Name]> => {
    const value = args[name];
    if (value === undefined || value === null) throw new Error(`\`${name}\` is required to ${args.action}.`);
    return value;
  };
  switch (args.action) {
    case 'tap': {
      const at = { x: needed('x'), y: needed('y') };
      return act(target, 'click', pointOn(await target.size(), at));
    }
    case 'type':
      return act(target, 'type', { text: needed('text'), append: !args.replace });
    case 'button':
      return act(target, 'key', { key: needed('name') });
    case 'gesture': {
      const { fromX, fromY, toX, toY, duration } = needed('json');
      return swipe(target, { x: fromX, y: fromY }, { x: toX, y: toY }, Math.ceil(duration * 1000));
    }
    case 'scroll': {
      const [dx, dy] = FINGER[needed('direction')];
      const { x = 0.5, y = 0.5, amount } = args;
      const inside = (part: number): number => Math.min(Math.max(part, SCROLL_MARGIN), 1 - SCROLL_MARGIN);
      const end = (side: number) => ({ x: inside(x + side * dx * amount), y: inside(y + side * dy * amount) });
      return swipe(target, end(-0.5), end(0.5));
    }
  }
}

async function swipe(target: Target, from: Point, to: Point, duration_ms?: number): Promise<Acted> {
  const size = await target.size();
  const [start, end] = [pointOn(size, from), pointOn(size, to)];
  return act(target, 'swipe', { x1: start.x, y1: start.y, x2: end.x, y2: end.y, duration_ms });
}
