import { format } from '../lint/lint.ts';
import { runScript } from '../setup/report.ts';

await runScript(() => format(process.argv.slice(2)));
