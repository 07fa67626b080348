import { buildProduct } from '../build/product.ts';
import { progress, runScript } from '../setup/report.ts';

await runScript(async () => progress(`built ${await buildProduct()}`));
