import { once } from 'node:events';
import { rmSync } from 'node:fs';
import type { Server } from 'node:net';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { badInput, OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { controlSocket } from '../../home.ts';
import { logFailure } from '../../log.ts';
import { makePrivateFolder, unusable } from '../../state-files.ts';
import { createControlServer } from './control-socket.ts';
import { newPipe } from './named-pipe.ts';
import { reachGateway } from './reach.ts';

/** macOS has the shortest limit. */
const MAX_SOCKET_PATH = 103;
/** The lock of a gateway that was killed as it started is taken over after this. */
const STALE_MS = 5000;
const LOOK_MS = 25;

/** Runs `listen` unless this state folder has a gateway. Of several that race, the others wait and then find this one. */
export async function asOnlyGateway<T>(home: string, listen: () => Promise<T>): Promise<T> {
  if (process.platform !== 'win32' && Buffer.byteLength(controlSocket(home)) > MAX_SOCKET_PATH) {
    throw badInput(`The state folder's path is too long to hold a socket: ${home}`, 'Set VD_HOME to a shorter one.');
  }
  makePrivateFolder(home);
  const release = await lock(join(home, 'start'), {
    realpath: false,
    stale: STALE_MS,
    retries: { retries: (4 * STALE_MS) / LOOK_MS, factor: 1, minTimeout: LOOK_MS },
    onCompromised: logFailure('Holding the start-up lock'),
  }).catch((error: unknown) => {
    throw unusable(home, error);
  });
  const unlock = (): Promise<void> => release().catch(logFailure('Releasing the start-up lock'));
  try {
    await requireNoOther(home);
    const listening = await listen();
    // Not awaited: the socket is open, and the gateway must be whole before its first command arrives.
    void unlock();
    return listening;
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function requireNoOther(home: string): Promise<void> {
  const other = await reachGateway(home);
  if (!other) return;
  other.destroy();
  throw new OffstageError('already_running', 'A gateway already runs for this state folder.', 'End it with `vd quit`.');
}

/** Opens the socket that `vd` talks to, in place of one that a killed gateway left. */
export async function listenForOwner(gateway: Gateway): Promise<Server> {
  const { home } = gateway.settings;
  const pipe = process.platform === 'win32' ? newPipe(home) : undefined;
  const path = pipe?.path ?? controlSocket(home);
  const server = createControlServer(gateway, pipe);
  try {
    if (!pipe) rmSync(path, { force: true });
    await once(server.listen(path), 'listening');
  } catch (error) {
    throw unusable(path, error);
  }
  return server.on('error', logFailure('Accepting a command'));
}
