import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../tests/support/chunks.ts';
import { LIMITS } from '../limits.ts';
import { Queue } from './queue.ts';

test('work runs alone and in order whichever callers fail or leave, and none starts after its caller left', async () => {
  const jobs = fc.array(fc.record({ fails: fc.boolean(), leaves: fc.boolean() }));
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), jobs, async (scheduler, jobs) => {
      const queue = new Queue();
      const started = [];
      let running = 0;
      const outcomes = jobs.map(({ fails, leaves }, index) => {
        const caller = new AbortController();
        if (leaves) void scheduler.schedule(Promise.resolve()).then(() => caller.abort('left'));
        async function work() {
          started.push({ index, alone: ++running === 1, wanted: !caller.signal.aborted });
          await scheduler.schedule(Promise.resolve());
          running--;
          return fails ? Promise.reject('failed') : 'done';
        }
        return queue.run(work, caller.signal).catch((reason) => reason);
      });
      const results = await scheduler.waitFor(Promise.all(outcomes));
      const ran = jobs.flatMap(({ leaves }, index) => (leaves && results[index] === 'left' ? [] : [index]));
      expect(started).toEqual(ran.map((index) => ({ index, alone: true, wanted: true })));
      for (const index of ran) expect(results[index]).toBe(jobs[index].fails ? 'failed' : 'done');
      expect(await queue.run(async () => 'free')).toBe('free');
    }),
    SEEDED,
  );
});

test('a full queue refuses at once, and a caller who leaves makes room', async () => {
  const queue = new Queue();
  const first = Promise.withResolvers();
  const leaver = new AbortController();
  const work = async () => 'done';
  void queue.run(() => first.promise);
  const leaving = queue.run(work, leaver.signal);
  const waiting = Array.from({ length: LIMITS.queuedInputs - 1 }, () => queue.run(work));
  await expect(queue.run(work)).rejects.toMatchObject({ code: 'queue_full' });

  leaver.abort();
  await expect(leaving).rejects.toMatchObject({ name: 'AbortError' });
  waiting.push(queue.run(work));
  first.resolve();
  expect(await Promise.all(waiting)).toEqual(Array(LIMITS.queuedInputs).fill('done'));
});
