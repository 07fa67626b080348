import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureJdk } from '../setup/jdk.ts';
import { exclusively } from '../setup/lock.ts';
import { run } from '../setup/run.ts';
import { runJava } from './java.ts';
import { fetchArtifact } from './maven.ts';

const APKSIG = 'com.android.tools.build:apksig:9.5.3';
/** The format demands a password. What protects the key is its folder's mode. */
const PASSWORD = 'offstage';

/** Makes a signing key at this path, unless one is there: Android takes an update only from the same key. */
export function ensureKeystore(file: string): Promise<void> {
  return exclusively('keystore', async () => {
    if (existsSync(file)) return;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    await run((await ensureJdk()).tool('keytool'), [
      ...['-genkeypair', '-keystore', file, '-storepass', PASSWORD, '-alias', 'offstage', '-dname', 'CN=Offstage'],
      ...['-keyalg', 'RSA', '-keysize', '2048', '-validity', '20000'],
    ]);
  });
}

export async function sign(keystore: string, unsigned: string, signed: string): Promise<void> {
  const program = join(import.meta.dirname, 'SignApk.java');
  await runJava([await fetchArtifact(APKSIG)], [program, keystore, PASSWORD, unsigned, signed]);
}
