import { connect, type Socket } from 'node:net';
import { OffstageError } from '@offstage/gateway/errors';
import { controlSocket, homeFolder } from '@offstage/gateway/home';
import { firstLine } from '@offstage/gateway/surfaces/cli/first-line';
import type { ActionRequest, CommandAnswer, CommandRequest } from '@offstage/gateway/surfaces/cli/messages';

export type Request = CommandRequest | ActionRequest;

export interface Exchange {
  answer: CommandAnswer;
  /** Holds whatever follows the answer. */
  socket: Socket;
}

/** Sends the command to the gateway. Undefined when none runs, or one of another build did and has now ended. */
export async function ask(request: Request, signal?: AbortSignal): Promise<Exchange | undefined> {
  const socket = connect({ path: controlSocket(homeFolder()), signal });
  const connected = await new Promise((resolve) =>
    socket.once('connect', () => resolve(true)).on('error', () => resolve(false)),
  );
  signal?.throwIfAborted();
  if (!connected) return undefined;
  socket.write(`${JSON.stringify(request)}\n`);
  const answer = await firstLine<CommandAnswer>(socket);
  if (!answer) {
    signal?.throwIfAborted();
    throw new OffstageError(
      'outcome_unknown',
      'The gateway ended before it answered, so it is unknown whether the command took effect.',
      'Read the screen before you repeat it.',
    );
  }
  if (!answer.stale) return { answer, socket };
  socket.destroy();
  return undefined;
}
