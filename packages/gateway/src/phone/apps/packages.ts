import { z } from 'zod';
import type { Shell } from '../shell-line.ts';

const PER_USER_RANGE = 100_000;

export const packageFacts = z.object({
  package: z.string(),
  version: z.string().optional(),
  version_code: z.number().optional(),
  min_sdk: z.int().optional(),
  target_sdk: z.int().optional(),
  data_dir: z.string().optional(),
  code_path: z.string().optional(),
  first_install_time: z.string().optional().describe("In the phone's time zone"),
  last_update_time: z.string().optional(),
  installer: z.string().optional(),
  system: z.boolean(),
  debuggable: z.boolean(),
  permissions: z.array(z.object({ name: z.string(), granted: z.boolean() })).describe('Its runtime permissions'),
});

export type PackageFacts = z.infer<typeof packageFacts>;

/** The apps that are installed for the phone's first user, from `dumpsys package`. */
export function parsePackageDump(dump: string): PackageFacts[] {
  // An updated system app is listed again, with its factory version, in a later section.
  const section = dump.split(/^Packages:\n/m)[1]?.split(/^\S.*:$/m)[0] ?? '';
  return section
    .split(/^ {2}Package \[/m)
    .slice(1)
    .flatMap((entry) => {
      // Android 13 moved firstInstallTime into the user's part, and a later one dataDir.
      const [common = '', user = ''] = entry.split(/^ {4}User \d+: /m);
      if (/^.* installed=false/.test(user)) return [];
      const text = (name: string): string | undefined => {
        const value = new RegExp(`^ +${name}=(.*)$`, 'm').exec(common + user)?.[1];
        return value === 'null' ? undefined : value;
      };
      const numbers = /^(\d+)(?: minSdk=(\d+))?(?: targetSdk=(\d+))?/.exec(text('versionCode') ?? '') ?? [];
      const [, version_code, min_sdk, target_sdk] = numbers.map((figure) => (figure ? Number(figure) : undefined));
      const flags = text('pkgFlags')?.split(' ') ?? [];
      const grants = [...user.matchAll(/^ +(\S+): granted=(true|false)/gm)];
      return {
        package: entry.slice(0, entry.indexOf(']')),
        version: text('versionName'),
        version_code,
        min_sdk,
        target_sdk,
        data_dir: text('dataDir'),
        code_path: text('codePath'),
        first_install_time: text('firstInstallTime'),
        last_update_time: text('lastUpdateTime'),
        installer: text('installerPackageName'),
        system: flags.includes('SYSTEM'),
        debuggable: flags.includes('DEBUGGABLE'),
        permissions: grants.map(([, name = '', granted]) => ({ name, granted: granted === 'true' })),
      };
    });
}

export async function readPackages(shell: Shell, only = 'packages'): Promise<PackageFacts[]> {
  const lines: string[] = [];
  await shell.eachLine(['dumpsys', 'package', only], (line) => lines.push(line));
  return parsePackageDump(`${lines.join('\n')}\n`);
}

/** Each package's app id: its uid, less the user's part. */
export async function readAppIds(shell: Shell): Promise<Map<string, number>> {
  const listed = (await shell.text('pm', 'list', 'packages', '-U')).matchAll(/^package:(\S+) uid:(\d+)/gm);
  return new Map([...listed].map(([, name = '', uid = '']) => [name, Number(uid) % PER_USER_RANGE]));
}

const SYSTEM_IDS = new Map(Object.entries({ root: 0, system: 1000, radio: 1001, nfc: 1027, shell: 2000 }));

/** The app id of a user as `ps` and `logcat` print one: a number, `u0_a123`, or a name of the system's. */
export function appIdOf(user: string): number | undefined {
  if (/^\d+$/.test(user)) return Number(user) % PER_USER_RANGE;
  const app = /^u\d+_a(\d+)$/.exec(user)?.[1];
  return app ? 10_000 + Number(app) : SYSTEM_IDS.get(user);
}
