import { delimiter } from 'node:path';
import { ensureJdk } from '../setup/jdk.ts';
import { run } from '../setup/run.ts';
import { androidAll, COMPILE_API } from './android.ts';
import { QUICK_JVM } from './java.ts';

/** Compiles the Java sources among `files` against the framework, hidden APIs included. */
export async function compileForAndroid(files: string[], classes: string, provided: string[] = []): Promise<void> {
  await run((await ensureJdk()).tool('javac'), [
    ...QUICK_JVM.map((option) => `-J${option}`),
    ...['--release', '17', '-encoding', 'UTF-8', '-proc:none', '-nowarn'],
    ...['-cp', [await androidAll(COMPILE_API), ...provided].join(delimiter), '-d', classes],
    ...files.filter((file) => file.endsWith('.java')),
  ]);
}
