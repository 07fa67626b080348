import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { readState, writeState } from '../../state-files.ts';
import { firstLine } from './first-line.ts';

/**
 * A Windows pipe lies in no folder: any user can list its name, and take that name while it is free. So each gateway
 * makes up a name and two secrets, and keeps them in the state folder. Each side shows one before anything else is sent.
 */
export interface Pipe {
  path: string;
  knock: string;
  welcome: string;
}

const fileIn = (home: string): string => join(home, 'gateway.pipe');

export function newPipe(home: string): Pipe {
  const pipe = { path: `\\\\.\\pipe\\offstage-${randomUUID()}`, knock: randomUUID(), welcome: randomUUID() };
  writeState(fileIn(home), Object.values(pipe).join('\n'));
  return pipe;
}

/** That of the last gateway, which may have ended. */
export function lastPipe(home: string): Pipe | undefined {
  const [path, knock, welcome] = readState(fileIn(home))?.split('\n') ?? [];
  return path && knock && welcome ? { path, knock, welcome } : undefined;
}

/** The caller's side. False when whoever listens is not our gateway. */
export async function knockOn(socket: Socket, { knock, welcome }: Pipe): Promise<boolean> {
  socket.write(`${JSON.stringify(knock)}\n`);
  return (await firstLine(socket)) === welcome;
}

/** The gateway's side. False when the caller cannot read the state folder. */
export async function admit(socket: Socket, { knock, welcome }: Pipe): Promise<boolean> {
  if ((await firstLine(socket)) !== knock) return false;
  socket.write(`${JSON.stringify(welcome)}\n`);
  return true;
}
