import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { checkApi } from '../api-check/check.ts';
import { peerPython } from '../bench/peer/python.ts';
import { javaFor, robolectricDependencyDir } from '../build/android.ts';
import { checkGenerated } from '../build/generated.ts';
import { buildModule } from '../build/maven.ts';
import { buildRootModule } from '../build/module/module.ts';
import { buildProduct } from '../build/product.ts';
import { sampleApks } from '../build/sample-apps.ts';
import { ensureDsh } from '../dsh/install.ts';
import { type Check, runChecks, type Tally } from '../lint/check.ts';
import { lintChecks } from '../lint/lint.ts';
import { ensureAdb } from '../setup/adb.ts';
import { ensureRootPrograms } from '../setup/android-root.ts';
import { ensureChromium } from '../setup/chromium.ts';
import { root } from '../setup/paths.ts';
import { runScript } from '../setup/report.ts';
import { run } from '../setup/run.ts';
import { canRunWine, ensureWindowsNode } from '../setup/wine.ts';
import { apiLevelOf, DEFAULT_PROFILE, PROFILES } from '../simulator/profiles.ts';

const build: Check = { name: 'build', run: buildProduct };

/** Done before vitest starts, so that no download or build counts against a test's time. */
const simulators = (profiles: string[]): Check => ({
  name: 'simulator set-up',
  async run() {
    await ensureAdb();
    await buildModule('tools/simulator');
    await sampleApks();
    for (const level of profiles.map(apiLevelOf)) await Promise.all([javaFor(level), robolectricDependencyDir(level)]);
  },
});

/** Its tests need Linux's namespaces. */
const rootModule: Check[] =
  process.platform === 'linux' ? [{ name: 'root module', run: () => ensureRootPrograms().then(buildRootModule) }] : [];

const wine: Check[] = canRunWine ? [{ name: 'Wine set-up', run: ensureWindowsNode }] : [];

async function wholeProject(): Promise<Check[]> {
  return [
    ...(await lintChecks([])),
    { name: 'types', run: () => run('tsc', []) },
    { name: 'browser types', run: () => run('tsc', ['-p', 'tsconfig.browser.json']) },
    { name: 'Chromium set-up', run: ensureChromium },
    build,
    { name: 'API check', run: checkApi },
    { name: 'generated pages', run: checkGenerated },
    simulators(PROFILES),
    { name: 'uiautomator2 set-up', run: peerPython },
    ...rootModule,
    ...wine,
    { name: 'DeepSeek Harness set-up', run: ensureDsh },
  ];
}

/** Only what the chosen tests need, so that a unit test starts at once. */
async function neededBy(filters: string[]): Promise<Check[]> {
  const files = await run('vitest', ['list', '--filesOnly', ...filters]);
  const simulator = simulators([DEFAULT_PROFILE]);
  if (/^tests[\\/]/m.test(files)) return [build, simulator];
  return /^tools[\\/]simulator/m.test(files) ? [simulator] : [];
}

async function vitest(filters: string[]): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'offstage-test-'));
  const file = join(folder, 'report.json');
  const args = ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${file}`, ...filters];
  const result = await execa('vitest', args, { cwd: root, stdio: 'inherit', reject: false });
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  rmSync(folder, { recursive: true });
  // A file that does not load, a failed hook or an unhandled error fails the run without failing a test.
  return { passed: report.numPassedTests ?? 0, failed: report.numFailedTests || Number(result.failed) };
}

await runScript(async () => {
  const filters = process.argv.slice(2);
  const checks = await runChecks(filters.length ? await neededBy(filters) : await wholeProject());
  const tests = await vitest(filters);
  const failed = checks.failed + tests.failed;
  console.log(`${tests.passed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
});
