import { APPS } from '../../../tests/support/gateway.ts';
import { timeCase, warmUp } from '../cases/case.ts';
import { GRID_CASES } from '../cases/screen.ts';
import { interfacesOf } from '../interfaces.ts';
import type { Section } from '../rig.ts';
import { SIZES } from './targets.ts';

export default {
  title: 'Small and large screens',
  async run(rig, report) {
    const interfaces = await interfacesOf(rig);
    await warmUp(rig);
    for (const size of SIZES) {
      for (const nodes of [50, 500, 5000]) {
        await rig.rest('restart', size);
        await rig.rest('launch', { package: APPS.feed, activity: `.Nodes${nodes}` });
        const screen = `${nodes} nodes, ${size.width}×${size.height}`;
        for (const timed of GRID_CASES) {
          const rows = await timeCase(rig, interfaces, timed, nodes === 5000 ? 3 : 10);
          for (const row of rows) report({ ...row, name: `${row.name}, ${row.column}`, column: screen });
        }
      }
    }
  },
} satisfies Section;
