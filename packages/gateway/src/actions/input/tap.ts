import { z } from 'zod';
import type { Stroke } from '../../phone/link/protocol.ts';
import { elementJson } from '../../screen/json.ts';
import { milliseconds } from '../core/fields.ts';
import { defineInput } from '../core/observe.ts';
import { aim, place, requirePlace } from './aim.ts';

/** Past Android's long-press timeout at its default and its medium setting. */
export const LONG_PRESS_MS = 1100;
/** Android counts a second tap between 40 and 300 ms after the first. */
const SECOND_TAP_MS = 100;

export const click = defineInput({
  name: 'click',
  summary: 'Tap an element or a point. It can be a long press or a double tap.',
  input: place
    .extend({
      duration_ms: milliseconds.default(0).describe('How long to hold'),
      long: z.boolean().default(false).describe('A long press'),
      double: z.boolean().default(false).describe('A double tap'),
    })
    .superRefine(({ target, row, x, y, long, double, duration_ms }, context) => {
      requirePlace(context, target ?? row, { x, y });
      if (double && (long || duration_ms > 0)) context.addIssue('a double tap cannot be held');
    }),
  output: z.object({
    x: z.number().describe('Where the finger landed, in display pixels'),
    y: z.number(),
    element: z.looseObject({}).optional().describe('What was aimed at, as the `json` screen format has it'),
  }),
  takes: ({ duration_ms }) => duration_ms,
  command: { name: 'tap', aliases: ['click'], args: [[], ['target'], ['x', 'y']] },
  tool: {
    name: 'tap',
    summary:
      'Tap target (an id, or words on screen) or x,y. row limits it to the row with those words. ' +
      'expect checks the result: {appears|gone: words} or {counter: name, by: 1|-1}.',
    fields: ['target', 'row', 'x', 'y', 'long', 'double'],
  },
  async run(view, { duration_ms, long, double, ...where }) {
    const { x, y, name, element } = await aim(view, where);
    const heldMs = duration_ms || (long ? LONG_PRESS_MS : 0);
    const press = (from: number, to: number): Stroke => [
      [x, y, from],
      [x, y, to],
    ];
    await view.touch(double ? [press(0, 0), press(SECOND_TAP_MS, SECOND_TAP_MS)] : [press(0, heldMs)]);
    const message = `${double ? 'Double-tapped' : heldMs > 0 ? 'Held' : 'Tapped'} ${name}.`;
    return { message, x, y, element: element && { ...elementJson(element) } };
  },
});
