import type { Socket } from 'node:net';
import { LineCutter, linesOf } from '@offstage/gateway/lines';
import type { CommandRequest, CommandResult } from '@offstage/gateway/surfaces/cli/messages';
import { ask, type Exchange } from './ask.ts';
import { startAndAsk } from './start.ts';

const INTERNAL_ERROR = -32603;

type Id = string | number;

/** A line that is no message is the gateway's to refuse. */
function peek(line: Buffer): { id?: Id; method?: string; params?: { requestId?: Id } } {
  try {
    return JSON.parse(line.toString()) ?? {};
  } catch {
    return {};
  }
}

/** Passes MCP's lines to the gateway and back. The client's session outlives any one gateway. */
export async function relayMcp(request: CommandRequest, first?: Exchange): Promise<CommandResult> {
  const unanswered = new Set<Id>();
  let socket: Socket | undefined;
  let onAnswer = (): void => {};

  const failAll = (message: string): void => {
    for (const id of unanswered) {
      process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, error: { code: INTERNAL_ERROR, message } })}\n`);
    }
    unanswered.clear();
    onAnswer();
  };
  const attach = (exchange: Exchange): Socket => {
    // Only whole lines are passed on, so a gateway that dies in mid-answer leaves the client's stream in step.
    const cutter = new LineCutter();
    exchange.socket.on('data', (chunk: Buffer) => {
      for (const line of cutter.push(chunk)) {
        process.stdout.write(line);
        const { id, method } = peek(line);
        if (id !== undefined && !method) unanswered.delete(id);
        onAnswer();
      }
    });
    return exchange.socket.resume().once('close', () => {
      socket = undefined;
      failAll(
        'The gateway ended before it answered. The action may have landed: read the screen before you repeat it.',
      );
    });
  };

  socket = first && attach(first);
  for await (const line of linesOf(process.stdin)) {
    const { id, method, params } = peek(line);
    if (id !== undefined && method) unanswered.add(id);
    // A cancelled request gets no answer.
    if (method === 'notifications/cancelled') unanswered.delete(params?.requestId as Id);
    try {
      socket ??= attach((await ask(request)) ?? (await startAndAsk(request)));
      socket.write(line);
    } catch (error) {
      const { message, hint = '' } = error as Error & { hint?: string };
      failAll(`${message} ${hint}`);
    }
  }
  // A script may close its end right after its last request.
  while (unanswered.size > 0) await new Promise<void>((resolve) => (onAnswer = resolve));
  await new Promise((resolve) => process.stdout.write('', resolve));
  return { exit: 0 };
}
