import { join } from 'node:path';
import { cacheDir, root } from '../setup/paths.ts';
import { buildApk } from './apk.ts';

const SAMPLES = ['form', 'feed', 'sketch', 'motion', 'awkward', 'settings'] as const;
const HOME = join(root, 'tools/sample-apps');

export const apiDemosApk = join(root, 'node_modules/android-apidemos/apks/ApiDemos-debug.apk');

export function sampleApk(name: (typeof SAMPLES)[number]): Promise<string> {
  return buildApk({
    name,
    folders: [join(HOME, name), join(HOME, 'common')],
    keystore: join(cacheDir, 'keys/samples.p12'),
    version: { code: 1, name: '1.0' },
  });
}

/** The APKs that the simulator installs by default: our samples, then Google's ApiDemos. */
export async function sampleApks(): Promise<string[]> {
  return [...(await Promise.all(SAMPLES.map(sampleApk))), apiDemosApk];
}
