import { OffstageError } from '../../errors.ts';
import type { Phone } from '../phone.ts';
import { reasonIn, Shell } from '../shell-line.ts';

export const INSTALL_MS = 300_000;

const UNINSTALL = 'uninstall the app first, which deletes its data';
const HINTS: [code: RegExp, hint: string][] = [
  [
    /UPDATE_INCOMPATIBLE|INCONSISTENT_CERT/,
    `The installed app has another signature: sign with its key, or ${UNINSTALL}.`,
  ],
  [
    /VERSION_DOWNGRADE/,
    `A newer version is installed: raise versionCode, pass \`downgrade\` for a debug build, or ${UNINSTALL}.`,
  ],
  [/INSUFFICIENT_STORAGE/, 'The phone is full: free some storage.'],
  [/OLDER_SDK/, "The app's minSdk is above this phone's API level: lower it, or use a newer phone."],
  [/DEPRECATED_SDK_VERSION/, "The app's targetSdk is too old for this Android: raise it."],
  [/NO_MATCHING_ABIS/, "The APK has no native libraries for this phone's processor: build for its ABI."],
  [/MISSING_SPLIT/, 'This is one part of a split app: build a universal APK.'],
  [
    /MISSING_SHARED_LIBRARY/,
    'The phone lacks a library that the manifest requires: make it optional, or use another phone.',
  ],
  [
    /USER_RESTRICTED|ABORTED/,
    'The phone or its owner said no: turn on "Install via USB" in the developer options, and accept the prompt.',
  ],
  [/VERIFICATION_/, 'Play Protect stopped it: accept its prompt, or turn off "Verify apps over USB".'],
  [/CONFLICTING_PROVIDER/, 'Another app has the same provider authority: change it, or uninstall that app.'],
  [/DUPLICATE_PERMISSION/, 'Another app declares the same permission: rename it, or uninstall that app.'],
  [/SHARED_USER_INCOMPATIBLE/, 'The apps with this sharedUserId have another signature: sign with their key.'],
  [/NO_CERTIFICATES/, 'The APK is unsigned, or was changed after signing: sign it, or build a debug variant.'],
  [
    /MANIFEST_MALFORMED/,
    'Mend the manifest. From Android 12, a component with an intent filter needs android:exported.',
  ],
  [/INVALID_APK|PARSE_FAILED/, 'The file is damaged, or is no APK: build it again.'],
];

export interface InstallOptions {
  signal?: AbortSignal;
  /** Grant every runtime permission that it asks for. */
  grant?: boolean;
  downgrade?: boolean;
}

/** Installs or replaces an app. The APK goes through standard input, so no copy is left on the phone. */
export async function installApk(
  { transport }: Pick<Phone, 'transport'>,
  apk: Buffer,
  { signal, grant, downgrade }: InstallOptions = {},
): Promise<void> {
  // -t, because Android Studio marks its builds as test-only.
  const flags = ['-r', '-t', ...(grant ? ['-g'] : []), ...(downgrade ? ['-d'] : [])];
  const words = ['pm', 'install', ...flags, '-S', apk.length];
  const { output } = await new Shell(transport, signal).attempt(words, { input: apk, timeoutMs: INSTALL_MS });
  if (!/^Success/m.test(output)) throw installFailure(output);
}

export function installFailure(output: string): OffstageError {
  const cause = /Failure \[(.*)\]/s.exec(output)?.[1] ?? reasonIn(output);
  // Android can run out of room before the install has begun, and then throws with no code.
  const code = /not enough space/.test(cause) ? 'INSUFFICIENT_STORAGE' : (/INSTALL_\w+/.exec(cause)?.[0] ?? '');
  const hint = HINTS.find(([known]) => known.test(code))?.[1] ?? "Android's log may say more: run `vd logs`.";
  return new OffstageError('install_failed', `Android refused the APK: ${cause.replace(/\.?$/, '.')}`, hint);
}
