import { homedir } from 'node:os';
import { join } from 'node:path';
import { root } from '../setup/paths.ts';
import { buildApk } from './apk.ts';
import { cached, filesUnder, hashFiles } from './cache.ts';
import { compileForAndroid } from './javac.ts';
import { VERSION } from './version.ts';

export const COMPANION_HOME = join(root, 'packages/hook-apk');

/** Outside the checkout, so that a fresh clone can still update the app that an earlier one installed. */
const keystore = () => process.env.OFFSTAGE_KEYSTORE || join(homedir(), '.offstage-keys', 'companion.p12');

/** The folder of Xposed's compiled declarations. */
export function xposedApi(): Promise<string> {
  const sources = join(COMPANION_HOME, 'xposed-api');
  const step = { name: 'xposed-api', inputs: [hashFiles(sources)] };
  return cached(step, (folder) => compileForAndroid(filesUnder(sources), folder));
}

/** The path of the signed companion app. */
export async function companionApk(): Promise<string> {
  return buildApk({
    name: 'companion',
    folders: [COMPANION_HOME],
    provided: [await xposedApi()],
    keystore: keystore(),
    version: VERSION,
  });
}
