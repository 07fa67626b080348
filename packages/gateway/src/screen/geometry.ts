import type { Bounds, Point } from './snapshot.ts';

export const widthOf = (box: Bounds): number => box[2] - box[0];
export const heightOf = (box: Bounds): number => box[3] - box[1];
export const areaOf = (box: Bounds): number => Math.max(0, widthOf(box)) * Math.max(0, heightOf(box));
export const centreOf = (box: Bounds): Point => ({ x: (box[0] + box[2]) >> 1, y: (box[1] + box[3]) >> 1 });
export const sameBounds = (a: Bounds, b: Bounds): boolean =>
  a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];

export const intersect = (a: Bounds, b: Bounds): Bounds => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

export const overlaps = (a: Bounds, b: Bounds): boolean =>
  Math.max(a[0], b[0]) < Math.min(a[2], b[2]) && Math.max(a[1], b[1]) < Math.min(a[3], b[3]);

export const encloses = (outer: Bounds, inner: Bounds): boolean => sameBounds(intersect(outer, inner), inner);

/** Whether two boxes stand side by side, as the parts of one row do. */
export const sideBySide = (a: Bounds, b: Bounds): boolean =>
  Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > Math.min(heightOf(a), heightOf(b)) / 2;

/** Keeps the work linear among thousands of holes. A finger needs only one good piece. */
const MAX_PIECES = 32;

/** The roomiest rectangle of `box` that touches none of `holes`, if there is one. */
export function roomiest(box: Bounds, holes: Iterable<Bounds>): Bounds | undefined {
  const shortSide = (piece: Bounds) => Math.min(widthOf(piece), heightOf(piece));
  let pieces = areaOf(box) ? [box] : [];
  for (const hole of holes) {
    pieces = pieces
      .flatMap((piece) => (overlaps(piece, hole) ? around(piece, hole) : [piece]))
      .sort((a, b) => shortSide(b) - shortSide(a) || areaOf(b) - areaOf(a))
      .slice(0, MAX_PIECES);
  }
  return pieces[0];
}

function around([left, top, right, bottom]: Bounds, hole: Bounds): Bounds[] {
  const sides: Bounds[] = [
    [left, top, hole[0], bottom],
    [left, top, right, hole[1]],
    [hole[2], top, right, bottom],
    [left, hole[3], right, bottom],
  ];
  return sides.filter(areaOf);
}
