/** dsh-android's boxes and 0..1 coordinates, to and from the gateway's pixels. */
import type { Bounds, Point } from '@offstage/gateway/screen/snapshot';

export interface Size {
  width: number;
  height: number;
}

export const boxOf = ([left, top, right, bottom]: Bounds) => ({ x: left, y: top, w: right - left, h: bottom - top });

/** A fraction of 1 is the last pixel inside, as the edge itself is not. */
export function pointIn([left, top, right, bottom]: Bounds, { x, y }: Point): Point {
  const along = (from: number, to: number, part: number): number =>
    Math.min(Math.round(from + (to - from) * part), to - 1);
  return { x: along(left, right, x), y: along(top, bottom, y) };
}

export const pointOn = ({ width, height }: Size, at: Point): Point => pointIn([0, 0, width, height], at);

export function landing({ width, height }: Size, { x, y }: Point): { center: Point; tap: Point } {
  const part = (pixels: number, whole: number): number => Number((pixels / whole).toFixed(4));
  return { center: { x: Math.round(x), y: Math.round(y) }, tap: { x: part(x, width), y: part(y, height) } };
}
