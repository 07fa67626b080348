import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_LEVELS, androidAll } from '../build/android.ts';
import { COMPANION_HOME, companionApk, xposedApi } from '../build/companion.ts';
import { runJava } from '../build/java.ts';
import { buildModule, fetchArtifact } from '../build/maven.ts';
import { buildDaemon } from '../build/product.ts';
import { ToolError } from '../setup/report.ts';

/** Only its list of java.* is used. That ends at API 35, so anything newer counts as missing. */
const API_LIST = 'com.android.tools:r8:8.5.35';

/** One line for each thing that the program would reach on some API level and not find there. */
export async function apiProblems(dexJar: string, entries: string, xposed?: string): Promise<string[]> {
  const frameworks = await Promise.all(API_LEVELS.map(async (level) => `${level}=${await androidAll(level)}`));
  const program = ['dev.offstage.apicheck.ApiCheck', dexJar, entries, await fetchArtifact(API_LIST), ...frameworks];
  const output = await runJava(await buildModule('tools/api-check'), [
    ...(xposed ? [`-Dxposed=${xposed}`] : []),
    ...program,
  ]);
  return output.split(/\r?\n/).filter((line) => line.startsWith('API '));
}

/** The app from each component in its manifest, and the hooks from the class that LSPosed loads. */
async function companionProblems(): Promise<string[]> {
  const read = (file: string) => readFileSync(join(COMPANION_HOME, file), 'utf8');
  const names = read('AndroidManifest.xml').matchAll(/android:name="(\.[\w.]+)"/g);
  const components = Array.from(names, ([, name]) => `dev.offstage.companion${name}`);
  const entries = [...components, read('assets/xposed_init').trim()];
  return apiProblems(await companionApk(), entries.join(), await xposedApi());
}

export async function checkApi(): Promise<void> {
  const problems = [
    ...(await apiProblems(await buildDaemon(), 'dev.offstage.daemon.Main')),
    ...(await companionProblems()),
  ];
  if (problems.length) throw new ToolError(problems.join('\n'));
}
