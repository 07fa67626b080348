import { APPS, VD } from '../../../tests/support/gateway.ts';
import { makeRestless } from '../cases/screen.ts';
import { interfacesOf, runNode } from '../interfaces.ts';
import { median, ourShares, percentile, sample, timeRow } from '../measure.ts';
import type { Section } from '../rig.ts';

/** On the title bar, so that no redraw competes with the next tap for the two cores. */
const INERT = { x: 300, y: 30 };

export const SIZES = [
  { width: 720, height: 1280, dpi: 320 },
  { width: 1440, height: 3200, dpi: 560 },
];

export default {
  title: 'Targets',
  async run(rig, report) {
    const { REST, MCP } = await interfacesOf(rig);
    await rig.rest('launch', { package: APPS.form, activity: '.Menu' });
    for (const [through, { call }] of Object.entries({ REST, MCP })) {
      const taps = await sample({ runs: 1000, warmUp: 1000 }, () => call('click', INERT));
      report(timeRow(`tap, ${through}`, taps));
      report({ name: `our share of a tap, ${through}`, value: median(ourShares(taps)), unit: 'ms', atMost: 1 });
      report({ name: `its p99, ${through}`, value: percentile(ourShares(taps), 0.99), unit: 'ms', atMost: 5 });
    }
    const settled = await sample({ runs: 40 }, () => rig.rest('click', { target: 'counter', observe: true }));
    report({ ...timeRow('tap to settled screen', settled), atMost: 150 });

    // In turns, so that a drift in the machine's speed hits both alike.
    const bare: number[] = [];
    const timeBare = async () =>
      bare.push(...(await sample({ runs: 1, warmUp: 0 }, () => runNode(rig, ['-e', '0']))).map(({ ms }) => ms));
    const vd = timeRow(
      'vd tap',
      await sample({ runs: 60, before: timeBare }, () => runNode(rig, [VD, 'tap', '300', '30'])),
    );
    report(vd);
    report({ name: 'node -e 0', value: median(bare), unit: 'ms' });
    report({ name: 'vd tap against node -e 0', value: vd.value / median(bare), unit: '×', atMost: 1.5 });

    const readsOf = async (nodes: number, runs: number) => {
      const reads = (format: string) => sample({ runs, warmUp: runs }, () => rig.rest('dump_ui', { format }));
      await rig.rest('launch', { package: APPS.feed, activity: `.Nodes${nodes}` });
      const unchanged = await reads('compact');
      await makeRestless(rig);
      const changed = { changed: await reads('compact'), 'changed, flat': await reads('flat') };
      await makeRestless(rig, 'renewing');
      return { unchanged, ...changed, 'all new': await reads('compact'), 'all new, flat': await reads('flat') };
    };
    const [medium, large] = [await readsOf(500, 400), await readsOf(5000, 15)];
    for (const kind of ['unchanged', 'changed', 'changed, flat', 'all new', 'all new, flat'] as const) {
      const [share, largeShare] = [median(ourShares(medium[kind])), median(ourShares(large[kind]))];
      // Android's work is the same in each run, so the whole time shows how fast the machine was.
      report(timeRow(`500-node read, ${kind}`, medium[kind]));
      report({ name: `our share of a 500-node read, ${kind}`, value: share, unit: 'ms', atMost: 3 });
      report({ name: `at ten times the nodes, ${kind}`, value: largeShare / share, unit: '×', atMost: 12 });
    }

    for (const size of SIZES) {
      await rig.rest('restart', size);
      await rig.rest('launch', { package: APPS.feed });
      for (const [through, { call }] of Object.entries({ REST, MCP })) {
        const unchanged = await sample({ runs: 200 }, () => call('screenshot', { format: 'jpeg' }));
        report({ ...timeRow(`unchanged screenshot ${size.width}×${size.height}, ${through}`, unchanged), atMost: 2 });
      }
    }
  },
} satisfies Section;
