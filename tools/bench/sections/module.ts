import { setTimeout as sleep } from 'node:timers/promises';
import { makeAndroidRoot, ROOTED } from '../../../tests/support/android-root.ts';
import { APPS } from '../../../tests/support/gateway.ts';
import { startPhone } from '../../../tests/support/phone.ts';
import { MODULE, type RootManager } from '../../../tests/support/root-manager.ts';
import { type Sample, timeRow } from '../measure.ts';
import { bootNativeModule } from '../native-module.ts';
import type { Section } from '../rig.ts';

const WARM_UP = 20;
const IDLE_MS = 10_000;

/** Timed by the shell whose loop it is, from before the fork to after the exit. */
async function inLoop({ su }: RootManager, command: string, runs: number): Promise<Sample[]> {
  const once = `began=$EPOCHREALTIME; ${command} >/dev/null || exit; print $began $EPOCHREALTIME`;
  const { stdout, stderr, failed } = await su(`for run in $(seq ${WARM_UP + runs}); do ${once}; done`);
  if (failed) throw new Error(`${command} failed: ${stderr}`);
  const lines = stdout.trim().split('\n').slice(WARM_UP);
  return lines
    .map((line) => line.split(' ').map(Number))
    .map(([began = 0, ended = 0]) => ({ ms: (ended - began) * 1000 }));
}

export default {
  title: 'The root module, with an x86-64 executable',
  async run(_rig, report) {
    if (process.platform !== 'linux') return;
    const phone = await startPhone(ROOTED);
    const root = await makeAndroidRoot(phone);
    try {
      const manager = await bootNativeModule(root);
      await manager.vd('status');
      await sleep(IDLE_MS);
      const { stdout } = await manager.su("grep VmRSS /proc/$(pgrep -of 'bin/offstag[e] serve')/status");
      report({
        name: "the module's gateway RSS, idle",
        value: Number(/\d+/.exec(stdout)) / 1024,
        unit: 'MiB',
        atMost: 110,
      });

      await manager.vd('launch', APPS.demos);
      report({ ...timeRow('`vd token`, the relay alone', await inLoop(manager, 'vd token', 200)), atMost: 10 });
      report({ ...timeRow('`vd status` in a shell loop', await inLoop(manager, 'vd status', 200)), atMost: 10 });
      report(timeRow('`vd key`, with the injection', await inLoop(manager, 'vd key SHIFT_LEFT', 200)));
      report(
        timeRow('`vd status` through Node, for comparison', await inLoop(manager, `${MODULE}/bin/launch status`, 40)),
      );
    } finally {
      await root.remove();
      await phone.stop();
    }
  },
} satisfies Section;
