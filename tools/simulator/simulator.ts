import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { frameworkVersion, javaFor, robolectricDependencyDir } from '../build/android.ts';
import { filesUnder } from '../build/cache.ts';
import { buildModule } from '../build/maven.ts';
import { sampleApks } from '../build/sample-apps.ts';
import { cacheDir } from '../setup/paths.ts';
import { ToolError } from '../setup/report.ts';
import { apiLevelOf, DEFAULT_PROFILE } from './profiles.ts';

export const ADB_STATES = ['device', 'unauthorized', 'offline'] as const;

export interface SimulatorOptions {
  /** By default a free one. */
  port?: number;
  profile?: string;
  /** Installed beside ApiDemos and the sample apps. */
  apks?: string[];
  /** System properties, as `getprop` shows them. */
  props?: Record<string, string>;
  /** The state in which `adb devices` shows the phone. */
  adbState?: (typeof ADB_STATES)[number];
}

export interface Simulator {
  /** What `adb connect` takes, and then the phone's serial. */
  address: string;
  /** Holds all of the phone's files, and is removed when it ends. */
  home: string;
  /** Resolves once the phone has ended, for whatever reason. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

const CACHE = join(cacheDir, 'simulator');

const JVM_FLAGS = [
  ...['java.io', 'java.lang', 'jdk.internal.access'].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
  '--enable-native-access=ALL-UNNAMED',
  // Classes translated from dex have no stack map frames, and may name classes that this Android lacks.
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
  // Phones are booted often and share few cores: the optimising compiler and a parallel collector only slow them.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-Xms256m',
  '-Xmx2g',
  '-XX:-UsePerfData',
  '-Djava.awt.headless=true',
  '-Dfile.encoding=UTF-8',
];

/** Builds or fetches what the profile needs, and returns the command that boots it in a given folder. */
async function prepare({ port = 0, profile = DEFAULT_PROFILE, apks = [], props = {}, adbState }: SimulatorOptions) {
  const level = apiLevelOf(profile);
  const missing = apks.find((apk) => !existsSync(apk));
  if (missing) throw new ToolError(`There is no file ${resolve(missing)}. Give --apk the path of an APK.`);
  const java = await javaFor(level);
  const classPath = await buildModule('tools/simulator');
  const frameworks = filesUnder(await robolectricDependencyDir(level));
  const framework = frameworks.find((file) => file.includes(frameworkVersion(level)) && file.endsWith('.jar'));
  const installed = [...(await sampleApks()), ...apks];
  const args = (home: string) => [
    ...JVM_FLAGS,
    `-Djava.io.tmpdir=${join(home, 'tmp')}`,
    `-Dsim.cache=${CACHE}`,
    `-Dsim.adb=${adbState ?? 'device'}`,
    ...Object.entries(props).map(([name, value]) => `-Dsim.prop.${name}=${value}`),
    `--class-path=${classPath.join(delimiter)}`,
    'dev.offstage.sim.boot.Main',
    ...[`--port=${port}`, `--profile=${profile}`, `--home=${home}`, `--framework=${framework}`],
    ...installed.map((apk) => `--apk=${resolve(apk)}`),
  ];
  return { java, args };
}

function makeHome(): string {
  const home = mkdtempSync(join(realpathSync(tmpdir()), 'offstage-phone-'));
  const assets = join(CACHE, 'native-assets');
  for (const folder of [join(home, 'tmp'), assets]) mkdirSync(folder, { recursive: true });
  // Robolectric unpacks its fonts and ICU data here, under a lock, unless an earlier boot already has.
  symlinkSync(assets, join(home, 'tmp/robolectric-nativeruntime-assets'), 'junction');
  return home;
}

/** Boots a simulated phone and resolves once adb can connect to it. It ends when this process does. */
export async function startSimulator(options: SimulatorOptions = {}): Promise<Simulator> {
  const { java, args } = await prepare(options);
  const home = makeHome();
  // The JVM ends when its input does, which covers every way in which this process can die.
  const jvm = spawn(java, args(home), { cwd: home, stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(jvm, 'exit').then(() => rmSync(home, { recursive: true, force: true }));
  const ready = new Promise<string>((announce) => {
    createInterface(jvm.stdout).on('line', (line) => {
      const address = /^ready on (\S+)$/.exec(line)?.[1];
      if (address) announce(address);
      else console.error(line);
    });
  });
  const address = await Promise.race([ready, ended]);
  if (!address) throw new ToolError('The simulator ended before it was ready. Its reason is printed above.');
  return {
    address,
    home,
    ended,
    stop() {
      jvm.kill('SIGKILL');
      return ended;
    },
  };
}
