import { until } from '../../../tests/support/adb-server.ts';
import { daemonsIn } from '../../../tests/support/faults/stage.ts';
import { APPS } from '../../../tests/support/gateway.ts';
import { sample, timeRow } from '../measure.ts';
import type { Section } from '../rig.ts';

const RUNS = 5;
const TARGET_MS = 2000;

export default {
  title: 'Recovery',
  async run({ phone, gateway, rest }, report) {
    const faults = {
      async "the phone's return"() {
        await phone.unplug();
        await phone.plug();
      },
      async 'a killed daemon'() {
        await phone.shell(`kill -9 ${daemonsIn(await phone.record()).join(' ')}`);
      },
    };
    for (const [name, fault] of Object.entries(faults)) {
      const before = async () => {
        await rest('launch', { package: APPS.form, take: true });
        await fault();
      };
      // The gateway may hear of the fault a moment after we do, so the time runs until a call works.
      const samples = await sample({ runs: RUNS, before }, () =>
        until('a call works', async () => (await gateway.call('start')).success),
      );
      report({ ...timeRow(`a new hidden display after ${name}`, samples), atMost: TARGET_MS });
    }
    // A killed daemon leaves its app on the main screen, where later sections would find it in use.
    await phone.shell(`am force-stop ${APPS.form}`);
  },
} satisfies Section;
