import type { Stroke } from '../../phone/link/protocol.ts';
import type { Point } from '../../screen/snapshot.ts';

/** Points added between two of a curve's own. */
const CURVE_STEPS = 8;
/** Android works out a fling's speed from the last 100 ms. */
const BRAKE_MS = 120;

/** Times the points at an even speed. */
export function evenly(points: Point[], startMs: number, durationMs: number): Stroke {
  let length = 0;
  const along = points.map((point, index) => {
    const previous = points[index - 1] ?? point;
    length += Math.hypot(point.x - previous.x, point.y - previous.y);
    return length;
  });
  const stroke: Stroke = points.map(({ x, y }, index) => [
    x,
    y,
    startMs + Math.round(length === 0 ? 0 : (durationMs * (along[index] as number)) / length),
  ]);
  const [x = 0, y = 0] = stroke.at(-1) ?? [];
  return length === 0 ? [...stroke, [x, y, startMs + durationMs]] : stroke;
}

/** A smooth path through every point (Catmull-Rom), kept on the screen where it would swing out. */
export function curved(stroke: Stroke, width: number, height: number): Stroke {
  const at = (index: number) => stroke[Math.max(0, Math.min(stroke.length - 1, index))] as Stroke[number];
  return stroke.flatMap((point, index) => {
    if (index === stroke.length - 1) return [point];
    const [a, b, c, d] = [at(index - 1), point, at(index + 1), at(index + 2)];
    return Array.from({ length: CURVE_STEPS }, (_, step) => {
      if (step === 0) return point;
      const t = step / CURVE_STEPS;
      const blend = (axis: 0 | 1, limit: number): number => {
        const [p, q, r, s] = [a[axis], b[axis], c[axis], d[axis]];
        const value = q + (t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p)))) / 2;
        return Math.max(0, Math.min(limit - 1, value));
      };
      return [blend(0, width), blend(1, height), Math.round(b[2] + (c[2] - b[2]) * t)] as const;
    });
  });
}

/** A straight move that comes to rest before the finger lifts, so that nothing is flung. */
export function braked(from: Point, to: Point, holdMs: number, moveMs: number): Stroke {
  const short = (end: number, start: number): number =>
    end - Math.sign(end - start) * Math.min(2, Math.abs(end - start));
  return [
    [from.x, from.y, 0],
    [from.x, from.y, holdMs],
    [short(to.x, from.x), short(to.y, from.y), holdMs + moveMs],
    [to.x, to.y, holdMs + moveMs + BRAKE_MS],
  ];
}
