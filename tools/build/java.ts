import { delimiter } from 'node:path';
import { ensureJdk } from '../setup/jdk.ts';
import { run } from '../setup/run.ts';

/** These tools run for seconds, too short for the optimising compiler or a parallel collector to pay. */
export const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Dfile.encoding=UTF-8'];

/** Runs a Java program and returns its output. `args` holds any JVM options, the main class and its arguments. */
export async function runJava(classPath: string[], args: string[]): Promise<string> {
  const jdk = await ensureJdk();
  return run(jdk.tool('java'), [...QUICK_JVM, '-cp', classPath.join(delimiter), ...args]);
}
