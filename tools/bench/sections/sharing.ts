import { APPS } from '../../../tests/support/gateway.ts';
import { sample, timeRow } from '../measure.ts';
import type { Section } from '../rig.ts';

export default {
  title: 'Sharing a phone',
  async run({ gateway, phone, rest }, report) {
    await rest('launch', { package: APPS.form, activity: '.Menu' });
    await rest('launch', { display: 'other', package: APPS.sketch });
    const reads = () => sample({ runs: 100 }, () => rest('dump_ui', { format: 'compact' }));
    report(timeRow('screen text, beside an idle display', await reads()));
    await phone.sim('hang', APPS.sketch, 'on');
    const stuck = gateway.call('dump_ui', { display: 'other' });
    report(timeRow("screen text, while another display's read hangs", await reads()));
    await phone.sim('hang', APPS.sketch, 'off');
    await stuck;
  },
} satisfies Section;
