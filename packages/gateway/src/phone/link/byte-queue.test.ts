import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED, someBytes } from '../../../../../tests/support/chunks.ts';
import { ByteQueue } from './byte-queue.ts';

test('any mix of pushes and takes gives the bytes in order, and a take of too many takes none', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(someBytes(), fc.nat(80)), { size: 'medium' }), (steps) => {
      const queue = new ByteQueue();
      let model = Buffer.alloc(0);
      for (const step of steps) {
        if (typeof step !== 'number') {
          queue.push(step);
          model = Buffer.concat([model, step]);
        } else if (step > model.length) expect(queue.take(step)).toBeUndefined();
        else {
          expect(queue.take(step)?.toString('hex')).toBe(model.toString('hex', 0, step));
          model = model.subarray(step);
        }
        expect(queue.length).toBe(model.length);
      }
    }),
    SEEDED,
  );
});

test('bytes that came in one chunk are not copied', () => {
  const queue = new ByteQueue();
  const chunk = Buffer.alloc(10);
  queue.push(chunk);
  expect([queue.take(4)?.buffer, queue.take(6)?.buffer].every((memory) => memory === chunk.buffer)).toBe(true);
});
