import { checkDaemonApi } from '../api-check/check.ts';
import { progress, runScript } from '../setup/report.ts';

await runScript(async () => {
  await checkDaemonApi();
  progress('the daemon uses nothing that an API level lacks');
});
