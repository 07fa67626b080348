import { runChecks } from '../lint/check.ts';
import { lintChecks } from '../lint/lint.ts';
import { runScript } from '../setup/report.ts';

await runScript(async () => {
  const { failed } = await runChecks(await lintChecks(process.argv.slice(2)));
  process.exitCode = failed ? 1 : 0;
});
