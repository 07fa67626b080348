import { isAbsolute } from 'node:path';
import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import { appIdOf, readAppIds } from '../../phone/apps/packages.ts';
import { type ProcessFacts, packageOfProcess, readProcesses } from '../../phone/apps/processes.ts';
import { Shell } from '../../phone/shell-line.ts';
import type { Call } from '../core/call.ts';
import { Guard } from '../core/guard.ts';

const FIRST_APP_ID = 10_000;

export const packageName = z
  .string()
  .max(255)
  .regex(/^[A-Za-z]\w*(\.\w+)+$/, 'expected a package name, such as com.example.app');

export const absolutePath = z
  .string()
  .max(4096)
  .refine((path) => isAbsolute(path) && !path.includes('\0'), 'expected an absolute path');

/** The phone's shell, if the owner's limits let this call work on these apps now. */
export async function shellFor(call: Call, ...apps: (string | undefined)[]): Promise<Shell> {
  const { switches } = call.gateway;
  switches.requireApps(apps.filter((name) => name !== undefined));
  const phone = await call.phone();
  if (!switches.allows('locked')) await new Guard(switches, (await phone.daemon()).main).unlocked();
  return new Shell(phone.transport, call.signal);
}

export const notInstalled = (name: string): OffstageError =>
  new OffstageError('unknown_app', `${name} is not installed.`, '`packages` lists what is.');

export async function requireInstalled(shell: Shell, name: string): Promise<number> {
  const appId = (await readAppIds(shell)).get(name);
  if (appId === undefined) throw notInstalled(name);
  return appId;
}

/** An app can call its processes anything, but it cannot choose its uid. */
export async function deniedAppIds({ gateway }: Call, shell: Shell): Promise<Set<number | undefined>> {
  const { deniedApps } = gateway.switches;
  const ids = deniedApps.length > 0 ? await readAppIds(shell) : undefined;
  return new Set(deniedApps.flatMap((name) => ids?.get(name) ?? []));
}

export async function allowedProcesses(call: Call, shell: Shell): Promise<ProcessFacts[]> {
  const [all, denied] = await Promise.all([readProcesses(shell), deniedAppIds(call, shell)]);
  return all.filter(({ name, user }) => {
    const appId = appIdOf(user) ?? 0;
    // An app such as Settings shares its uid with the whole system.
    if (appId >= FIRST_APP_ID && denied.has(appId)) return false;
    return !call.gateway.switches.deniedApps.includes(packageOfProcess(name).replace(/_zygote$/, ''));
  });
}

/** Facts for a reader, one to a line. */
export const factLines = (facts: object): string[] =>
  Object.entries(facts).flatMap(([name, value]) =>
    value === undefined || Array.isArray(value) ? [] : `${name}: ${value}`,
  );
