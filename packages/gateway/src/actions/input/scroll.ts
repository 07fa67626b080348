import { z } from 'zod';
import { hasCode, OffstageError } from '../../errors.ts';
import { centreOf, heightOf, sameBounds, widthOf } from '../../screen/geometry.ts';
import { type Element, type Screen, subtree } from '../../screen/screen.ts';
import { Flag } from '../../screen/snapshot.ts';
import {
  type Direction,
  describe,
  findTargets,
  openArea,
  scrollerOf,
  type Target,
  touchPoint,
} from '../../screen/target.ts';
import { failure } from '../core/define.ts';
import { target } from '../core/fields.ts';
import { defineInput } from '../core/observe.ts';
import type { View } from '../core/view.ts';
import { braked } from './paths.ts';

const MOVE_MS = 160;
/** A swipe, and the list's coming to rest on a slow phone. */
const PAGE_MS = 3000;
/** The way that the finger goes to show what lies in each direction. */
const FINGER = { down: [0, -1], up: [0, 1], right: [-1, 0], left: [1, 0] } as const;

export const scroll = defineInput({
  name: 'scroll',
  summary: 'Scroll a page, or until an element shows. Says when the list has ended.',
  input: z.object({
    direction: z.enum(['down', 'up', 'left', 'right']).default('down').describe('Where the content to be seen lies'),
    until: target.optional().describe('Go on until this element shows'),
    target: target.optional().describe("The list, or something in it. By default, the screen's main one"),
    amount: z.number().min(0.1).max(0.9).default(0.7).describe('The part of the list that one swipe covers'),
    max_swipes: z.int().min(1).max(200).default(40),
  }),
  output: z.object({ swipes: z.int(), at_end: z.boolean() }),
  takes: ({ until, max_swipes }) => (until === undefined ? 0 : max_swipes * PAGE_MS),
  command: { args: [[], ['direction'], ['direction', 'until']] },
  tool: {
    summary: 'Scroll a page, or on until the words in until show. target picks the list.',
    fields: ['direction', 'until', 'target'],
  },
  async run(view, { direction, until, target, amount, max_swipes }) {
    let screen = await view.current();
    let found = reachable(screen, until);
    let list = found ?? scrollerOf(screen, target === undefined ? undefined : view.find(screen, target), direction);
    let swipes = 0;
    let atEnd = !found && isAtEnd(list, direction);
    while (!found && !atEnd && swipes < (until === undefined ? 1 : max_swipes)) {
      const before = subtree(screen, list);
      await swipeIn(view, screen, list, direction, amount);
      swipes++;
      screen = await view.current();
      const { identity } = list;
      list = screen.elements.find((each) => each.identity === identity) ?? scrollerOf(screen, undefined, direction);
      atEnd = isAtEnd(list, direction) || stoodStill(before, subtree(screen, list));
      found = reachable(screen, until);
    }
    const facts = { swipes, at_end: atEnd };
    if (found) return { ...facts, message: `${describe(found)} shows${swipes > 0 ? '' : ' already'}.` };
    const moved = swipes > 0 ? `Scrolled ${direction}.` : 'Did not scroll.';
    const message = atEnd ? `${moved} The list ends here.` : moved;
    if (until === undefined) return { ...facts, message };
    const hint = atEnd ? 'Try the other direction.' : `It stopped after ${swipes} swipes: call again to go on.`;
    return {
      ...failure(new OffstageError('target_not_found', `${message} The element did not show.`, hint)),
      ...facts,
    };
  },
});

/** A match that can be used where it is, and is not just peeking out from under a bar. */
function reachable(screen: Screen, wanted: Target | undefined): Element | undefined {
  return (wanted === undefined ? [] : findTargets(screen, wanted)).find((element) => {
    try {
      return touchPoint(screen, element);
    } catch (error) {
      return hasCode(error, 'target_disabled');
    }
  });
}

/** Asked first, because a swipe at the top of a feed would refresh it. Some lists offer no scroll action at all. */
function isAtEnd(list: Element, direction: Direction): boolean {
  // Which way is forward in a sideways list depends on the language.
  if (direction === 'left' || direction === 'right' || list.has(Flag.scrollsSideways)) return false;
  const onward = direction === 'down' ? Flag.scrollsForward : Flag.scrollsBackward;
  return list.has(Flag.scrollsForward | Flag.scrollsBackward) && !list.has(onward);
}

function stoodStill(before: Element[], after: Element[]): boolean {
  const same = (element: Element, at: number): boolean =>
    element.identity === after[at]?.identity && sameBounds(element.bounds, after[at].bounds);
  return before.length === after.length && before.every(same);
}

function swipeIn(view: View, screen: Screen, list: Element, direction: Direction, amount: number): Promise<unknown> {
  const area = openArea(screen, list);
  const { x, y } = centreOf(area);
  const [dx, dy] = FINGER[direction];
  const point = (side: number) => ({
    x: x + (side * dx * widthOf(area) * amount) / 2,
    y: y + (side * dy * heightOf(area) * amount) / 2,
  });
  return view.touch([braked(point(-1), point(1), 0, MOVE_MS)]);
}
