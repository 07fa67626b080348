import { createServer, type Server, type Socket } from 'node:net';
import type { Gateway } from '../../gateway.ts';
import { logFailure } from '../../log.ts';
import type { SessionOptions } from '../mcp/options.ts';
import { runForModel } from './action-call.ts';
import { type Host, runCommandLine } from './command-line.ts';
import { firstLine } from './first-line.ts';
import {
  type ActionRequest,
  BEAT_MS,
  type CommandAnswer,
  type CommandRequest,
  type CommandResult,
} from './messages.ts';
import { admit, type Pipe } from './named-pipe.ts';
import { readShellRequest, type ShellOpening, shellAnswer } from './shell-wire.ts';

/** The server that `vd` and the plugin talk to. Whoever can open its socket is the owner. */
export function createControlServer(gateway: Gateway, pipe?: Pipe): Server {
  return createServer((socket) => {
    socket.on('error', () => socket.destroy());
    answer(gateway, socket, pipe).catch((error: unknown) => {
      logFailure('A vd command')(error);
      socket.destroy();
    });
  });
}

async function answer(gateway: Gateway, socket: Socket, pipe?: Pipe): Promise<void> {
  if (pipe && !(await admit(socket, pipe))) return void socket.destroy();
  const request = await firstLine<CommandRequest | ActionRequest | ShellOpening>(socket);
  const line = (said: CommandAnswer): string => `${JSON.stringify(said)}\n`;
  if (!request || typeof request !== 'object') return void socket.destroy();
  if ('words' in request) return answerShell(gateway, socket, request);
  if (gateway.phones.isClosed || (!('action' in request) && request.build !== OFFSTAGE_BUILD)) {
    await gateway.serving?.quit();
    return void socket.end(line({ stale: true }));
  }
  const { bytes, ...said } = await run(gateway, socket, request, ' ', (progress) => socket.write(line({ progress })));
  if (said.mcp) await carryMcp(gateway, socket, said.mcp as SessionOptions);
  socket.write(line({ ...said, size: bytes?.length }));
  if (!said.mcp) socket.end(bytes ?? '');
}

async function answerShell(gateway: Gateway, socket: Socket, opening: ShellOpening): Promise<void> {
  const request = await readShellRequest(socket, opening);
  if (!request) return;
  socket.write('\n');
  const result = await run(gateway, socket, request, '\n');
  // mksh times a read by the wall clock, so one that began before the phone slept gives up after its first byte.
  socket.write('\n');
  socket.end(shellAnswer(result));
}

/** `beat` is what this caller skips, and takes as a sign of life. */
function run(
  gateway: Gateway,
  socket: Socket,
  request: CommandRequest | ActionRequest,
  beat: string,
  progress?: Host['progress'],
): Promise<CommandResult> {
  const left = new AbortController();
  for (const event of ['end', 'close']) socket.once(event, () => left.abort());
  // The caller sends nothing more before our answer, but only a flowing socket notices that it left.
  socket.resume();
  const beating = setInterval(() => socket.writable && socket.write(beat), BEAT_MS);
  const running =
    'action' in request
      ? runForModel(gateway, request, left.signal)
      : runCommandLine({ serving: true, gateway: () => gateway, progress }, request, left.signal);
  return running.finally(() => clearInterval(beating));
}

async function carryMcp(gateway: Gateway, socket: Socket, options: SessionOptions): Promise<void> {
  const [{ McpSession }, { SocketTransport }] = await Promise.all([
    import('../mcp/session.ts'),
    import('../mcp/socket.ts'),
  ]);
  await new McpSession(gateway, options).server.connect(new SocketTransport(socket));
}
