import { checkApi } from '../api-check/check.ts';
import { progress, runScript } from '../setup/report.ts';

await runScript(async () => {
  await checkApi();
  progress('the daemon, the companion app and its hooks use nothing that an API level lacks');
});
