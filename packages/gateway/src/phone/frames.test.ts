import { expect, test } from 'vitest';
import { screenshot } from '../actions/screenshot.ts';
import { FrameCache, uncachedQuality } from './frames.ts';

test("a benchmark's screenshots of a still screen are all encoded, even after one of the default quality", async () => {
  const encoded: number[] = [];
  const call = async (_op, { have, quality }) => {
    if (have === undefined) encoded.push(quality);
    return { frame: 1, bytes: have === undefined ? Buffer.of(quality) : undefined };
  };
  const cache = new FrameCache({ call });
  const { quality: usual } = screenshot.input.parse({});
  const timed = Array.from({ length: 30 }, (_, run) => uncachedQuality(run));
  for (const quality of [usual, usual, ...timed]) await cache.latest({ format: 'jpeg', quality, scale: 1 });
  expect(encoded).toEqual([usual, ...timed]);
});
