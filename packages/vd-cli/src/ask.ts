import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { OffstageError } from '@offstage/gateway/errors';
import { homeFolder } from '@offstage/gateway/home';
import { firstLine } from '@offstage/gateway/surfaces/cli/first-line';
import type { ActionRequest, CommandAnswer, CommandRequest } from '@offstage/gateway/surfaces/cli/messages';
import { reachGateway, requireHeard } from '@offstage/gateway/surfaces/cli/reach';

export type Request = CommandRequest | ActionRequest;

export interface Exchange {
  answer: CommandAnswer;
  /** Holds whatever follows the answer. */
  socket: Socket;
}

/** Sends the command to the gateway. Undefined when none runs, or the one that did has ended without running it. */
export async function ask(request: Request, signal?: AbortSignal): Promise<Exchange | undefined> {
  const socket = await reachGateway(homeFolder(), signal);
  signal?.throwIfAborted();
  if (!socket) return undefined;
  socket.write(`${JSON.stringify(request)}\n`);
  let answer = await firstLine<CommandAnswer>(socket);
  while (answer?.progress !== undefined) {
    process.stderr.write(`${answer.progress}\n`);
    answer = await firstLine<CommandAnswer>(socket);
  }
  if (!answer) {
    signal?.throwIfAborted();
    requireHeard(socket);
    throw new OffstageError(
      'outcome_unknown',
      'The gateway ended before it answered, so it is unknown whether the command took effect.',
      'Read the screen before you repeat it.',
    );
  }
  // An MCP client may be idle for days, and has timeouts of its own.
  if (answer.mcp) socket.setTimeout(0);
  if (!answer.stale) return { answer, socket };
  socket.destroy();
  return undefined;
}

/** The file or image that follows the answer. */
export async function bytesOf({ answer, socket }: Exchange): Promise<Buffer> {
  const bytes = await buffer(socket).catch(() => undefined);
  if (bytes && bytes.length >= (answer.size ?? 0)) return bytes;
  requireHeard(socket);
  throw new OffstageError('gateway_ending', 'The gateway ended in the middle of its answer.', 'Try again.');
}
