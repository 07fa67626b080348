import { findAdb } from '../../packages/gateway/src/phone/adb/find-adb.ts';
import { ensure } from './install.ts';
import { ToolError } from './report.ts';

export async function ensureAdb(): Promise<string> {
  if (process.env.ADB && !findAdb())
    throw new ToolError(`ADB is ${process.env.ADB}, which is no program. Correct it or unset it.`);
  return ensure({
    what: 'adb',
    find: findAdb,
    packages: {
      'apt-get': 'adb',
      dnf: 'android-tools',
      pacman: 'android-tools',
      brew: 'android-platform-tools',
      scoop: 'adb',
    },
    byHand: "Install Android's platform tools, and put adb on PATH or its path in ADB.",
  });
}
