import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { buildRootModule } from '../tools/build/module/module.ts';
import { until } from './support/adb-server.ts';
import { type AndroidRoot, makeAndroidRoot } from './support/android-root.ts';
import { MODULE, type RootManager, rootManager, STATE } from './support/root-manager.ts';

const STARTING = 'starting the gateway';
const WAITS = 'waits for a vd command';

describe.runIf(process.platform === 'linux')("the root module's scripts, around a gateway that misbehaves", () => {
  let shipped: Record<string, Uint8Array>;
  let root: AndroidRoot;
  let manager: RootManager;

  beforeAll(async () => {
    shipped = unzipSync(readFileSync(await buildRootModule()), { filter: ({ name }) => name !== 'bin/offstage' });
  });
  beforeEach(async () => {
    root = await makeAndroidRoot();
    manager = rootManager(root, 'KernelSU');
  });
  afterEach(() => root.remove());

  /** Installs the shipped zip with its executable damaged, and with `gateway` run in its place if that is given. */
  function install(gateway?: string, phone = {}) {
    const launch = Buffer.from(`#!/system/bin/sh\n[ "$1" = serve ] || exit 0\n${gateway}\n`);
    const changed = { 'bin/offstage': Buffer.alloc(4096), ...(gateway && { 'bin/launch': launch }) };
    writeFileSync(root.path('../changed.zip'), zipSync({ ...shipped, ...changed }, { level: 0 }));
    return manager.install(root.path('../changed.zip'), phone);
  }

  const boot = () => manager.beginBoot().then(manager.completeBoot);
  const starts = () => manager.log().split(STARTING).length - 1;
  /** What `vd` does, and a pause's timer. */
  async function endRest(number: number) {
    await until(
      `rest ${number} has begun`,
      () => Number(manager.read(`${STATE}/resting`)) >= number || starts() > number,
    );
    await manager.su(`echo ${number} >${STATE}/service`);
  }

  test.each([
    [{ ARCH: 'x64' }, 'needs a 64-bit ARM phone, and this one is x64'],
    [{ API: '29' }, 'needs Android 11'],
    [{ BOOTMODE: 'false' }, 'not from recovery'],
    [{}, 'invalid ELF header\n(exit code 127)'],
  ])('the install stops with the reason: %o', async (phone, reason) => {
    expect(await install(undefined, phone)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(reason) });
    expect((await manager.su("find /data/adb -name '*offstage*'")).stdout).toBe('');
  });

  test('nothing starts before Android has booted, and a second service leaves the first alone', async () => {
    await install('echo "booted=$(getprop sys.boot_completed)" >>/data/runs; exec sleep 9999');
    await manager.beginBoot();
    await until('the service waits', async () => !(await manager.su("pgrep -f '^sleep 2$'")).failed);
    await manager.completeBoot();
    await until('the gateway runs', () => manager.read('/data/runs'));
    // The second service inherits this pipe, so `cat` ends only when all of it has.
    await manager.su(`/data/adb/busybox sh ${MODULE}/service.sh 5>&1 | cat`);
    expect(manager.read('/data/runs')).toBe('booted=1\n');
  });

  test('a crashing gateway is restarted ever more slowly, then only when asked', async () => {
    await install('exit 3');
    await boot();
    await manager.untilLogged(WAITS, async () => {
      await until('the first pause has run out by itself', () => starts() >= 2);
      for (let rest = 2; rest < 8; rest++) await endRest(rest);
    });
    const pauses = Array.from(manager.log().matchAll(/code 3, and starts again in (\d+) s/g), ([, pause]) => +pause);
    expect([pauses, starts()]).toEqual([[1, 2, 4, 8, 16, 32, 64], 8]);
    await manager.untilLogged('9 times in a row', async () => {
      await endRest(7);
      await endRest(8);
    });
    expect(starts()).toBe(9);
  });

  test('a module that is switched off is not restarted', async () => {
    await install(`touch ${MODULE}/disable; exit 3`);
    await manager.untilLogged('the module is switched off', boot);
    expect(starts()).toBe(1);
  });

  test('a mistake in the config file costs a start, not the service', async () => {
    await install('echo "on $PORT $3"; exec sleep 9999');
    mkdirSync(root.path(STATE));
    writeFileSync(root.path(`${STATE}/config`), 'PORT="4000\n');
    await manager.untilLogged('starts again', boot);
    await manager.untilLogged('on 4000 127.0.0.1', () => manager.su(`echo PORT=4000 >${STATE}/config`));
  });

  test('the log is rotated while the gateway runs', async () => {
    await install('yes "$(printf %01000d 0)" | head -n 2200; echo flooded; exec sleep 9999');
    await boot();
    await until('all is logged', () => manager.log().includes('flooded'));
    for (const log of ['gateway.log', 'gateway.log.1']) {
      expect(statSync(root.path(`${STATE}/${log}`)).size).toBeLessThan(1_050_000);
    }
  });

  test('after three boots that ended at once, the gateway waits to be asked', async () => {
    await install('exec sleep 9999');
    mkdirSync(root.path(STATE));
    writeFileSync(root.path(`${STATE}/short-boots`), 'xx\n');
    await manager.untilLogged(STARTING, boot);
    await manager.untilLogged('the last three boots', boot);
    expect(starts()).toBe(1);
    await manager.untilLogged(STARTING, () => endRest(1));
  });

  test("another module's vd is neither replaced nor removed", async () => {
    symlinkSync('/system/bin/sh', root.path('/data/adb/ksu/bin/vd'));
    await install('exit 0');
    await manager.beginBoot();
    await manager.su(`touch ${MODULE}/remove`);
    await manager.beginBoot();
    expect((await manager.su(`readlink /data/adb/ksu/bin/vd; ls -d ${STATE}`)).stdout).toBe('/system/bin/sh\n');
  });
});
