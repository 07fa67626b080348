import { copyFileSync, mkdirSync } from 'node:fs';
import { readState } from '../../packages/gateway/src/state-files.ts';
import { until } from './adb-server.ts';
import { type AndroidRoot, BOOTCLASSPATH } from './android-root.ts';

export const MODULE = '/data/adb/modules/offstage';
export const STATE = '/data/adb/offstage';

const MANAGERS = {
  // Without a metamodule, it mounts nothing.
  KernelSU: { bin: '/data/adb/ksu/bin', boot: { BOOTCLASSPATH } },
  // Its scripts get no class path here, so that the gateway has to find zygote's.
  Magisk: { bin: '/debug_ramdisk', boot: { MOUNTS: '1' } },
};

export type RootManager = ReturnType<typeof rootManager>;

/** Installs and boots modules in an Android-like root. */
export function rootManager(root: AndroidRoot, name: keyof typeof MANAGERS) {
  const manager = MANAGERS[name];
  const PATH = `/system/bin:${manager.bin}`;
  if (name === 'KernelSU') mkdirSync(root.path(manager.bin), { recursive: true });

  const script = (words: string[], env = {}) =>
    root.exec(['/data/adb/busybox', 'sh', ...words], { env: { PATH, ASH_STANDALONE: '1', ...env } });

  /** Runs a command line in a root shell. It never rejects. */
  const su = (line: string, ...args: string[]) => root.exec(['sh', '-c', line, 'sh', ...args], { env: { PATH } });

  const tryVd = (args: (string | number)[], input?: string) =>
    root.exec(['vd', ...args.map(String)], { env: { PATH }, input });

  /** The text of a file of the root, or '' if there is none. */
  const read = (file: string) => readState(root.path(file)) ?? '';
  const log = () => read(`${STATE}/gateway.log`);

  /** Switches off and on, and runs the modules' scripts. Android is still booting. */
  async function beginBoot() {
    await root.powerOn();
    // An app has taken zygote's name, and comes first in /proc.
    const named = (classPath: string) => `BOOTCLASSPATH=${classPath} exec -a zygote64 sh -c 'sleep 9999; :'`;
    await su(
      `exec >/dev/null 2>&1; sh -c "$1 & wait" & until pgrep -f '^zygote64'; do :; done; sh -c "$2" &`,
      named('/data/app/evil.jar'),
      named(BOOTCLASSPATH),
    );
    const { exitCode, stderr } = await script(['/data/adb/boot.sh'], manager.boot);
    if (exitCode !== 0 || stderr) throw new Error(`The boot scripts failed: ${stderr}`);
  }

  const completeBoot = () => su('touch /dev/booted');

  /** Does something, and waits until the service's log has gained this text. */
  async function untilLogged(text: string, work: () => Promise<unknown>) {
    const count = () => log().split(text).length;
    const before = count();
    await work();
    await until(`the log says "${text}"`, () => count() > before).catch((error) => {
      throw new Error(`${error.message}:\n${log()}`);
    });
  }

  return {
    PATH,
    su,
    tryVd,
    read,
    log,
    script,
    beginBoot,
    completeBoot,
    untilLogged,
    reboot: () => untilLogged('is listening', () => beginBoot().then(completeBoot)),
    install(zip: string, phone = {}) {
      copyFileSync(zip, root.path('/data/local/tmp/module.zip'));
      const env = { ARCH: 'arm64', API: '35', BOOTMODE: 'true', ...phone };
      return script(['/data/adb/install.sh', '/data/local/tmp/module.zip'], env);
    },
    /** Runs the installed `vd`, which must succeed, and returns what it printed. */
    async vd(...args: (string | number)[]) {
      const { exitCode, stdout, stderr } = await tryVd(args);
      if (exitCode !== 0) throw new Error(`vd ${args.join(' ')} exited with ${exitCode}: ${stderr}${stdout}\n${log()}`);
      return stdout.trimEnd();
    },
  };
}
