import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ensureAdb } from '../tools/setup/adb.ts';
import { distDir } from '../tools/setup/paths.ts';
import { freePort, secludedAdb, startAdbServer } from './support/adb-server.ts';
import { isolatedVd } from './support/gateway.ts';
import { startPhone, until } from './support/phone.ts';
import { startProxy } from './support/proxy.ts';

/** `vd` for one test. Its first command starts the gateway. */
async function user(adb, env) {
  const cli = await isolatedVd(adb, env);
  onTestFinished(cli.stop);
  return cli;
}

/** Both `vd` and REST must give the code, the cause and the next step. */
async function expectRefusal(cli, code, cause, next, device) {
  const { exitCode, stdout, stderr } = await cli.run(['status', ...(device ? ['--device', device] : [])]);
  const response = await fetch(`${await cli.vd('url')}/api/status`, {
    method: 'POST',
    body: JSON.stringify({ device }),
  });
  const reply = await response.json();
  expect(reply).toMatchObject({
    success: false,
    message: expect.stringContaining(cause),
    error: { code, hint: expect.stringContaining(next) },
  });
  expect(exitCode).toBeGreaterThan(0);
  expect(stdout).toBe('');
  for (const part of [cause, next, `(${code})`]) expect(stderr).toContain(part);
}

/** Neither `vd serve` nor a command that starts the gateway gets further than this one line. */
async function expectNoStart(cli, code, cause, next) {
  for (const command of ['serve', 'status']) {
    const { exitCode, stderr } = await cli.run([command]);
    expect(exitCode).toBeGreaterThan(0);
    expect(stderr).toMatch(new RegExp(`^vd: .*\\(${code}\\)$`, 's'));
    for (const part of [cause, next]) expect(stderr).toContain(part);
  }
}

async function listenOn(port, onConnection) {
  const server = createServer(onConnection).listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server;
}

describe('the adb server', () => {
  test('there is no adb', async () => {
    await expectRefusal(await user(), 'no_adb', 'which is not a program', 'platform-tools');
  });

  test('one that does not run yet is started, and has no phone', async () => {
    const [ADB, port] = await Promise.all([ensureAdb(), freePort()]);
    const cli = await user();
    Object.assign(cli.env, secludedAdb(cli.folder, port), { ADB, ANDROID_ADB_SERVER_ADDRESS: '127.0.0.1' });
    onTestFinished(() => execa(ADB, ['kill-server'], { env: secludedAdb(cli.folder, port) }));
    await expectRefusal(cli, 'no_device', 'No phone is connected', 'USB debugging');
  });

  test('a remote one that does not run is not started here', async () => {
    const socket = `127.0.0.2:${await freePort()}`;
    const cli = await user(undefined, { ADB_SERVER_SOCKET: `tcp:${socket}` });
    await expectRefusal(cli, 'adb_unreachable', `${socket} cannot be used: no adb server listens`, 'adb devices');
  });

  test('another program has its port', async () => {
    const cli = await user();
    await listenOn(cli.env.ANDROID_ADB_SERVER_PORT, (socket) =>
      socket.resume().end('HTTP/1.1 400 Bad Request\r\n\r\n'),
    );
    await expectRefusal(cli, 'adb_unreachable', 'cannot be used', 'ANDROID_ADB_SERVER_PORT');
  });

  test.each([
    ['ADB_SERVER_SOCKET', 'localabstract:adb'],
    ['ANDROID_ADB_SERVER_PORT', '70000'],
  ])('%s=%s is refused', async (name, value) => {
    await expectRefusal(await user(undefined, { [name]: value }), 'bad_input', name, 'vd quit');
  });
});

describe('starting the gateway', () => {
  test('its port is taken', async () => {
    const cli = await user();
    const other = await listenOn(cli.port);
    await expectNoStart(cli, 'port_taken', `port ${cli.port}`, 'choose another port');
    await once(other.close(), 'close');
    expect(await cli.vd('url')).toContain(`:${cli.port}/t/`);
  });

  test('the token is damaged, and the next step mends it', async () => {
    const cli = await user();
    mkdirSync(cli.home);
    writeFileSync(join(cli.home, 'token'), '');
    await expectNoStart(cli, 'bad_state', 'does not hold a token', 'vd token rotate');
    await cli.vd('token', 'rotate');
    expect(await cli.vd('url')).toMatch(/\/t\/[\w-]{43}$/);
  });

  test.each(['{"main": fal', '{"main": "no"}'])('the switches file holds %s', async (content) => {
    const cli = await user();
    mkdirSync(cli.home);
    writeFileSync(join(cli.home, 'switches.json'), content);
    await expectNoStart(cli, 'bad_state', 'switches.json cannot be read', 'vd allow');
  });

  test('the state folder is a file', async () => {
    const cli = await user();
    writeFileSync(cli.home, '');
    await expectNoStart(cli, 'bad_state', cli.home, 'VD_HOME');
  });
});

describe('phones', () => {
  let adb;
  let good;
  let old;
  let locked;

  beforeAll(async () => {
    adb = await startAdbServer();
    [good, old, locked] = await Promise.all([
      startPhone({ adb }),
      startPhone({ adb, props: { 'ro.build.version.sdk': '29' } }),
      startPhone({ adb, adbState: 'unauthorized' }),
    ]);
  });
  afterAll(async () => {
    await Promise.all([good, old, locked].map((phone) => phone?.stop()));
    await adb?.stop();
  });

  test('several and none named, an unknown serial, Android 10, and one that has not authorized us', async () => {
    const cli = await user(adb);
    await expectRefusal(cli, 'several_devices', old.serial, 'ANDROID_SERIAL');
    await expectRefusal(cli, 'unknown_device', '"nope"', good.serial, 'nope');
    await expectRefusal(cli, 'android_too_old', 'API level 29', 'Update the phone', old.serial);
    await expectRefusal(cli, 'device_unauthorized', locked.serial, 'Allow USB debugging?', locked.serial);
    expect((await cli.run(['status'], { env: { ANDROID_SERIAL: good.serial } })).stdout).toContain(good.serial);
  });

  test('the only phone has not authorized us, and then goes offline', async () => {
    await Promise.all([good.unplug(), old.unplug()]);
    onTestFinished(good.plug);
    const cli = await user(adb);
    await expectRefusal(cli, 'device_unauthorized', locked.serial, 'Allow USB debugging?');
    await locked.unplug();

    // Something that takes adb's call and never answers is what a phone that is still booting looks like.
    const port = await freePort();
    await listenOn(port, (socket) => socket.resume().on('error', () => {}));
    const connecting = adb.run(['connect', `127.0.0.1:${port}`]);
    await until('it is listed', async () => (await cli.vd('devices')).includes('offline'));
    await expectRefusal(cli, 'device_offline', '"offline"', 'adb reconnect offline');
    connecting.kill();
    await adb.run(['disconnect', `127.0.0.1:${port}`]);
  });

  test.each([
    ['ADB_SERVER_SOCKET', (port) => ({ ADB_SERVER_SOCKET: `tcp:127.0.0.2:${port}` })],
    [
      'ANDROID_ADB_SERVER_ADDRESS',
      (port) => ({ ANDROID_ADB_SERVER_ADDRESS: '127.0.0.2', ANDROID_ADB_SERVER_PORT: `${port}` }),
    ],
  ])('a remote server named by %s needs no adb here', async (_, variables) => {
    const remote = await startProxy(adb.port, '127.0.0.2');
    onTestFinished(remote.stop);
    const cli = await user(undefined, variables(remote.port));
    expect(await cli.vd('status', '--device', good.serial)).toContain(`Phone: ${good.serial} (API 35)`);
  });

  test('the daemon ends as it starts', async () => {
    const cli = await user(adb);
    const damaged = join(cli.folder, 'dist');
    cpSync(distDir, damaged, { recursive: true });
    writeFileSync(join(damaged, 'daemon.dex.jar'), 'not a dex');
    await execa(process.execPath, [join(damaged, 'vd.cjs'), 'url'], { env: cli.env });
    await expectRefusal(cli, 'daemon_failed', 'ended as it started: ', 'phone model', good.serial);
  });
});
