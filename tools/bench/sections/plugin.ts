import { startDsh } from '../../../tests/support/dsh.ts';
import { APPS } from '../../../tests/support/gateway.ts';
import { sample, timeRow } from '../measure.ts';
import type { Section } from '../rig.ts';

const CASES: [tool: string, args: object][] = [
  ['android_devices', {}],
  ['android_ui_tree', {}],
  ['android_screenshot', {}],
  ['android_tap_element', { identifier: 'counter' }],
];

export default {
  title: "The plugin's tools, from the model's call to DSH's next request",
  async run(rig, report) {
    await rig.rest('launch', { package: APPS.form, activity: '.Menu', display: 'main' });
    const dsh = await startDsh(rig.gateway);
    try {
      for (const [tool, args] of CASES) {
        const chat = await dsh.chat();
        report(timeRow(tool, await sample({ runs: 10 }, () => chat.ok(tool, args))));
        await chat.finish();
      }
    } finally {
      await dsh.stop();
      await rig.phone.shell(`am force-stop ${APPS.form}`);
    }
  },
} satisfies Section;
