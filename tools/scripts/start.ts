import { buildProduct } from '../build/product.ts';
import { ensureAdb } from '../setup/adb.ts';
import { runScript } from '../setup/report.ts';
import { serve } from '../start/serve.ts';

await runScript(async () => {
  const programs = { adb: await ensureAdb(), vd: await buildProduct() };
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  const exitCode = await serve(programs, process.argv.slice(2), stop.signal).catch((error) => {
    if (stop.signal.aborted) return 0;
    throw error;
  });
  // Also ends a download or a boot that was interrupted.
  process.exit(exitCode);
});
