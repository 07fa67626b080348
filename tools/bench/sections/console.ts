import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../../tests/support/adb-server.ts';
import { APPS } from '../../../tests/support/gateway.ts';
import { connectViewer, type Viewer } from '../../../tests/support/viewer.ts';
import { percentile, sample, timeRow } from '../measure.ts';
import type { Rig, Row, Section } from '../rig.ts';
import { slowLink } from '../slow-link.ts';

const WARM_UP_MS = 2000;
const COUNT_MS = 5000;
const TARGET_FPS = 30;
const LINK_BYTES_PER_SECOND = 5_000_000;

async function watching<T>({ gateway }: Rig, count: number, size: number, work: (viewers: Viewer[]) => Promise<T>) {
  const viewers = await Promise.all(Array.from({ length: count }, () => connectViewer(gateway, { size })));
  try {
    await sleep(WARM_UP_MS);
    return await work(viewers);
  } finally {
    for (const { socket } of viewers) socket.terminate();
  }
}

/** Of the viewer that gets the fewest. */
async function frameRate(viewers: Viewer[]): Promise<number> {
  const start = performance.now();
  for (const viewer of viewers) viewer.frames = 0;
  await sleep(COUNT_MS);
  return (1000 * Math.min(...viewers.map(({ frames }) => frames))) / (performance.now() - start);
}

/** From a finger's move on the sketch pad to the frame that it caused. */
async function touchToFrame([viewer]: Viewer[]): Promise<Row> {
  viewer?.touch('down', 0.1, 0.5);
  const samples = await sample({ runs: 100, before: () => sleep(100) }, (run) => {
    viewer?.touch('move', 0.1 + run / 150, run % 2 ? 0.5 : 0.6);
    return once((viewer as Viewer).socket, 'message');
  });
  viewer?.touch('up', 0.9, 0.5);
  return timeRow('touch to frame, 1200 px', samples);
}

async function overSlowLink(rig: Rig, report: (row: Row) => void): Promise<void> {
  const { phone, gateway, rest } = rig;
  const link = await slowLink(phone.serial, LINK_BYTES_PER_SECOND);
  await rest('stop');
  await phone.unplug();
  try {
    await phone.adb.run(['connect', link.address]);
    await until('the phone is back', async () => (await gateway.call('launch', { package: APPS.motion })).success);
    // The pauses vary, so that taps fall on every part of a frame's journey.
    const taps = () =>
      sample({ runs: 200, before: (run) => sleep(10 + (run % 23)) }, () => rest('click', { x: 500, y: 900 }));
    const alone = await taps();
    const [watched, bytes] = await watching(
      rig,
      1,
      2400,
      async ([viewer]) => [await taps(), viewer?.frame?.length] as const,
    );
    const added = (part: number): number =>
      [watched, alone]
        .map((some) =>
          percentile(
            some.map(({ ms }) => ms),
            part,
          ),
        )
        .reduce((a, b) => a - b);
    report(timeRow('5 MB/s link: tap, no viewer', alone));
    report(timeRow('5 MB/s link: tap, a full-size viewer', watched));
    report({
      name: '5 MB/s link: one frame on the wire',
      value: (1000 * Number(bytes)) / LINK_BYTES_PER_SECOND,
      unit: 'ms',
    });
    report({
      name: '5 MB/s link: what the viewer adds to a tap, against one frame at 30 a second',
      value: added(0.5),
      p99: added(0.99),
      unit: 'ms',
      atMost: Math.floor(1000 / TARGET_FPS),
    });
    await rest('stop');
  } finally {
    await phone.adb.run(['disconnect', link.address]);
    link.close();
    await phone.plug();
  }
}

export default {
  title: 'The live console',
  async run(rig, report) {
    await rig.rest('launch', { package: APPS.motion });
    for (const [count, size] of [
      [1, 1200],
      [20, 1200],
      [1, 2400],
    ] as const) {
      const name = `frames, ${count === 1 ? '1 viewer' : `the slowest of ${count} viewers`}, ${size} px`;
      const atLeast = size === 1200 ? TARGET_FPS : undefined;
      report({ name, value: await watching(rig, count, size, frameRate), unit: 'a second', atLeast });
    }
    await rig.rest('launch', { package: APPS.sketch });
    report({
      name: 'frames, a still screen',
      value: await watching(rig, 1, 1200, frameRate),
      unit: 'a second',
      atMost: 0,
    });
    report(await watching(rig, 1, 1200, touchToFrame));
    await overSlowLink(rig, report);
  },
} satisfies Section;
