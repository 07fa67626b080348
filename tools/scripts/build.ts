import { updateGenerated } from '../build/generated.ts';
import { buildPlugin } from '../build/plugin.ts';
import { buildProduct } from '../build/product.ts';
import { progress, runScript } from '../setup/report.ts';

await runScript(async () => {
  const vd = await buildProduct();
  await updateGenerated();
  progress(`built ${vd} and ${await buildPlugin()}`);
});
