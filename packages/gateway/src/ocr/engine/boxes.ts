import type { Bounds } from '../../screen/snapshot.ts';

const IS_TEXT = 0.3;
const MIN_MEAN = 0.5;
const MIN_SIDE = 2;
/** The detector marks only a line's core. This is how far it was trained to shrink one. */
const GROWTH = 1.6;

/** The boxes of the lines in the detector's map. Text on a screen is level, so they need no angle. */
export function boxesIn(scores: Float32Array, width: number): Bounds[] {
  const boxes: Bounds[] = [];
  const seen = new Uint8Array(scores.length);
  for (let start = 0; start < scores.length; start++) {
    if (seen[start] || (scores[start] as number) <= IS_TEXT) continue;
    const region = [start];
    seen[start] = 1;
    let [left, top, right, bottom, sum] = [width, Math.floor(start / width), 0, 0, 0];
    for (const at of region) {
      const x = at % width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, (at - x) / width + 1);
      sum += scores[at] as number;
      for (const next of [x > 0 ? at - 1 : at, x + 1 < width ? at + 1 : at, at - width, at + width]) {
        if (seen[next] !== 0 || (scores[next] as number) <= IS_TEXT) continue;
        seen[next] = 1;
        region.push(next);
      }
    }
    const [across, down] = [right - left, bottom - top];
    if (Math.min(across, down) < MIN_SIDE || sum / region.length < MIN_MEAN) continue;
    const margin = (GROWTH * across * down) / (2 * (across + down));
    boxes.push([left - margin, top - margin, right + margin, bottom + margin]);
  }
  return boxes;
}
