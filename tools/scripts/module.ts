import { buildRootModule } from '../build/module/module.ts';
import { progress, runScript } from '../setup/report.ts';

await runScript(async () => progress(`built ${await buildRootModule()}`));
