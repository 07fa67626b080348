import which from 'which';
import { exclusively } from './lock.ts';
import { progress, ToolError } from './report.ts';
import { attempt } from './run.ts';

const MANAGERS = {
  'apt-get': { install: ['install', '-y', '--no-install-recommends'], asRoot: true },
  dnf: { install: ['install', '-y'], asRoot: true },
  pacman: { install: ['-S', '--needed', '--noconfirm'], asRoot: true },
  brew: { install: ['install'], asRoot: false },
  scoop: { install: ['install'], asRoot: false },
};
type Manager = keyof typeof MANAGERS;

export interface Requirement<T> {
  /** As in "... is needed". */
  what: string;
  find(): T | undefined | Promise<T | undefined>;
  /** Only the managers that have it. Several packages are separated by spaces. */
  packages: Partial<Record<Manager, string>>;
  /** How to get it without a package manager. */
  byHand: string;
}

export const onPath = (program: string) => which.sync(program, { nothrow: true }) ?? undefined;

/** The words to put before a command that needs root, or undefined if that would take a password. */
async function rootPrefix(): Promise<string[] | undefined> {
  if (process.getuid?.() === 0) return [];
  return (await attempt('sudo', ['-n', 'true'])).failed ? undefined : ['sudo', '-n'];
}

async function install({ what, packages, byHand }: Requirement<unknown>): Promise<void> {
  const manager = (Object.keys(MANAGERS) as Manager[]).find((name) => packages[name] && onPath(name));
  if (!manager) throw new ToolError(`${what} is needed. ${byHand}`);
  const { install, asRoot } = MANAGERS[manager];
  const command = [manager, ...install, ...(packages[manager] ?? '').split(' ')];
  const prefix = asRoot && !process.env.OFFSTAGE_NO_INSTALL ? await rootPrefix() : [];
  if (!prefix || process.env.OFFSTAGE_NO_INSTALL) {
    throw new ToolError(`${what} is needed. Run this, then try again:\n  ${asRoot ? 'sudo ' : ''}${command.join(' ')}`);
  }

  const execute = (words: string[]) => {
    const [program = '', ...args] = [...prefix, ...words];
    return attempt(program, args, { env: { DEBIAN_FRONTEND: 'noninteractive' } });
  };
  progress(`installing ${what}: ${command.join(' ')}`);
  // One unreachable source fails the update, though the others are enough.
  if (manager === 'apt-get') await execute([manager, 'update']);
  const result = await execute(command);
  if (result.failed) throw new ToolError(`${what} could not be installed:\n${result.all}\n${byHand}`);
}

/** Finds a program, installing it with the system's package manager when that needs no password. */
export async function ensure<T>(requirement: Requirement<T>): Promise<T> {
  const findOrInstall = async () => {
    if (!(await requirement.find())) await install(requirement);
    return requirement.find();
  };
  const found = (await requirement.find()) ?? (await exclusively('install', findOrInstall));
  if (!found) throw new ToolError(`${requirement.what} is missing even after installing. ${requirement.byHand}`);
  return found;
}
