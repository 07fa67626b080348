import { connect, type Socket } from 'node:net';
import { controlSocket } from '../../home.ts';

/** A connection to this state folder's gateway. Undefined when none runs. */
export async function reachGateway(home: string, signal?: AbortSignal): Promise<Socket | undefined> {
  if (process.platform !== 'win32') return open(controlSocket(home), signal);
  const { knockOn, lastPipe } = await import('./named-pipe.ts');
  const pipe = lastPipe(home);
  const socket = pipe && (await open(pipe.path, signal));
  if (!socket || (await knockOn(socket, pipe))) return socket;
  socket.destroy();
  return undefined;
}

function open(path: string, signal?: AbortSignal): Promise<Socket | undefined> {
  const socket = connect({ path, signal });
  return new Promise((resolve) => socket.once('connect', () => resolve(socket)).on('error', () => resolve(undefined)));
}
