import { buildProduct } from '../build/product.ts';
import { runScript } from '../setup/report.ts';

await runScript(async () => {
  await buildProduct();
  await import(new URL('../bench/main.ts', import.meta.url).href);
});
