import { readdirSync, readFileSync } from 'node:fs';

/** What init exports for ART and Android's tools. The rest of our environment is the root manager's, or ours. */
const SYSTEM_VARIABLE = /^(ANDROID_(\w+_)?(ROOT|DATA|ASSETS|STORAGE)|EXTERNAL_STORAGE|\w+CLASSPATH|\w+_JARS)$/;
const PATH = '/system/bin:/system/xbin:/product/bin:/system_ext/bin:/vendor/bin';

/** The environment of whatever we start on the phone. ART aborts on a BOOTCLASSPATH that is not the system's own. */
export function systemEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env);
  const variables = process.env.BOOTCLASSPATH ? inherited : [...inherited, ...zygoteEnvironment()];
  const system = Object.fromEntries(variables.filter(([name]) => SYSTEM_VARIABLE.test(name)));
  return { ...system, PATH, TMPDIR: process.env.TMPDIR };
}

function zygoteEnvironment(): [string, string][] {
  const zygote = readdirSync('/proc').find((name) => /^\d+$/.test(name) && isZygote(name));
  const entries = zygote ? readProcess(zygote, 'environ').split('\0') : [];
  return entries.map((entry) => entry.split(/=(.*)/s, 2) as [string, string]);
}

/** Any app can take zygote's name, and its class path would then run as root. It cannot be root's child of init. */
function isZygote(pid: string): boolean {
  if (!/^zygote(64)?\0/.test(readProcess(pid, 'cmdline'))) return false;
  const status = readProcess(pid, 'status');
  return /^PPid:\t1$/m.test(status) && /^Uid:\t0\t0\t0\t0$/m.test(status);
}

function readProcess(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // It has ended since the listing.
    return '';
  }
}
