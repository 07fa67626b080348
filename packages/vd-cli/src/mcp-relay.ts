import type { Socket } from 'node:net';
import { LIMITS } from '@offstage/gateway/limits';
import { LineCutter, linesOf } from '@offstage/gateway/lines';
import type { CommandRequest, CommandResult } from '@offstage/gateway/surfaces/cli/messages';
import { parseLine, type RequestId, RpcError, refusalLine } from '@offstage/gateway/surfaces/mcp/wire';
import { ask, type Exchange } from './ask.ts';
import { startAndAsk } from './start.ts';

const NOT_JSON = 'The line is not JSON in UTF-8.';
const TOO_LARGE = `The message is over ${LIMITS.mcpLineBytes >> 20} MiB. Send less.`;

/** Passes MCP's lines to the gateway and back. The client's session outlives any one gateway. */
export async function relayMcp(request: CommandRequest, first?: Exchange): Promise<CommandResult> {
  const unanswered = new Set<RequestId>();
  let socket: Socket | undefined;
  let onAnswer = (): void => {};

  const failAll = (message: string): void => {
    for (const id of unanswered) process.stdout.write(refusalLine(id, RpcError.internal, message));
    unanswered.clear();
    onAnswer();
  };
  const attach = (exchange: Exchange): Socket => {
    // Only whole lines are passed on, so a gateway that dies in mid-answer leaves the client's stream in step.
    const cutter = new LineCutter();
    exchange.socket.on('data', (chunk: Buffer) => {
      for (const line of cutter.push(chunk)) {
        process.stdout.write(line);
        const { id, json } = parseLine(line) ?? {};
        if (id !== undefined && !json?.method) unanswered.delete(id);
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
    const parsed = parseLine(line);
    if (line.length > LIMITS.mcpLineBytes) {
      process.stdout.write(refusalLine(parsed?.id, RpcError.invalid, TOO_LARGE));
      continue;
    }
    if (!parsed) {
      if (line.toString().trim()) process.stdout.write(refusalLine(undefined, RpcError.parse, NOT_JSON));
      continue;
    }
    const { id } = parsed;
    const { method, params } = parsed.json ?? {};
    if (id !== undefined && method) unanswered.add(id);
    // A cancelled request gets no answer.
    if (method === 'notifications/cancelled') unanswered.delete(params?.requestId as RequestId);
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
