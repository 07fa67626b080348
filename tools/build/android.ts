import { dirname } from 'node:path';
import { ensureJdk } from '../setup/jdk.ts';
import { ToolError } from '../setup/report.ts';
import { fetchArtifact } from './maven.ts';

/** Robolectric's builds of the whole framework, hidden APIs included, by API level. */
const FRAMEWORKS: Record<number, string> = {
  30: '11-robolectric-6757853',
  31: '12-robolectric-7732740',
  32: '12.1-robolectric-8229987',
  33: '13-robolectric-9030017',
  34: '14-robolectric-10818077',
  35: '15-robolectric-14663667-2',
  36: '16-robolectric-13921718-2',
  37: '17-robolectric-16653203',
};
/** The revision of the pre-instrumented jars that our Robolectric version asks for. */
const INSTRUMENTATION = 'i7';

export const API_LEVELS = Object.keys(FRAMEWORKS).map(Number);
export const MIN_API = Math.min(...API_LEVELS);
/** The same as `android.version` in the root pom. */
export const COMPILE_API = 35;

export function frameworkVersion(level: number): string {
  const version = FRAMEWORKS[level];
  if (!version) throw new ToolError(`API level ${level} is not supported. Choose from ${API_LEVELS.join(', ')}.`);
  return version;
}

export async function androidAll(level: number): Promise<string> {
  return fetchArtifact(`org.robolectric:android-all:${frameworkVersion(level)}`);
}

/** The folder to give Robolectric as `robolectric.dependency.dir`, so that it can run this level offline. */
export async function robolectricDependencyDir(level: number): Promise<string> {
  const version = `${frameworkVersion(level)}-${INSTRUMENTATION}`;
  return dirname(await fetchArtifact(`org.robolectric:android-all-instrumented:${version}`));
}

/** A `java` that can load this level's framework classes. */
export async function javaFor(level: number): Promise<string> {
  return (await ensureJdk(level >= 36 ? 21 : 17)).tool('java');
}
