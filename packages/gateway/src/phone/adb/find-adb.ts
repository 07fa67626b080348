import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

/** Where Android's SDK may be. */
export function sdkFolders(): string[] {
  const { ANDROID_HOME, ANDROID_SDK_ROOT, LOCALAPPDATA } = process.env;
  return [
    ANDROID_HOME,
    ANDROID_SDK_ROOT,
    join(homedir(), 'Android', 'Sdk'),
    join(homedir(), 'Library', 'Android', 'sdk'),
    LOCALAPPDATA && join(LOCALAPPDATA, 'Android', 'Sdk'),
  ].flatMap((sdk) => sdk || []);
}

/** adb's path: from ADB if that is set, else from PATH, else from the usual SDK folders. */
export function findAdb(): string | undefined {
  const { ADB } = process.env;
  const inSdks = sdkFolders().map((sdk) => join(sdk, 'platform-tools', 'adb'));
  // MCP clients often start us with a bare PATH.
  const candidates = ADB ? [ADB] : ['adb', ...inSdks, '/opt/homebrew/bin/adb', '/usr/local/bin/adb'];
  for (const candidate of candidates) {
    const found = which.sync(candidate, { nothrow: true });
    if (found) return found;
  }
  return undefined;
}
