import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type AdbServer, startAdbServer, until } from './support/adb-server.ts';
import { fakeProject, fakeSdk, sampleApk } from './support/android-sdk.ts';
import { APPS, type Gateway, type Json, startGateway } from './support/gateway.ts';
import { signal } from './support/signal.ts';

const APP = APPS.awkward;
let adb: AdbServer;
let sdk: ReturnType<typeof fakeSdk>;
let gateway: Gateway;
let serial: string;

const shell = async (command: string) => (await adb.run(['-s', serial, 'shell', command])).stdout;
const codeOf = async (route: string, body: object) => (await gateway.call(route, body)).error?.code;
const signIn = () => gateway.ok('relaunch', { package: APP, activity: '.SignIn', observe: 'full' });

async function send() {
  const sent = Number(/Codes sent: (\d+)/.exec(await gateway.screen())?.[1]);
  await gateway.ok('click', { target: 'send', expect: { appears: `Codes sent: ${sent + 1}`, timeout_ms: 60_000 } });
}

const pidOf = async (app: string) => (await gateway.ok('app_info', { package: app })).pid;

// The phone of every test here is the one that `boot` starts.
beforeAll(async () => {
  adb = await startAdbServer();
  sdk = fakeSdk(adb);
  gateway = await startGateway(adb, sdk.env);
  await gateway.vd('allow', 'privileged');
  expect((await gateway.ok('avds')).avds).toEqual([{ name: 'Pixel_8' }, { name: 'Broken' }]);
  const booted = await gateway.ok('boot', { avd: 'Pixel_8', timeout_ms: 600_000 });
  expect(booted).toMatchObject({ booted: true, serial: expect.stringMatching(/^emulator-\d+$/) });
  serial = booted.serial;
}, 600_000);

afterAll(async () => {
  await gateway?.stop();
  sdk?.stop();
  await adb?.stop();
});

describe('inspecting an app', () => {
  test('app_info, processes and meminfo agree on the running app, and force_stop ends it', async () => {
    await signIn();
    const pid = Number(await shell(`pidof ${APP}`));
    expect(await gateway.ok('app_info', { package: APP })).toMatchObject({
      ...{ installed: true, running: true, pid, system: false, min_sdk: 30, data_dir: `/data/user/0/${APP}` },
      first_install_time: expect.stringMatching(/^\d{4}-\d\d-\d\d /),
    });
    expect((await gateway.ok('processes', { filter: 'AWKWARD' })).processes).toMatchObject([{ pid, name: APP }]);
    const memory = await gateway.ok('meminfo', { package: APP });
    expect(memory.java_heap_kb).toBeGreaterThan(0);
    expect(memory.categories.reduce((sum: number, { pss_kb }: Json) => sum + pss_kb, 0)).toBe(memory.total_pss_kb);
    await gateway.vd('force-stop', APP);
    await until('it has ended', async () => !(await pidOf(APP)));
    expect(await codeOf('meminfo', { package: APP })).toBe('app_not_running');
    expect(await gateway.ok('app_info', { package: 'no.such.app' })).toMatchObject({ installed: false });
  });

  test('packages lists system apps only when asked, and last', async () => {
    const names = async (body: object) =>
      (await gateway.ok('packages', body)).packages.map((each: Json) => each.package);
    const own = await names({});
    expect(own).toContain(APPS.demos);
    expect(own).not.toContain('com.android.systemui');
    const all = await names({ include_system: true });
    expect(all.slice(0, own.length)).toEqual(own);
    expect(all).toContain('com.android.systemui');
  });
});

describe('logs', () => {
  test("filters come before the cap, and an app's lines outlive it", async () => {
    await signIn();
    await send();
    await gateway.ok('force_stop', { package: APP });
    await shell(`log -p d -t Noise '${Array.from({ length: 400 }, (_, at) => `n${at}`).join('\n')}'`);
    for (const filter of [{ package: APP, priority: 'W', grep: 'Sent' }, { tag: 'SignIn' }, { grep: 'number \\d$' }]) {
      expect((await gateway.ok('logs', filter)).lines).toEqual([
        expect.stringMatching(/ W SignIn: Sent code number 1$/),
      ]);
    }
    const noise = await gateway.ok('logs', { tag: 'Noise' });
    expect([noise.matched, noise.lines.length, noise.truncated]).toEqual([400, 300, true]);
    expect(noise.lines.at(-1)).toMatch(/n399$/);
    for (const filter of [{ priority: 'I' }, { package: APP }, { buffer: 'crash' }, { since_ms: 1 }]) {
      expect((await gateway.ok('logs', { tag: 'Noise', ...filter })).lines).toEqual([]);
    }
  });

  test('only a line feed ends a line, so a message can neither lose its end nor forge another line', async () => {
    const forged = '2030-01-01 00:00:00.000 1000 1 1 E Forged: yes';
    await shell(`log -t Breaks 'a\r${forged}\u2028${forged}'`);
    expect((await gateway.ok('logs', { tag: 'Forged' })).lines).toEqual([]);
    expect((await gateway.ok('logs', { tag: 'Breaks' })).lines).toEqual([
      expect.stringContaining(`Breaks: a\r${forged}\u2028${forged}`),
    ]);
  });

  test('following gives only new lines, and leaves no logcat behind', async () => {
    await shell('log -t Follow old');
    const lines = await until('a follow has seen a line', async () => {
      let ended = false;
      const following = gateway.ok('logs', { tag: 'Follow', follow_ms: 1000 }).finally(() => (ended = true));
      while (!ended) await shell('log -t Follow new');
      const found = (await following).lines;
      return found.length > 0 && found;
    });
    expect(lines.filter((line: string) => !line.endsWith('new'))).toEqual([]);
    await until('logcat has ended', async () => !(await shell('pidof logcat')));
  });

  test('a bad or endless regular expression is refused', async () => {
    await shell(`log -t Long ${'a'.repeat(60)}!`);
    expect(await codeOf('logs', { grep: '(' })).toBe('bad_input');
    expect((await gateway.call('logs', { tag: 'Long', grep: '(a+)+$' })).message).toContain('takes too long');
  });
});

describe('crashes', () => {
  test('a tap that crashes its app returns the exception, and backtrace has it afterwards', async () => {
    expect(await codeOf('backtrace', { package: APP })).toBe('no_backtrace');
    await gateway.ok('relaunch', { package: APP });
    const pid = await pidOf(APP);
    const reply = await gateway.call('click', { target: 'crash', expect: 'never shown' });
    expect(reply).toMatchObject({ success: false, performed: true, error: { code: 'app_crashed' } });
    expect(reply.message).toContain('IllegalStateException: The Crash button was pressed');
    expect(reply.crash.exception).toContain(`${APP}.AwkwardActivity`);
    const trace = await gateway.ok('backtrace', { package: APP });
    expect(trace).toMatchObject({ engine: 'logcat-crash', pid });
    expect(trace.lines).toContain('java.lang.IllegalStateException: The Crash button was pressed');
  });

  test('without observe, the next read says so, once', async () => {
    await gateway.ok('launch', { package: APP });
    await gateway.ok('click', { target: 'crash' });
    expect(await until('a read has a notice', async () => (await gateway.ok('dump_ui')).notice)).toContain(
      'The Crash button',
    );
    expect((await gateway.ok('dump_ui')).notice).toBeUndefined();
  });

  test('so does a screen that crashes as it starts, by launch or by tap', async () => {
    const launched = await gateway.call('launch', { package: APP, activity: '.Doomed' });
    expect(launched.crash.exception).toContain('This screen cannot start');
    await signIn();
    const tapped = await gateway.call('click', { target: 'doomed', expect: 'never shown' });
    expect(tapped.crash.exception).toContain('This screen cannot start');
  });

  test("backtrace gives an ANR's threads, main first", async () => {
    await gateway.ok('launch', { package: APPS.sketch });
    await shell(`sim hang ${APPS.sketch} on`);
    const trace = await until('the ANR shows the blocked thread', async () => {
      await shell(`sim anr ${APPS.sketch}`);
      const reply = await gateway.ok('backtrace', { pid: await pidOf(APPS.sketch), all_threads: false });
      return reply.data.includes('CountDownLatch.await') && reply;
    });
    await shell(`sim hang ${APPS.sketch} off`);
    expect(trace).toMatchObject({ engine: 'anr-trace', package: APPS.sketch });
    expect(trace.lines.filter((line: string) => line.startsWith('"'))).toEqual([expect.stringMatching(/^"main"/)]);
  });
});

describe('managing an app', () => {
  test('with the permission granted, a wait gets the sign-in code; revoke takes it back', async () => {
    await gateway.vd('grant-permission', APP, 'POST_NOTIFICATIONS');
    await signIn();
    expect(await codeOf('notifications', { pattern: '\\d{6}', wait_ms: 1 })).toBe('wait_timeout');
    const waiting = gateway.ok('notifications', { package: APP, text: 'CODE', pattern: '\\d{6}', wait_ms: 60_000 });
    await send();
    expect((await waiting).notifications).toMatchObject([
      { package: APP, title: 'Sign in (验证码)', text: expect.stringMatching(/^Your code is \d{6}\.\nTell nobody\.$/) },
    ]);
    expect((await gateway.ok('notifications', { since_ms: 0 })).notifications).toEqual([]);
    await gateway.vd('revoke-permission', APP, 'android.permission.POST_NOTIFICATIONS');
    expect((await gateway.ok('app_info', { package: APP })).permissions).toMatchObject([{ granted: false }]);
    expect((await gateway.call('grant_permission', { package: APP, permission: 'CAMERA' })).message).toContain(
      'has not requested',
    );
  });

  test('a denied app is in no reply, and nothing can be done to it', async () => {
    await gateway.vd('grant-permission', APP, 'POST_NOTIFICATIONS');
    await signIn();
    await send();
    await shell(`log -t System starting ${APP}`);
    const pid = await pidOf(APP);
    const shown = async () => {
      const replies = await Promise.all(
        ['logs', 'processes', 'packages', 'notifications'].map((route) => gateway.ok(route, { max_lines: 10_000 })),
      );
      return replies.map(
        (reply) => /.{0,150}(sample\.awkward|Sent code|Your code).{0,80}/.exec(JSON.stringify(reply))?.[0],
      );
    };
    expect(await shown()).not.toContain(undefined);
    await gateway.vd('deny', 'app', APP);
    expect((await shown()).filter(Boolean)).toEqual([]);
    const routes = 'logs backtrace meminfo app_info notifications uninstall clear_data force_stop relaunch install';
    const body = { package: APP, permission: 'CAMERA', path: await sampleApk('awkward') };
    for (const route of [...routes.split(' '), 'grant_permission', 'revoke_permission']) {
      expect([route, await codeOf(route, body)]).toEqual([route, 'app_denied']);
    }
    await shell(`sim anr ${APP}`);
    expect(await codeOf('backtrace', { pid })).toBe('app_denied');
    await gateway.vd('allow', 'app', APP);
    expect(await pidOf(APP)).toBe(pid);
  });

  test('an update keeps the data, clear_data deletes it, and uninstall removes the app', async () => {
    await signIn();
    await send();
    copyFileSync(await sampleApk('awkward'), join(gateway.folder, 'my app.apk'));
    expect(await gateway.vd('install', 'my app.apk')).toBe(`Installed ${APP}.`);
    expect((await signIn()).screen).toMatch(/Codes sent: [1-9]/);
    await gateway.vd('clear-data', APP);
    expect((await signIn()).screen).toContain('Codes sent: 0');
    await gateway.vd('uninstall', APP);
    expect(await shell(`pm list packages ${APP}`)).toBe('');
    expect(await codeOf('uninstall', { package: APP })).toBe('unknown_app');
    expect(await codeOf('uninstall', { package: 'com.android.systemui' })).toBe('command_failed');
  });

  test('bad input is refused before it reaches the phone', async () => {
    for (const name of ['a.b; rm x', '$(id).x', '-a.b', "a.b'", 'plain']) {
      expect(await codeOf('force_stop', { package: name })).toBe('bad_input');
    }
    expect(await codeOf('install', { path: 'relative.apk' })).toBe('bad_input');
    expect(await codeOf('install', { path: gateway.folder })).toBe('unreadable_file');
    expect(await codeOf('install', { path: import.meta.filename })).toBe('bad_apk');
    expect(await codeOf('processes', { device: 'nowhere' })).toBe('unknown_device');
  });

  test('only looking needs no switch', async () => {
    await gateway.vd('deny', 'privileged');
    const body = { package: APPS.form, permission: 'CAMERA', path: gateway.folder, project: gateway.folder, avd: 'x' };
    const routes =
      'logs backtrace notifications install uninstall clear_data force_stop relaunch build_run boot shutdown';
    for (const route of [...routes.split(' '), 'build_status', 'grant_permission', 'revoke_permission']) {
      expect([route, await codeOf(route, body)]).toEqual([route, 'privileged_denied']);
    }
    for (const route of ['processes', 'app_info', 'packages', 'avds']) await gateway.ok(route, body);
    await gateway.vd('allow', 'privileged');
  });
});

describe('build_run', () => {
  let project: Awaited<ReturnType<typeof fakeProject>>;
  const file = (name: string) => join(project.folder, name);
  beforeAll(async () => {
    project = await fakeProject();
  });
  afterAll(() => project.stop());

  test('installs and launches the APK of the module and variant, not the newest', async () => {
    await gateway.ok('uninstall', { package: APPS.form });
    const first = await gateway.ok('build_run', { project: project.folder, observe: true });
    expect(first).toMatchObject({
      package: APPS.form,
      task: ':app:assembleDebug',
      screen: expect.stringContaining(APPS.form),
    });
    expect((await gateway.ok('build_run', { project: project.folder, variant: 'freeDebug' })).package).toBe(APPS.feed);
    const { stdout, stderr } = await gateway.run(['build-run', project.folder, '--module', ':app']);
    expect(stdout).toContain(`Launched ${APPS.form}`);
    expect(stderr).toContain('> Task :app:compileDebugKotlin');
  });

  test('reports progress while it runs, and stops Gradle when the caller leaves', async () => {
    writeFileSync(file('hold'), '');
    const { client } = await gateway.mcp('stdio', '--tools', 'all');
    const [heard, leave] = [[] as unknown[], new AbortController()];
    const options = { onprogress: ({ message }: Json) => void heard.push(message), signal: leave.signal };
    const building = client.callTool({ name: 'build_run', arguments: { project: project.folder } }, undefined, options);
    await until('progress comes', () => heard.length > 0);
    expect((await gateway.ok('build_status')).builds).toMatchObject([{ stage: 'building', last_line: heard[0] }]);
    expect(await codeOf('build_run', { project: project.folder })).toBe('build_running');
    leave.abort();
    await expect(building).rejects.toThrow();
    const pid = Number(readFileSync(file('gradle.pid'), 'utf8'));
    await until('Gradle has ended', () => !signal(pid, 0));
    await until('the build is forgotten', async () => (await gateway.ok('build_status')).builds.length === 0);
    expect(await codeOf('build_run', { project: project.folder, timeout_ms: 1 })).toBe('timeout');
    rmSync(file('hold'));
  });

  test("a failure has the error's tail", async () => {
    writeFileSync(file('broken'), '');
    const { error, data } = await gateway.call('build_run', { project: project.folder });
    expect(error.code).toBe('build_failed');
    expect(data.split('\n')).toHaveLength(80);
    expect(data).toMatch(/Unresolved reference 'grete'\nBUILD FAILED in 1s$/);
    expect(await codeOf('build_run', { project: gateway.folder })).toBe('no_project');
    expect(await codeOf('build_run', { project: project.folder, module: '--init-script=x' })).toBe('bad_input');
  });
});

test('boot finds a running emulator and explains one that fails; shutdown ends it', async () => {
  expect(await gateway.ok('boot', { avd: 'Pixel_8' })).toMatchObject({ booted: false, serial });
  expect((await gateway.ok('avds')).avds[0]).toEqual({ name: 'Pixel_8', serial });
  expect((await gateway.call('boot', { avd: 'Pixel' })).error.hint).toContain('Pixel_8, Broken');
  expect((await gateway.call('boot', { avd: 'Broken' })).message).toContain('The system image is missing');
  await gateway.vd('shutdown', serial);
  expect((await gateway.ok('avds')).avds[0]).toEqual({ name: 'Pixel_8' });
});
