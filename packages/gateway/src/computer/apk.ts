import { readFile, stat } from 'node:fs/promises';
import { OffstageError } from '../errors.ts';

const MAX_APK_BYTES = 1 << 30;

/** The package name is read here, so that the owner's limits are checked before anything reaches the phone. */
export async function readApk(path: string): Promise<{ bytes: Buffer; package: string }> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new OffstageError('unreadable_file', `There is no file ${path}.`, 'Check the path.');
  if (file.size > MAX_APK_BYTES) throw new OffstageError('too_large', `${path} is over 1 GiB.`, 'Use `adb install`.');
  const { default: ApkReader } = await import('@devicefarmer/adbkit-apkreader');
  try {
    const manifest = await (await ApkReader.open(path)).readManifest();
    if (!manifest.package) throw new Error('its manifest names no package');
    return { bytes: await readFile(path), package: manifest.package };
  } catch (error) {
    throw new OffstageError(
      'bad_apk',
      `${path} cannot be read as an APK: ${(error as Error).message}.`,
      'Build it again. For an .aab or a split app, build a universal APK.',
    );
  }
}
