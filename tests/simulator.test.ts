import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { Jimp } from 'jimp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { cached, filesUnder, hashFiles } from '../tools/build/cache.ts';
import { dex } from '../tools/build/dex.ts';
import { compileForAndroid } from '../tools/build/javac.ts';
import { sampleApk } from '../tools/build/sample-apps.ts';
import { type Phone, shellQuote, startPhone, until } from './support/phone.ts';

const TMP = '/data/local/tmp';
const PROBE = `CLASSPATH=${TMP}/probe.jar exec app_process / dev.offstage.probe.Probe`;
const host = mkdtempSync(join(tmpdir(), 'offstage-test-'));
let phone: Phone;

const out = async (command) => (await phone.shell(command)).stdout;
const running = async (word) => (await phone.record()).processes.live.find(({ argv }) => argv.includes(word));

function hostFile(name, content) {
  writeFileSync(join(host, name), content);
  return join(host, name);
}

/** Starts a command and waits for its first output. */
async function started(command) {
  const adb = phone.run(['shell', command]);
  const [first] = await once(adb.stdout, 'data');
  return { adb, first: String(first) };
}

beforeAll(async () => {
  const sources = 'tests/fixtures/probe';
  const built = await cached({ name: 'probe', inputs: [hashFiles(sources)] }, async (folder) => {
    await compileForAndroid(filesUnder(sources), join(folder, 'classes'));
    await dex(join(folder, 'classes'), join(folder, 'probe.jar'));
  });
  phone = await startPhone({ props: { 'ro.debuggable': '1', 'ro.vendor.test': 'a b=c' } });
  await phone.run(['push', join(built, 'probe.jar'), TMP]);
});

afterAll(async () => {
  await phone?.stop();
  rmSync(host, { recursive: true });
});

describe('adb', () => {
  test('lists the phone with its model and properties', async () => {
    expect((await phone.adb.run(['devices', '-l'])).stdout).toContain('model:Offstage_Simulator');
    expect(await out('getprop ro.build.version.sdk; getprop ro.vendor.test; getprop none x')).toBe('35\na b=c\nx\n');
    expect(await out('getprop')).toMatch(/^\[ro\.serialno]: \[SIM\w+]$/m);
  });

  test.each([0, 1, 65536, 65537, 5_000_000])('pushes and pulls %i bytes, with the mode', async (size) => {
    const content = randomBytes(size);
    const file = hostFile(`up-${size}`, content);
    chmodSync(file, 0o444);
    expect((await phone.run(['push', file, `${TMP}/new/folder/文 件`])).exitCode).toBe(0);
    expect(await out(`stat -c '%a %s' ${TMP}/new/folder/*`)).toBe(`444 ${size}\n`);
    await phone.run(['pull', `${TMP}/new`, join(host, `down-${size}`)]);
    expect(readFileSync(join(host, `down-${size}/folder/文 件`)).equals(content)).toBe(true);
  });

  test('reports a push or pull that cannot work', async () => {
    const push = await phone.run(['push', hostFile('small', 'x'), '/system/x']);
    expect(push.stdout + push.stderr).toContain('Read-only file system');
    expect((await phone.run(['pull', '/sdcard/none', host])).exitCode).toBe(1);
  });

  test('carries large input and output on several streams at once', async () => {
    const inputs = [1, 2, 3].map(() => randomBytes(1_500_000).toString('hex'));
    const results = await Promise.all(inputs.map((input) => phone.shell('cat | cat', input)));
    expect(results.map(({ stdout }, index) => stdout === inputs[index])).toEqual([true, true, true]);
  });

  test('merges the streams where the protocol has only one', async () => {
    expect((await phone.run(['exec-out', 'echo a; echo b >&2'])).stdout).toBe('a\nb\n');
    expect((await phone.run(['shell', '-x', 'echo a >&2; exit 3'], { input: '' })).stdout).toBe('a\n');
  });

  test('forwards to a port that a program opened, and not to one of the host', async () => {
    const own = createServer((socket) => socket.end('the host')).listen(0, '127.0.0.1');
    await once(own, 'listening');
    const { port } = own.address();
    const forwarded = Number((await phone.run(['forward', 'tcp:0', `tcp:${port}`])).stdout);
    expect(await text(connect(forwarded, '127.0.0.1'))).toBe('');

    const { adb, first } = await started(`${PROBE} serve ${port}`);
    expect(first).toContain('listening on 127.0.0.1');
    const client = connect(forwarded, '127.0.0.1');
    client.write('hello');
    expect(String(await once(client, 'data'))).toBe('hello');
    client.destroy();
    expect((await adb).exitCode).toBe(0);
    own.close();
  });
});

describe('the shell', () => {
  test.each([
    ['echo a; echo b >&2; exit 42', 'a\n', 'b\n', 42],
    ['false && echo a || echo b; true || echo c; echo $?', 'b\n0\n', '', 0],
    [`A='1  2'; echo $A "$A" '$A' \\$A "\\$A" $B""`, '1 2 1  2 $A $A $A \n', '', 0],
    [`A=1 sh -c 'echo $A'; echo "[$A]"`, '1\n[]\n', '', 0],
    ['echo "$(id -u)" `whoami` # comment', '2000 shell\n', '', 0],
    ['(echo a; echo b >&2; exit 3) 2>&1 | grep -v a; (exit 4)', 'b\n', '', 4],
    ['ls /none >/dev/null 2>&1; echo $?', '1\n', '', 0],
    ['yes | true; exec echo a; echo b', 'a\n', '', 0],
    ['cd /sdcard; echo a >f; echo b >>f; mv f g; cat <g; rm g; ls', 'a\nb\n', '', 0],
    ['cd /sdcard; touch r; chmod 444 r; echo >r; rm -f r', '', '/system/bin/sh: /sdcard/r: Permission denied\n', 0],
    ['echo -n abc | toybox md5sum', '900150983cd24fb0d6963f7d28e17f72  -\n', '', 0],
    ['sleep 600 & kill $!; pidof sleep', '', '', 1],
    ['node --version', '', '/system/bin/sh: node: inaccessible or not found\n', 127],
    ["echo 'a", '', "sh: syntax error: unexpected '''\n", 1],
    ['echo a &&', '', 'sh: syntax error: unexpected end\n', 1],
  ])('runs %s', async (command, stdout, stderr, code) => {
    expect(await phone.shell(command)).toEqual({ stdout, stderr, code });
  });

  test('passes any quoted text through unchanged', async () => {
    const unit = fc.constantFrom(...'a \n\t\'"\\$`()|&;<>*?#={}你🌏');
    const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 200 });
    const doubleQuote = (word) => `"${word.replaceAll(/[$`"\\]/g, '\\$&')}"`;
    for (const quote of [shellQuote, doubleQuote]) {
      const script = texts.map((word) => `sh -c ${quote(`echo ${quote(word)}`)}`).join('\n');
      expect(await out(script)).toBe(texts.map((word) => `${word}\n`).join(''));
    }
  });

  test("reaches none of the host's files", async () => {
    const secret = hostFile('secret', 'of the host');
    const climb = `${TMP}${'/..'.repeat(12)}`;
    expect((await phone.shell(`cat ${secret} || cat ${climb}${secret}`)).code).toBe(1);
    expect((await phone.run(['pull', `${climb}${secret}`, join(host, 'pulled')])).exitCode).toBe(1);
    await phone.run(['push', secret, `${climb}${host}/pushed`]);
    await phone.shell(`echo >${climb}${host}/echoed; (${PROBE} write ${climb}${host}/written)`);
    expect(['pushed', 'echoed', 'written'].filter((name) => existsSync(join(host, name)))).toEqual([]);
  });

  test("drives Android's services", async () => {
    const form = 'dev.offstage.sample.form';
    expect(await out('settings put secure k "v w"; settings get secure k; wm size')).toBe(
      'v w\nPhysical size: 1080x2400\n',
    );
    expect(await out(`appops set ${form} PLAY_AUDIO ignore; appops get ${form} PLAY_AUDIO`)).toContain('ignore');
    expect(await out(`pm uninstall ${form}; pm list packages ${form}`)).toBe('Success\n');
    expect((await phone.shell(`am start -n ${form}/.FormActivity`)).code).toBe(1);
    expect((await phone.run(['install', await sampleApk('form')])).stdout).toContain('Success');
    expect(await out(`pm list packages ${form}`)).toBe(`package:${form}\n`);

    const screen = () => out('screencap -p | sha256sum');
    const launcher = await screen();
    expect((await phone.shell(`am start -W -n ${form}/.FormActivity`)).code).toBe(0);
    expect(await screen()).not.toBe(launcher);
    await phone.shell('input keyevent BACK');
    await until('the launcher shows', async () => (await screen()) === launcher);
    expect(await out(`kill $(pidof ${form}); pidof ${form} || echo gone`)).toBe('gone\n');
    await phone.shell('screencap -p /sdcard/s.png');
    await phone.run(['pull', '/sdcard/s.png', host]);
    expect((await Jimp.read(join(host, 's.png'))).bitmap).toMatchObject({ width: 1080, height: 2400 });
  });
});

describe('app_process', () => {
  test('gives a program its own streams and exit code', async () => {
    const input = `你好\n${'x'.repeat(2_000_000)}`;
    const { stdout, stderr, code } = await phone.shell(`${PROBE} copy`, input);
    expect([stdout === input, stderr, code]).toEqual([true, 'aside', 7]);
  });

  test('gives each run fresh statics, a main looper and an ActivityThread', async () => {
    for (const _ of [1, 2]) {
      const [pid, report] = (await out(`echo $$; ${PROBE} identify`)).split('\n');
      expect(report).toBe(`run=1 uid=2000,2000 pid=${pid} looper=true thread=true context=android`);
    }
  });

  test('survives a garbage collection in a method that has catch blocks', async () => {
    expect(await out(`${PROBE} collect abc`)).toBe('4 16\n');
  });

  test("keeps a program's files and children on the phone", async () => {
    expect(await out(`(${PROBE} write ${TMP}/mark); ls ${TMP}/mark; ${PROBE} exec whoami`)).toBe(
      `${TMP}/mark\nshell\n`,
    );
    expect(await out(`${PROBE} automate whoami`)).toBe('shell\n');
  });

  test('kills a program that crashes, unless it has a handler', async () => {
    expect((await phone.shell(`${PROBE} handle`)).code).toBe(9);
    expect(await phone.shell(`${PROBE} crash`)).toEqual({ stdout: '', stderr: '', code: 137 });
    expect((await phone.record()).processes.crashes).toEqual([expect.stringContaining('asked to crash')]);
  });

  test("aborts on a missing class, a broken dex, or an app's writable dex", async () => {
    const aborted = { stdout: '', stderr: 'Aborted\n', code: 134 };
    expect(await phone.shell(`${PROBE}Not`)).toEqual(aborted);
    expect(await out('logcat -d')).toContain('ClassNotFoundException: dev.offstage.probe.ProbeNot');
    expect(await phone.shell(`echo x >${TMP}/bad.jar; CLASSPATH=${TMP}/bad.jar app_process / A`)).toEqual(aborted);
    const asApp = `su 10123 sh -c '${PROBE} exec whoami'`;
    expect(await phone.shell(`chmod 644 ${TMP}/probe.jar; ${asApp}`)).toEqual(aborted);
    expect(await out(`chmod 444 ${TMP}/probe.jar; ${asApp}`)).toBe('u0_a123\n');
  });

  test("prints a vendor's noise first", async () => {
    await phone.sim('noise', 'vendor says\n');
    expect(await out(`${PROBE} exec whoami`)).toBe('vendor says\nshell\n');
    await phone.sim('noise');
  });

  const replug = () => phone.unplug().then(phone.plug);
  const kill = (_, pid) => phone.shell(`kill -9 ${pid}`);
  test.each([
    ['a closed stream kills it', '', (adb) => adb.kill(), ''],
    ['a pulled cable kills it', '', replug, ''],
    ['SIGKILL kills it even with SIGHUP ignored', "trap '' HUP;", kill, ''],
    ['with SIGHUP ignored it sees its streams end', "trap '' HUP;", replug, 'broken\nfinally\nhook\n'],
  ])('%s', async (name, trap, disturb, marks) => {
    const folder = `${TMP}/${name.replaceAll(' ', '-')}`;
    const { adb } = await started(`mkdir ${folder}; ${trap} ${PROBE} linger ${folder}`);
    await until('it ticks', async () => (await out(`ls ${folder}`)) === 'tick\n');
    const { pid } = await running(folder);
    expect(await out(`cat /proc/${pid}/cmdline`)).toContain('dev.offstage.probe.Probe\0linger');
    await disturb(adb, pid);
    await until('it is gone', async () => !(await running(folder)));
    await phone.shell(`rm ${folder}/tick`);
    expect(await out(`ls /proc/${pid}; ls ${folder}`)).toBe(marks);
    await adb;
  });
});
