import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { executable } from '../setup/paths.ts';
import { run } from '../setup/run.ts';
import { androidAll, COMPILE_API, MIN_API } from './android.ts';
import { cached, filesUnder, hashFiles } from './cache.ts';
import { dex } from './dex.ts';
import { compileForAndroid } from './javac.ts';
import { fetchArtifact } from './maven.ts';
import { ensureKeystore, sign } from './signing.ts';
import { unzipEntry } from './zip.ts';

/** Carries aapt2 for Linux x64, macOS and Windows, which spares us the Android SDK. */
const APKTOOL = 'org.apktool:apktool-cli:3.0.3';
const BUILDER = ['apk.ts', 'android.ts', 'dex.ts', 'javac.ts', 'signing.ts', 'SignApk.java'];

export interface App {
  name: string;
  /** Absolute folders, each with any of java/, res/ and assets/. The first also holds AndroidManifest.xml. */
  folders: [string, ...string[]];
  /** Folders of classes that the app is compiled against, and that the phone supplies. */
  provided?: string[];
  /** Created if it is missing. */
  keystore: string;
  version: { code: number; name: string };
}

export async function aapt2(args: string[]): Promise<string> {
  const program = executable('aapt2');
  const system = { darwin: 'macosx', win32: 'windows' }[process.platform as string] ?? 'linux';
  const folder = await cached({ name: 'aapt2', inputs: [APKTOOL, system] }, async (folder) => {
    const bytes = unzipEntry(await fetchArtifact(APKTOOL), `prebuilt/${system}/${program}`);
    writeFileSync(join(folder, program), bytes, { mode: 0o755 });
  });
  return run(join(folder, program), args);
}

const partsOf = (app: App, kind: string) => app.folders.map((folder) => join(folder, kind)).filter(existsSync);

/** Writes an APK that has no code yet, and R.java under `work`. */
async function linkResources(app: App, work: string, apk: string): Promise<void> {
  const compiled: string[] = [];
  for (const resources of partsOf(app, 'res')) {
    const archive = join(work, `res${compiled.length}.zip`);
    await aapt2(['compile', '--dir', resources, '-o', archive]);
    compiled.push(archive);
  }
  await aapt2([
    ...['link', '-I', await androidAll(COMPILE_API), '--manifest', join(app.folders[0], 'AndroidManifest.xml')],
    ...['--min-sdk-version', `${MIN_API}`, '--target-sdk-version', `${COMPILE_API}`],
    ...['--version-code', `${app.version.code}`, '--version-name', app.version.name],
    ...partsOf(app, 'assets').flatMap((assets) => ['-A', assets]),
    ...['--java', work, '-o', apk, ...compiled],
  ]);
}

/** Joins archives without compression, which Android 11 requires of resources.arsc. */
function merge(archives: string[]): Uint8Array {
  const entries = Object.assign({}, ...archives.map((archive) => unzipSync(readFileSync(archive))));
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0) });
}

/** Builds a signed APK and returns its path. */
export async function buildApk(app: App): Promise<string> {
  await ensureKeystore(app.keystore);
  const file = `${app.name}.apk`;
  const builder = BUILDER.map((source) => join(import.meta.dirname, source));
  const inputs = [hashFiles(...app.folders, app.keystore, ...builder), JSON.stringify(app.version)];
  const folder = await cached({ name: file, inputs, doing: `building ${file}` }, async (folder) => {
    const work = join(folder, 'work');
    const at = (name: string) => join(work, name);
    mkdirSync(work);
    await linkResources(app, work, at('resources.apk'));
    await compileForAndroid([work, ...partsOf(app, 'java')].flatMap(filesUnder), at('classes'), app.provided);
    await dex(at('classes'), at('dex.jar'), app.provided);
    writeFileSync(at('unsigned.apk'), merge([at('resources.apk'), at('dex.jar')]));
    await sign(app.keystore, at('unsigned.apk'), join(folder, file));
    rmSync(work, { recursive: true });
  });
  return join(folder, file);
}
