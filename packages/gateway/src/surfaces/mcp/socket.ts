import type { Socket } from 'node:net';
import { serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import { LineCutter } from '../../lines.ts';
import { parseLine, RpcError, refusalLine } from './wire.ts';

/** MCP over the socket of `vd mcp`. The SDK's own transport drops a malformed request, whose caller then waits for ever. */
export class SocketTransport implements Transport {
  onmessage: Transport['onmessage'];
  onclose: Transport['onclose'];
  readonly #socket: Socket;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  async start(): Promise<void> {
    const cutter = new LineCutter();
    this.#socket.once('close', () => this.onclose?.());
    this.#socket.on('data', (chunk: Buffer) => {
      for (const line of cutter.push(chunk)) this.#take(line);
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#socket.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.#socket.destroy();
  }

  #take(line: Buffer): void {
    const { json, id } = parseLine(line) ?? {};
    const { data } = JSONRPCMessageSchema.safeParse(json);
    if (data) this.onmessage?.(data);
    else this.#socket.write(refusalLine(id, RpcError.invalid, 'The line is not one JSON-RPC 2.0 message.'));
  }
}
