import { once } from 'node:events';
import * as fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { ensureAdb } from '../../tools/setup/adb.ts';
import { ensureRootPrograms } from '../../tools/setup/android-root.ts';
import { run } from '../../tools/setup/run.ts';
import { type Phone, shellQuote } from './phone.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures/android-root');
const BRIDGED = ['app_process', 'getprop', 'am', 'pm', 'cmd', 'appops', 'settings', 'su'];
export const BOOTCLASSPATH = '/apex/com.android.art/javalib/core-oj.jar:/system/framework/vendor-only.jar';
/** For the simulator that a root leads to. Its `su` stands in for the root manager. */
export const ROOTED = { props: { 'ro.debuggable': '1' } };

export type AndroidRoot = Awaited<ReturnType<typeof makeAndroidRoot>>;

/** Copies a program of this machine into /system/bin, with its libraries where only it will look for them. */
async function adopt(root: string, program: string, name: string): Promise<void> {
  const copy = join(root, 'system/bin', name);
  fs.copyFileSync(program, copy);
  const { stdout, failed: isStatic } = await execa('ldd', [program], { reject: false });
  if (isStatic) return;
  for (const [library] of stdout.matchAll(/\/\S+/g)) {
    fs.copyFileSync(library, join(root, 'system/lib64', basename(library)));
  }
  const loader = `/system/lib64/${basename(await run('patchelf', ['--print-interpreter', program]))}`;
  await run('patchelf', ['--set-interpreter', loader, '--force-rpath', '--set-rpath', '/system/lib64', copy]);
}

/**
 * A file system like Android's: mksh and toybox, and no /bin, /tmp, /etc or /lib. It runs in namespaces of its own,
 * the network's too, with ARM64 programs under qemu. Android's own commands lead to the simulated phone.
 */
export async function makeAndroidRoot(phone?: Phone) {
  const [programs, adb] = await Promise.all([ensureRootPrograms(), ensureAdb()]);
  const folder = fs.mkdtempSync(join(tmpdir(), 'offstage-root-'));
  const root = join(folder, 'root');
  const path = (inside: string) => join(root, inside);
  for (const made of ['../binfmt', 'proc', 'dev', 'system/bin', 'system/lib64', 'data/local/tmp', 'data/adb/modules']) {
    fs.mkdirSync(path(made), { recursive: true });
  }
  fs.chmodSync(path('data/adb'), 0o700);
  await adopt(root, programs.mksh, 'sh');
  await adopt(root, programs.toybox, 'toybox');
  await adopt(root, programs.busybox, 'busybox');
  fs.renameSync(path('system/bin/busybox'), path('data/adb/busybox'));
  fs.copyFileSync(join(FIXTURES, 'bridge'), path('system/bin/bridge'));
  for (const script of ['install.sh', 'boot.sh']) fs.copyFileSync(join(FIXTURES, script), path(`data/adb/${script}`));
  for (const name of new Set([...BRIDGED, ...(await run(programs.toybox, [])).trim().split(/\s+/)])) {
    fs.symlinkSync(BRIDGED.includes(name) ? 'bridge' : 'toybox', path(`system/bin/${name}`));
  }

  // A file is the one way from that network to the adb server.
  let adbPort = 0;
  const relay = createServer({ allowHalfOpen: true }, (inner) => {
    const outer = connect({ port: adbPort, host: '127.0.0.1', noDelay: true, allowHalfOpen: true });
    inner
      .on('error', () => outer.destroy())
      .pipe(outer.on('error', () => inner.destroy()))
      .pipe(inner);
  }).listen(join(folder, 'adb.sock'));

  function leadTo({ serial, adb: server }: Phone) {
    adbPort = server.port;
    const settings = { adb, relay: join(folder, 'adb.sock'), serial, root, bootclasspath: BOOTCLASSPATH };
    const lines = Object.entries(settings).map(([name, value]) => `${name}=${shellQuote(value)}\n`);
    fs.writeFileSync(path('system/bridge.conf'), lines.join(''));
  }

  const start = () =>
    execa(
      programs.unshare,
      ['-Urmnpf', '--kill-child', join(FIXTURES, 'power-on.sh'), folder, programs['qemu-aarch64-static']],
      { reject: false },
    );
  let init: ReturnType<typeof start> | undefined;

  /** Ends every process at once, as a power cut does. */
  async function powerOff() {
    init?.stdin.end();
    await init;
  }

  async function powerOn() {
    await powerOff();
    init = start();
    const { stderr } = (await Promise.race([once(init.stdout, 'data'), init])) as { stderr?: string };
    if (stderr !== undefined) throw new Error(`This needs user namespaces and Linux 6.7 or later: ${stderr}`);
  }

  /** The command line of this machine that runs `words` inside, with only these variables. */
  function inside(words: string[], env: Record<string, string> = {}): [string, string[]] {
    const namespaces = [`-t${init?.pid}`, '-U', '-m', '-n', `--pid=/proc/${init?.pid}/ns/pid_for_children`];
    const variables = Object.entries({ PATH: '/system/bin', ...env }).map((pair) => pair.join('='));
    const enter = [programs.toybox, 'chroot', root, '/system/bin/env', '-i', ...variables];
    return [programs.nsenter, [...namespaces, '--preserve-credentials', ...enter, ...words]];
  }

  /** Runs a program inside, as root. It never rejects. */
  const exec = (words: string[], { env = {}, input = '' }: { env?: Record<string, string>; input?: string } = {}) =>
    execa(...inside(words, env), { input, reject: false, stripFinalNewline: false });

  if (phone) leadTo(phone);
  else fs.writeFileSync(path('system/bridge.conf'), '');
  await powerOn();
  return {
    /** Where a path of the root lies on this machine. */
    path,
    leadTo,
    powerOn,
    inside,
    exec,
    async remove() {
      await powerOff();
      relay.close();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
