import { APPS } from '../../../tests/support/gateway.ts';
import { sampleApk } from '../../build/sample-apps.ts';
import type { Rig } from '../rig.ts';
import { type Case, nothing, opening, type Scene } from './case.ts';

const motionApk = async () => ({ path: await sampleApk('motion') });
const installMotion = async ({ rest }: Rig) => rest('install', await motionApk());
const PERMISSION = { package: APPS.awkward, permission: 'POST_NOTIFICATIONS' };
const AVD = { avd: 'Pixel_8' };

const on = (app: string, ...actions: string[]): Case[] =>
  actions.map((action) => ({ action, fields: { package: app }, runs: 10 }));

export const DEVELOPER_SCENES: Scene[] = [
  {
    async setUp(rig) {
      await opening(APPS.awkward, '.AwkwardActivity')(rig);
      // For `backtrace` to find.
      await rig.gateway.call('click', { target: 'crash', observe: true });
      await opening(APPS.form, '.Menu')(rig);
    },
    cases: [
      { action: 'clipboard' },
      { action: 'shell', fields: { command: 'true' } },
      ...['notifications', 'processes', 'packages'].map((action) => ({ action, runs: 10 })),
      ...on(APPS.form, 'logs', 'meminfo', 'app_info'),
      ...on(APPS.awkward, 'backtrace'),
      ...on(APPS.motion, 'force_stop', 'clear_data'),
      { action: 'relaunch', fields: { package: APPS.form }, runs: 4 },
      { action: 'grant_permission', fields: PERMISSION, runs: 10 },
      { action: 'revoke_permission', fields: PERMISSION, runs: 10 },
      { action: 'uninstall', fields: { package: APPS.motion }, before: installMotion, runs: 4 },
      { action: 'install', fields: motionApk, runs: 4 },
    ],
  },
];

/** For a gateway whose Android SDK is the tests' scripted one, and a scripted Gradle project. */
export function sdkScene(project: string): Scene {
  let serial: string;
  const running = async ({ rest }: Rig): Promise<string | undefined> => (await rest('avds')).json().avds[0].serial;
  const shutDown = async (rig: Rig): Promise<void> => {
    const device = await running(rig);
    if (device) await rig.rest('shutdown', { device });
  };
  const once = { runs: 1, warmUp: 0 };
  return {
    setUp: nothing,
    cases: [
      { action: 'build_run', name: 'build_run, a scripted Gradle', fields: { project }, runs: 3 },
      { action: 'build_status' },
      { action: 'avds', runs: 5 },
      { action: 'boot', name: 'boot, a scripted emulator', fields: AVD, before: shutDown, ...once },
      {
        action: 'shutdown',
        fields: () => ({ device: serial }),
        async before({ rest }) {
          serial = (await rest('boot', AVD)).json().serial;
        },
        ...once,
      },
    ],
  };
}
