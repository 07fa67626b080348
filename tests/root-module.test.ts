import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { Jimp } from 'jimp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { shellAnswer } from '../packages/gateway/src/surfaces/cli/shell-wire.ts';
import { buildRootModule } from '../tools/build/module/module.ts';
import { VERSION } from '../tools/build/version.ts';
import { type AndroidRoot, makeAndroidRoot, ROOTED } from './support/android-root.ts';
import { APPS, idOf, type Json } from './support/gateway.ts';
import { type Phone, startPhone, until } from './support/phone.ts';
import { MODULE, type RootManager, rootManager, STATE } from './support/root-manager.ts';

const TRICKY = `你好 🌏 'x' "y" \\n $(id) *`;

// One phone's life, from the first install to the uninstall, so each test builds on those before it.
describe.runIf(process.platform === 'linux')('the root module, under qemu', () => {
  let zip: string;
  let phone: Phone;
  let root: AndroidRoot;
  let manager: RootManager;

  beforeAll(async () => {
    [zip, phone] = await Promise.all([buildRootModule(), startPhone(ROOTED)]);
    root = await makeAndroidRoot(phone);
    manager = rootManager(root, 'KernelSU');
  });
  afterAll(async () => {
    await root?.remove();
    await phone?.stop();
  });

  const token = () => manager.read(`${STATE}/token`).trim();
  const daemons = async () =>
    (await phone.record()).processes.live.filter(({ argv }: Json) => argv[0] === 'app_process');
  const hidden = async () => (await phone.record()).displays.filter(({ id }: Json) => id !== 0);
  const gatewayPid = async () => (await manager.su("pgrep -of 'bin/offstag[e] serve'")).stdout.trim();
  const get = (url: string) => root.exec(['/data/adb/busybox', 'wget', '-qO-', url]);

  const hasCompanion = async () => (await phone.shell('pm list packages')).stdout.includes('dev.offstage.companion');

  async function quit() {
    await manager.vd('quit');
    await until('the service rests', () => manager.read(`${STATE}/resting`));
  }

  /** Listens on port 3070 until the result is called. */
  async function holdPort(address: string) {
    const holder = manager.su(`echo $$ >/data/${address}; exec nc -s ${address} -p 3070 -L true`);
    await until('it listens', async () => (await manager.su('netstat -ltn')).stdout.includes(`${address}:3070`));
    return () => Promise.all([manager.su(`kill $(cat /data/${address})`), holder]);
  }

  test('the zip is small, carries its licences, and has nothing that runs before Android boots', () => {
    expect(statSync(zip).size).toBeLessThanOrEqual(45_000_000);
    const files = unzipSync(readFileSync(zip), { filter: ({ name }) => name !== 'bin/offstage' });
    const names = Object.keys(files);
    expect(names).toEqual(expect.arrayContaining(['system/bin/vd', 'licences/glibc.txt', 'licences/node.txt']));
    expect(names.filter((name) => /post-|\.rc$|sepolicy|system\.prop|^system\/(?!bin\/vd$)/.test(name))).toEqual([]);
    expect(Buffer.from(files['module.prop']).toString()).toContain(`\nversionCode=${VERSION.code}\n`);
  });

  test('it installs in a root with no glibc, and the gateway starts once Android has booted', async () => {
    expect((await manager.su('ls /')).stdout).toBe('data\ndev\nproc\nsystem\n');
    expect(await manager.install(zip)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/Offstage \S+ starts on this phone/),
    });
    await manager.reboot();
    expect((await manager.su('command -v vd')).stdout).toBe('/data/adb/ksu/bin/vd\n');
    expect(await manager.vd('--version')).toBe(VERSION.name);
    expect(await manager.vd('status')).toContain('Status: stopped');
    expect(await daemons()).toMatchObject([{ uid: 2000 }]);
    expect(await hidden()).toEqual([]);
  });

  test('the first boot installs the companion app', async () => {
    const refused = () => manager.log().includes('was not installed');
    await until('it has been tried', () => manager.read(`${STATE}/companion-version`) || refused());
    expect(refused(), manager.log()).toBe(false);
    expect(await hasCompanion()).toBe(true);
  });

  test('every binary is for ARM64, and maps on 16 KB pages', async () => {
    const libraries = readdirSync(root.path(`${MODULE}/lib`)).map((name) => `lib/${name}`);
    for (const file of ['bin/offstage', ...libraries]) {
      const { stdout } = await execa('aarch64-linux-gnu-readelf', ['-hlW', root.path(`${MODULE}/${file}`)]);
      expect(stdout).toMatch(/Machine: +AArch64/);
      const segments = [...stdout.matchAll(/^ +LOAD +(\S+) (\S+) .* (\S+)$/gm)].map((row) => row.slice(1).map(Number));
      expect(segments.length).toBeGreaterThan(1);
      for (const [offset, address, alignment] of segments) {
        expect([alignment % 16_384, (address - offset) % 16_384], file).toEqual([0, 0]);
      }
    }
    const onLargePages = await manager.su(`QEMU_PAGESIZE=16384 ${MODULE}/bin/launch --version`);
    expect(onLargePages.stdout).toBe(`${VERSION.name}\n`);
  });

  test('the main job runs through the installed vd, and leaves the main screen alone', async () => {
    const { vd } = manager;
    const main = async () => (await phone.record()).displays.find(({ id }: Json) => id === 0);
    const before = await main();
    await vd('launch', APPS.form);
    await vd('type', idOf(await vd('tree'), 'id=name'), TRICKY);
    await vd('tap', idOf(await vd('tree'), 'id=submit'));
    const { elements } = JSON.parse(await vd('tree', '--format', 'json'));
    expect(JSON.stringify(elements)).toContain(JSON.stringify(`Submitted: name=${TRICKY};`).slice(1, -1));

    writeFileSync(root.path('/data/a b.png'), 'older', { mode: 0o644 });
    expect((await manager.su('cd /data/local && vd screenshot "../a b.png"')).stdout).toBe('Saved /data/a b.png\n');
    expect(statSync(root.path('/data/a b.png')).mode & 0o777).toBe(0o600);
    await manager.su('vd screenshot - >/data/piped.png');
    for (const file of ['/data/a b.png', '/data/piped.png']) {
      expect(await Jimp.read(root.path(file))).toMatchObject({ width: 1080, height: 2400 });
    }
    expect(await main()).toEqual(before);
  });

  test('any argument arrives as it was given', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.string({ minLength: 1 }));
    const examples: [string][] = [['-n'], ['a\n\n'], ['\\c \\0'], [' '], ['é'.repeat(40_000)]];
    const property = fc.asyncProperty(
      text.filter((word) => !word.includes('\0')),
      async (word) => {
        await manager.vd('clipboard', '--', word);
        expect((await manager.tryVd(['clipboard'])).stdout).toBe(`${word}\n`);
      },
    );
    await fc.assert(property, { examples, numRuns: 25, seed: 6 });
    expect((await manager.tryVd(['status', '', ''])).stderr).toContain('Got 2 arguments');
  });

  test('output, errors and exit codes come back whole', async () => {
    const { tryVd } = manager;
    const long = await tryVd(['shell', 'seq 100000; exit 7']);
    expect(long).toMatchObject({ exitCode: 7, stderr: '' });
    expect(long.stdout).toBe(Array.from({ length: 100_000 }, (_, at) => `${at + 1}\n`).join(''));
    expect((await tryVd(['shell', "printf 'a\\000b\\n\\n'"])).stdout).toBe('a\0b\n\n');
    expect((await tryVd(['shell', 'echo e >&2; pm list packages'])).stdout).toMatch(/^e\npackage:/);
    expect(await tryVd(['nope'])).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringMatching(/^vd: unknown command 'nope'/),
    });
    expect(await tryVd(['tap', 99_999])).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringMatching(/^vd: .*99999/),
    });
    const unsaved = await tryVd(['screenshot', '/nowhere/a.png', '--json']);
    expect([unsaved.exitCode, JSON.parse(unsaved.stdout).error.code]).toEqual([1, 'unwritable_file']);
    for (const command of ['seq 100000', 'head -c 1000000 /dev/zero']) {
      expect((await manager.su(`set -o pipefail; vd shell ${command} | head -c 1`)).exitCode).toBe(0);
    }
    expect((await manager.su(`vd screenshot - 1<${MODULE}/module.prop`)).stderr).toContain('its output is lost');
    expect(await manager.su(`vd status 1<${MODULE}/module.prop`)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('its output is lost'),
    });
  });

  test.each([
    ['a file', { file: '/data/cut.png', bytes: Buffer.alloc(300_000) }],
    ['standard output', { file: '-', bytes: Buffer.alloc(300_000) }],
    ['text', { stdout: 'some text' }],
  ])('an answer for %s that ends a byte early is a failure', async (_, result) => {
    const answer = shellAnswer({ exit: 0, ...result });
    const outcomes = [];
    for (const sent of [answer, answer.subarray(0, -1)]) {
      const dying = createServer((socket) => socket.once('data', () => socket.write('\n') && socket.end(sent)));
      await once(dying.listen(root.path('/data/gateway.sock')), 'listening');
      outcomes.push(await manager.su('VD_HOME=/data vd screenshot >/dev/null'));
      await once(dying.close(), 'close');
    }
    expect(outcomes).toMatchObject([
      { exitCode: 0, stderr: '' },
      { exitCode: 1, stderr: expect.stringContaining('outcome_unknown') },
    ]);
  });

  test('a command whose caller is killed is hung up on', async () => {
    const running = async () => !(await manager.su("pgrep -f '^sleep 4242'")).failed;
    const caller = manager.su('echo $$ >/data/caller; exec vd shell sleep 4242');
    await until('it runs', running);
    await manager.su('kill -9 $(cat /data/caller)');
    await caller;
    await until('it has ended', async () => !(await running()));
  });

  test('vd waits for a long command, but not for a suspended gateway', async () => {
    expect(await manager.vd('shell', 'sleep 21; echo done')).toBe('done');
    const pid = await gatewayPid();
    await manager.su(`kill -STOP ${pid}`);
    const unheard = await manager.tryVd(['shell', 'echo late >/data/late']);
    await manager.su(`kill -CONT ${pid}`);
    expect(unheard).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/silent for 20 s.*outcome_unknown/) });
    expect(await manager.vd('shell', 'sleep 1; ls /data')).not.toContain('late');
  });

  test('standard input and MCP work too', async () => {
    expect((await manager.tryVd(['clipboard', '--stdin'], `${TRICKY}\n`)).exitCode).toBe(0);
    expect(await manager.vd('clipboard')).toBe(TRICKY);

    const config = JSON.parse(await manager.vd('mcp', '--print-config')).mcpServers.offstage;
    const [command, args] = root.inside([config.command, ...config.args]);
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StdioClientTransport({ command, args }));
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('screenshot');
    await client.close();
  });

  test('port 3070 answers on both loopback addresses, to the token only', async () => {
    expect(await manager.vd('url')).toBe(`http://127.0.0.1:3070/t/${token()}`);
    for (const host of ['127.0.0.1', '[::1]']) {
      expect((await get(`http://${host}:3070/t/${token()}/api/status`)).stdout).toContain('"device":"local"');
      expect((await get(`http://${host}:3070/api/status`)).stderr).toContain('401');
    }
  });

  test("vd console hands its link to the phone's browser", async () => {
    await manager.vd('console');
    const started = (await phone.record()).processes.spawned.map(({ argv }: Json) => argv.join(' '));
    expect(started.join('\n')).toMatch(/am start -a android.intent.action.VIEW -d http:..127.0.0.1:3070.#code=/);
  });

  test('only root can reach the token, and nobody else can change the module', async () => {
    const modes = (folder: string) =>
      ['.', ...readdirSync(root.path(folder), { recursive: true })].map((name) => ({
        name,
        // The service deletes files of its own on timers.
        mode: statSync(root.path(`${folder}/${name}`), { throwIfNoEntry: false })?.mode,
      }));
    expect(modes(STATE).filter(({ mode }) => mode & 0o077)).toEqual([]);
    expect(modes(MODULE).filter(({ mode }) => mode & 0o022)).toEqual([]);
    const processes = await manager.su('cat /proc/[0-9]*/cmdline /proc/[0-9]*/environ');
    expect(processes.stdout).toContain('VD_HOME');
    expect(processes.stdout + manager.log()).not.toContain(token());
  });

  test("the Action button shows the status and the doctor's report", async () => {
    const { stdout, exitCode } = await manager.script([`${MODULE}/action.sh`]);
    expect(stdout).toMatch(/^Status: running[\s\S]*on linux arm64[\s\S]*works +screenshot/);
    expect([exitCode, stdout.includes(token())]).toEqual([0, false]);
  });

  test('a killed gateway leaves no display, fails the command in flight, and comes back unasked', async () => {
    const inFlight = manager.tryVd(['shell', 'echo once >>/data/ran; sleep 9999']);
    await until('the command runs', () => manager.read('/data/ran'));
    const pid = await gatewayPid();
    await manager.untilLogged('is listening', () => manager.su(`kill -9 ${pid}`));
    expect(await inFlight).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/outcome_unknown/) });
    expect(manager.read('/data/ran')).toBe('once\n');
    await until('the display is gone', async () => (await hidden()).length === 0);
    expect(await manager.vd('status')).toContain('Status: stopped');
  });

  test('when another program has held the port, the token is replaced and the owner is told', async () => {
    const tokens = [token()];
    await quit();
    const leave = await holdPort('127.0.0.1');
    const refused = await manager.tryVd(['status']);
    expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/token was replaced.*port_taken/) });
    expect(tokens).not.toContain(token());
    // Clients that are given `localhost` try this address first.
    const leaveIpv6 = await holdPort('::1');
    await manager.untilLogged('port 3070 of ::1', leave);
    tokens.push(token());
    await leaveIpv6();
    await until('the gateway is back', async () => !(await manager.tryVd(['status'])).failed);
    for (const collected of tokens) {
      expect((await get(`http://127.0.0.1:3070/t/${collected}/api/status`)).stderr).toContain('401');
    }
    expect(manager.read('/data/su.log')).toMatch(/^2000 -c cmd notification post .*token was replaced.*\n$/);
    expect(await manager.tryVd(['status'])).toMatchObject({
      exitCode: 0,
      stderr: expect.stringMatching(/may have collected the token/),
    });
    expect((await manager.script([`${MODULE}/action.sh`])).stdout).toContain('may have collected the token');
    expect((await manager.tryVd(['status'])).stderr).toBe('');
  });

  test('only the service starts the gateway, and after a quit it does when vd asks', async () => {
    await quit();
    expect((await manager.tryVd(['serve'])).stderr).toContain('service_only');
    expect((await manager.su(`touch ${MODULE}/disable; vd status; rm ${MODULE}/disable`)).stderr).toContain(
      'module_disabled',
    );
    expect(await gatewayPid()).toBe('');
    expect(await manager.vd('status')).toContain('Phone: local');
    expect((await manager.su(`ps -o args= -p $(ps -o ppid= -p ${await gatewayPid()})`)).stdout).toContain('service.sh');
  });

  test('a signal is no quit: the gateway is started again', async () => {
    await manager.untilLogged('is listening', async () => manager.su(`kill ${await gatewayPid()}`));
    expect(manager.log()).toContain('ended with code 143');
  });

  test("an update keeps the owner's state, and root makes up for a shell without trusted displays", async () => {
    await manager.vd('deny', 'locked');
    writeFileSync(root.path(`${STATE}/config`), 'PORT=4070\nHOST=0.0.0.0\nCOMPANION=no\n');
    rmSync(root.path(`${STATE}/companion-version`));
    const [pid, kept] = [await gatewayPid(), token()];
    const magisk = rootManager(root, 'Magisk');
    const [installed, other] = await Promise.all([
      magisk.install(zip),
      startPhone({ ...ROOTED, profile: 'no-trusted-display' }),
    ]);
    expect([installed.exitCode, await gatewayPid()]).toEqual([0, pid]);

    const first = phone;
    phone = other;
    root.leadTo(phone);
    await Promise.all([magisk.reboot(), first.stop()]);
    expect((await magisk.su('command -v vd')).stdout).toBe('/system/bin/vd\n');
    expect(await magisk.vd('url')).toBe(`http://127.0.0.1:4070/t/${kept}`);
    expect((await magisk.su('netstat -ltn')).stdout).toContain('0.0.0.0:4070');
    expect(await magisk.vd('allow')).toContain('locked: denied');
    expect(await magisk.vd('doctor')).toMatch(/works +silent/);
    expect(await daemons()).toMatchObject([{ uid: 1000 }]);
    expect(await hasCompanion()).toBe(false);
  });

  test('uninstalling removes all of it, and unmutes an app that the reboot caught', async () => {
    const isMuted = async () => /deny|ignore/.test((await phone.shell(`appops get ${APPS.form} PLAY_AUDIO`)).stdout);
    await manager.vd('launch', APPS.form);
    await until('the app is muted', isMuted);
    // The power cut, which neither lets the daemon clean up nor the gateway start another.
    await manager.su(`touch ${MODULE}/remove; kill -STOP ${await gatewayPid()}`);
    await phone.shell(`su 0 kill -9 ${(await daemons())[0].pid}`);
    const journal = /offstage-undo-\d+\.json/.exec((await phone.shell('ls /data/local/tmp')).stdout)?.[0];
    writeFileSync(root.path(`/data/local/tmp/${journal}`), '');

    await manager.beginBoot();
    expect(await isMuted()).toBe(true);
    await manager.completeBoot();
    await until('the app has its sound back', async () => !(await isMuted()));
    const left = () => manager.su("find /data/adb /system/bin -name '*offstage*' -o -name vd");
    await until('nothing is left', async () => (await left()).stdout === '');
  });
});
