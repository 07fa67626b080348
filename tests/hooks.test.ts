import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { cached, filesUnder, hashFiles } from '../tools/build/cache.ts';
import { dex } from '../tools/build/dex.ts';
import { compileForAndroid } from '../tools/build/javac.ts';
import { buildModule } from '../tools/build/maven.ts';
import { distDir } from '../tools/setup/paths.ts';
import { APPS, type Gateway, startGateway } from './support/gateway.ts';
import { COMPANION } from './support/owner.ts';
import { type Phone, startPhone, until } from './support/phone.ts';

const TMP = '/data/local/tmp';

let phone: Phone;
let gateway: Gateway;

async function boot(profile: string) {
  phone = await startPhone({ profile, apks: [join(distDir, 'companion.apk')] });
  gateway = await startGateway(phone.adb);
}

afterEach(async () => {
  await gateway?.stop();
  await phone?.stop();
});

function otherDisplayJar(): Promise<string> {
  const sources = 'tests/fixtures/other-display';
  return cached({ name: 'other-display', inputs: [hashFiles(sources)] }, async (folder) => {
    await compileForAndroid(filesUnder(sources), join(folder, 'classes'), await buildModule('packages/daemon-java'));
    await dex(join(folder, 'classes'), join(folder, 'other.jar'));
  }).then((folder) => join(folder, 'other.jar'));
}

test("on Android 17's display service, the hook gives each of our displays a power group, and no other", async () => {
  await boot('android-17');
  const groups = async () => Object.fromEntries((await phone.record()).displays.map((d) => [d.name, d.group]));
  expect((await gateway.ok('start')).holds.works_screen_off).toBe(false);
  await gateway.ok('stop');
  const before = await groups();

  await phone.sim('xposed', COMPANION);
  expect((await gateway.ok('start')).holds.works_screen_off).toBe(true);
  await gateway.ok('start', { display: 'second' });
  await phone.run(['push', await otherDisplayJar(), join(distDir, 'daemon.dex.jar'), TMP]);
  const other = phone.shell(
    `CLASSPATH=${TMP}/other.jar:${TMP}/daemon.dex.jar exec app_process / dev.offstage.probe.OtherDisplay`,
  );
  await until('the other display exists', async () => 'other' in (await groups()));
  const { 'offstage-default': first, 'offstage-second': second, ...others } = await groups();
  expect(others).toEqual({ ...before, other: 0 });
  expect(new Set([0, first, second]).size).toBe(3);

  const report = await gateway.vd('companion');
  expect(report.match(/^works +hook/gm)).toHaveLength(4);
  expect(report).toMatch(/^skipped hook: OnePlus action button \(not_needed\)/m);
  await phone.unplug();
  await other;
});

// Here the hooks wrap the simulator's stand-ins, since the window and input method services do not run.
test('on Android 11 the hooks keep activities and the keyboard off the main screen, and a key opens the console', async () => {
  await boot('android-11');
  await gateway.vd('allow', 'disturb');
  async function disturbances() {
    await phone.sim('forget');
    await gateway.ok('launch', { package: APPS.form });
    await gateway.ok('click', { target: 'Name' });
    const [{ display }] = await until('a keyboard is asked for', async () => {
      const { keyboardShows } = await phone.record();
      return keyboardShows?.length > 0 && keyboardShows;
    });
    await gateway.ok('click', { target: 'More', expect: { appears: 'Count: 0' } });
    const { taskHistory } = (await phone.record()).displays[0];
    await gateway.ok('stop');
    return { keyboard: display === 0, activity: JSON.stringify(taskHistory).includes(APPS.form) };
  }
  expect(await disturbances()).toEqual({ keyboard: true, activity: true });
  await phone.sim('xposed', COMPANION);
  expect(await disturbances()).toEqual({ keyboard: false, activity: false });

  expect((await gateway.run(['companion', 'key', 'power'])).exitCode).toBe(2);
  expect(await phone.sim('key', 24)).toBe('passed');
  await gateway.vd('companion', 'key', 'volume_up');
  expect([await phone.sim('key', 25), await phone.sim('key', 24)]).toEqual(['passed', 'swallowed']);
  await until('the console opens', async () => (await phone.record()).webviews?.some(({ call }) => call === 'loadUrl'));
});
