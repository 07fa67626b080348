import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxesIn } from './engine/boxes.ts';
import { decode } from './engine/decode.ts';
import { pointOf } from './lines.ts';

test('each patch of the map gets one box round it, also at the edges', () => {
  const [width, height] = [40, 20];
  const property = fc.property(fc.integer({ min: 2, max: 19 }), fc.nat(16), (across, top) => {
    const inPatch = (x: number, y: number) => y >= top && y < top + 4 && (x < across || x >= width - across);
    const map = Float32Array.from({ length: width * height }, (_, at) =>
      Number(inPatch(at % width, Math.floor(at / width))),
    );
    const centres = boxesIn(map, width).map(([l, t, r, b]) => [Math.round(l + r), Math.round(t + b)]);
    expect(centres).toEqual([across, 2 * width - across].map((x) => [x, 2 * top + 4]));
  });
  fc.assert(property, { seed: 9 });
});

test('a letter counts once however long it lasts, and twice with a gap between', () => {
  const alphabet = ['', 'a', '𠮷', ' '];
  const scores = Float32Array.from(
    [1, 1, 0, 1, 3, 2, 3].flatMap((best) => alphabet.map((_, at) => Number(at === best))),
  );
  expect(decode(scores, alphabet)).toEqual({
    text: 'aa 𠮷',
    confidence: 1,
    places: [0.5, 3.5, 5.5, 5.5, 5.5].map((at) => at / 7),
  });
});

test('the point is on the word, not on the same letters inside another', () => {
  const line = { text: 'Book OK', confidence: 1, bounds: [0, 0, 70, 10] as const, xs: [5, 15, 25, 35, 45, 55, 65] };
  expect(pointOf(line, 'ok')).toEqual({ x: 60, y: 5 });
});
