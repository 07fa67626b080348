import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { readState } from '../../packages/gateway/src/state-files.ts';
import { sampleApks } from '../../tools/build/sample-apps.ts';
import type { AdbServer } from './adb-server.ts';
import { signal } from './signal.ts';

/** Scripts that stand in for `emulator` and `gradlew`, since neither can run where there is no Android SDK. */

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

function writeProgram(file: string, settings: object): void {
  const source = new URL(`../fixtures/sdk/${basename(file)}.ts`, import.meta.url).href;
  const call = `import(${JSON.stringify(source)}).then(({ run }) => run(${JSON.stringify(settings)}));`;
  write(file, `#!${process.execPath}\n${call}\n`);
}

export const sampleApk = async (name: string) =>
  (await sampleApks()).find((file) => basename(file) === `${name}.apk`) as string;

/** An SDK whose AVD `Pixel_8` is a simulated phone, and whose AVD `Broken` fails. Give `env` to the gateway. */
export function fakeSdk(adb: AdbServer) {
  const folder = mkdtempSync(join(tmpdir(), 'offstage-sdk-'));
  writeProgram(join(folder, 'emulator', 'emulator'), { folder, adbPort: adb.port, owner: process.pid });
  return {
    env: { ANDROID_HOME: folder },
    stop() {
      const pid = Number(readState(join(folder, 'pid')));
      if (pid) signal(pid, 'SIGTERM');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A Gradle project. `app` builds the form sample as debug and the feed as freeDebug; `demo` builds the sketch. */
export async function fakeProject() {
  const folder = mkdtempSync(join(tmpdir(), 'offstage project-'));
  write(join(folder, 'settings.gradle.kts'), 'include(":app", ":demo")\ninclude(":lib")\n');
  write(join(folder, 'app/build.gradle.kts'), 'plugins { id("com.android.application") }\n');
  write(join(folder, 'demo/build.gradle.kts'), 'plugins { alias(libs.plugins.android.application) }\n');
  write(join(folder, 'lib/build.gradle.kts'), 'plugins { id("com.android.library") }\n');
  const apks = {
    'app:Debug': await sampleApk('form'),
    'app:FreeDebug': await sampleApk('feed'),
    'demo:Debug': await sampleApk('sketch'),
  };
  writeProgram(join(folder, 'gradlew'), { apks });
  return { folder, stop: () => rmSync(folder, { recursive: true, force: true }) };
}
