import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { distDir, root } from '../setup/paths.ts';
import { bundleInto } from './bundle.ts';
import { cached, hashFiles, publish } from './cache.ts';
import { companionApk } from './companion.ts';
import { dex } from './dex.ts';
import { buildModule, moduleHash } from './maven.ts';

const DAEMON = 'packages/daemon-java';
const DEX = 'daemon.dex.jar';

/** Returns the path of dist/daemon.dex.jar. */
export async function buildDaemon(): Promise<string> {
  const inputs = [moduleHash(DAEMON), hashFiles('tools/build/dex.ts', 'tools/build/android.ts')];
  const folder = await cached({ name: 'daemon-dex', inputs, doing: `building ${DEX}` }, async (folder) => {
    const [classes = ''] = await buildModule(DAEMON);
    await dex(classes, join(folder, DEX));
  });
  return publish(join(folder, DEX), distDir);
}

function bundles(): Promise<string> {
  const sources = globSync('packages/*/{src,package.json,pom.xml}', { cwd: root }).sort();
  const buildId = hashFiles(...sources, 'package.json', 'pnpm-lock.yaml', 'pom.xml', 'tools/build');
  const step = { name: 'bundles', inputs: [buildId], doing: 'bundling vd and the gateway' };
  return cached(step, (folder) => bundleInto(folder, buildId));
}

/** The files inside the shipped JavaScript, relative to the checkout. */
export async function bundledFiles(): Promise<string[]> {
  return JSON.parse(readFileSync(join(await bundles(), 'inputs.json'), 'utf8'));
}

/** Brings dist/ up to date, and returns the path of `vd`. */
export async function buildProduct(): Promise<string> {
  const [folder, apk] = await Promise.all([bundles(), companionApk(), buildDaemon()]);
  publish(apk, distDir);
  for (const name of ['gateway.cjs', 'ocr.cjs']) publish(join(folder, name), distDir);
  return publish(join(folder, 'vd.cjs'), distDir);
}
