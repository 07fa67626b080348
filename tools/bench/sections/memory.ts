import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { APPS } from '../../../tests/support/gateway.ts';
import { makeRestless } from '../cases/screen.ts';
import type { Section } from '../rig.ts';

const ACTIONS = 100_000;
const IDLE_MS = 10_000;

const rssOf = async (pid: number): Promise<number> =>
  Number((await execa('ps', ['-o', 'rss=', '-p', `${pid}`])).stdout) / 1024;

/** How often the gateway's main thread has gone to sleep, which a poll or a message would make it do again. */
const sleepsOf = (pid: number): number =>
  Number(/^voluntary_ctxt_switches:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);

export default {
  title: 'Memory and idleness',
  async run(rig, report) {
    const { gateway, phone, rest } = rig;
    const pid = gateway.pid();
    await rest('status');
    report({ name: 'gateway RSS, fresh', value: await rssOf(pid), unit: 'MiB', atMost: 110 });

    await rest('launch', { package: APPS.form, activity: '.Menu' });
    let peak = 0;
    for (let done = 0; done < ACTIONS; done += 100) {
      await Promise.all([rest('dump_ui', { format: 'compact' }), rest('dump_ui')]);
      for (let step = 2; step < 100; step += 2)
        await Promise.all([rest('screenshot'), rest(step % 4 ? 'status' : 'dump_ui')]);
      // Input comes in bursts, since a read after one waits for the screen to react.
      if (done % 2000 === 0) {
        for (let tap = 0; tap < 1000; tap += 2)
          await Promise.all([rest('click', { x: 300, y: 30 }), rest('key', { key: 59 })]);
        await rest('click', { target: 'counter', observe: true });
        await phone.sim('forget');
        done += 1000;
        peak = Math.max(peak, await rssOf(pid));
      }
    }
    report({
      name: `gateway RSS, highest over ${ACTIONS} actions`,
      value: Math.max(peak, await rssOf(pid)),
      unit: 'MiB',
      atMost: 140,
    });
    report({ name: 'gateway RSS, after them', value: await rssOf(pid), unit: 'MiB', atMost: 140 });

    await rest('launch', { package: APPS.feed, activity: '.Nodes5000' });
    await makeRestless(rig);
    for (const reads of [50, 100]) {
      for (let read = 0; read < 50; read++) await rest('dump_ui', { format: 'compact' });
      report({ name: `gateway RSS, after ${reads} more reads of 5000 nodes`, value: await rssOf(pid), unit: 'MiB' });
    }

    if (process.platform !== 'linux') return;
    // With an app that draws all the time and nobody watching. V8 first finishes its own tidying.
    await rest('launch', { package: APPS.motion });
    await sleep(3 * IDLE_MS);
    const before = sleepsOf(pid);
    await sleep(IDLE_MS);
    report({
      name: `gateway wake-ups in ${IDLE_MS / 1000} idle seconds`,
      value: sleepsOf(pid) - before,
      unit: '',
      atMost: 2,
    });
  },
} satisfies Section;
