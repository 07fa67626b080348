import { APPS } from '../../../tests/support/gateway.ts';
import { ownerOf } from '../../../tests/support/owner.ts';
import { sample, timeRow } from '../measure.ts';
import type { Section } from '../rig.ts';

export default {
  title: 'The companion app',
  async run({ phone, gateway, rest }, report) {
    async function inForeground(name: string) {
      await rest('mode', { mode: 'foreground' });
      await rest('launch', { package: APPS.form, activity: '.Menu' });
      const tap = () => rest('click', { x: 540, y: 2200 });
      report(timeRow(`tap on the main screen, ${name}`, await sample({ runs: 30 }, tap)));
      // Each screenshot meets the overlay in full, as one does after an agent's pause for thought.
      const before = () => (name === 'with the glow' ? ownerOf(phone).sees('Send to background') : rest('dump_ui'));
      const screenshot = () => rest('screenshot', { format: 'jpeg' });
      await rest('dump_ui');
      report(timeRow(`screenshot of the main screen, ${name}`, await sample({ runs: 10, before }, screenshot)));
      await rest('mode', { mode: 'idle' });
    }

    await inForeground('without the app');
    await gateway.vd('companion', 'install');
    await inForeground('with the glow');
    // The other sections share this phone.
    await gateway.vd('companion', 'uninstall');
    await phone.shell(`am force-stop ${APPS.form}`);
  },
} satisfies Section;
