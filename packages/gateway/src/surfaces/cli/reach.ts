import { connect, type Socket } from 'node:net';
import { OffstageError } from '../../errors.ts';
import { controlSocket } from '../../home.ts';
import { BEAT_MS } from './messages.ts';

const QUIET_MS = 2 * BEAT_MS;

/**
 * A connection to this state folder's gateway. Undefined when none runs. It ends when the gateway falls silent, unless
 * its timeout is set to 0.
 */
export async function reachGateway(home: string, signal?: AbortSignal): Promise<Socket | undefined> {
  if (process.platform !== 'win32') return open(controlSocket(home), signal);
  const { knockOn, lastPipe } = await import('./named-pipe.ts');
  const pipe = lastPipe(home);
  const socket = pipe && (await open(pipe.path, signal));
  if (!socket || (await knockOn(socket, pipe))) return socket;
  socket.destroy();
  requireHeard(socket);
  return undefined;
}

/** Throws if the connection ended because the gateway fell silent. */
export function requireHeard({ errored }: Socket): void {
  if (errored instanceof OffstageError) throw errored;
}

function open(path: string, signal?: AbortSignal): Promise<Socket | undefined> {
  const socket = connect({ path, signal, timeout: QUIET_MS }).on('timeout', () => awaitSignOfLife(socket));
  return new Promise((resolve) => socket.once('connect', () => resolve(socket)).on('error', () => resolve(undefined)));
}

/** A second wait, since during the first it may have been we who were suspended, or the whole computer. */
function awaitSignOfLife(socket: Socket): void {
  const { bytesRead } = socket;
  const silent = new OffstageError(
    'outcome_unknown',
    `The gateway has been silent for ${(2 * QUIET_MS) / 1000} s, so it is unknown whether the command took effect.`,
    'Resume its process if that is suspended, or else kill it. Read the screen before you repeat an input.',
  );
  setTimeout(() => socket.bytesRead === bytesRead && socket.destroy(silent), QUIET_MS).unref();
}
