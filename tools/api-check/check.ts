import { API_LEVELS, androidAll } from '../build/android.ts';
import { runJava } from '../build/java.ts';
import { buildModule, fetchArtifact } from '../build/maven.ts';
import { buildDaemon } from '../build/product.ts';
import { ToolError } from '../setup/report.ts';

/** Only its list of java.* is used. That ends at API 35, so anything newer counts as missing. */
const API_LIST = 'com.android.tools:r8:8.5.35';

/** One line for each thing that the program would reach on some API level and not find there. */
export async function apiProblems(dexJar: string, mainClass: string): Promise<string[]> {
  const frameworks = await Promise.all(API_LEVELS.map(async (level) => `${level}=${await androidAll(level)}`));
  const program = ['dev.offstage.apicheck.ApiCheck', dexJar, mainClass, await fetchArtifact(API_LIST), ...frameworks];
  const output = await runJava(await buildModule('tools/api-check'), program);
  return output.split(/\r?\n/).filter((line) => line.startsWith('API '));
}

export async function checkDaemonApi(): Promise<void> {
  const problems = await apiProblems(await buildDaemon(), 'dev.offstage.daemon.Main');
  if (problems.length) throw new ToolError(problems.join('\n'));
}
