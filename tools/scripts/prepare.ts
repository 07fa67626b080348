import { buildProduct } from '../build/product.ts';
import { runScript } from '../setup/report.ts';

await runScript(async () => {
  await buildProduct();
});
