import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The root module's folder, which its launcher names. Unset on a computer. */
export const moduleFolder = process.env.OFFSTAGE_MODULE;

/** The state folder. `vd` loads this file on every command, so it imports nothing slow. */
export function homeFolder(): string {
  return resolve(process.env.VD_HOME || join(homedir(), '.offstage'));
}

/** Where `vd` reaches the gateway, except on Windows. Only the folder's owner can open it. */
export function controlSocket(home: string): string {
  return join(home, 'gateway.sock');
}
