import { z } from 'zod';
import { findRow, resolveInRow, rowsOf } from '../../screen/rows.ts';
import type { Element, Screen } from '../../screen/screen.ts';
import type { Point } from '../../screen/snapshot.ts';
import { describe, type Target, touchPoint } from '../../screen/target.ts';
import { pixel, row, target } from '../core/fields.ts';
import type { View } from '../core/view.ts';
import { withOcr } from '../ocr/see.ts';

export const place = z.object({
  target: target.optional(),
  row: row.optional().describe('Look for the target in this row only, or with no target, aim at the row'),
  x: pixel.optional(),
  y: pixel.optional(),
});

export type Place = z.output<typeof place>;

export interface Aim extends Point {
  /** How a message names it. */
  name: string;
  element?: Element;
}

/** A refinement: exactly one of an element and a point. */
export function requirePlace(
  context: z.RefinementCtx,
  element: unknown,
  point: Record<string, number | undefined>,
): void {
  const names = Object.keys(point);
  const missing = names.filter((name) => point[name] === undefined);
  if (element === undefined && missing.length > 0) {
    const fields = missing.map((name) => `\`${name}\``).join(' and ');
    context.addIssue(`${fields} ${missing.length > 1 ? 'are' : 'is'} required when no element is named`);
  } else if (element !== undefined && missing.length < names.length) {
    context.addIssue(`give an element or ${names.join(' and ')}, not both`);
  }
}

export function elementAt(view: View, screen: Screen, where: { target?: Target; row?: number | string }): Element {
  if (where.row === undefined) return view.find(screen, where.target as Target);
  const found = findRow(rowsOf(screen), where.row);
  return where.target === undefined ? found.element : resolveInRow(screen, found, where.target);
}

/** Where to touch. An element is looked up afresh, so one that moved is touched where it is now. */
export async function aim(view: View, where: Place): Promise<Aim> {
  if (where.x !== undefined && where.y !== undefined) {
    return { ...view.fromCaller(where.x, where.y), name: `${where.x},${where.y}` };
  }
  const screen = await withOcr(view, await view.current());
  const element = elementAt(view, screen, where);
  return { ...touchPoint(screen, element), name: describe(element), element };
}
