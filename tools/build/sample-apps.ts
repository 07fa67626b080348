import { join } from 'node:path';
import { root } from '../setup/paths.ts';

/** The APKs that the simulator installs by default: our samples, then Google's ApiDemos. */
export async function sampleApks(): Promise<string[]> {
  return [join(root, 'node_modules/android-apidemos/apks/ApiDemos-debug.apk')];
}
