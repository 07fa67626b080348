import type { WebSocket } from 'ws';
import type { z } from 'zod';

const PING_MS = 3000;
const PINGS_MISSED = 4;
/** A peer that has left this much unread is not reading. */
const BACKLOG_BYTES = 32 << 20;
const POLICY_VIOLATION = 1008;

/** A WebSocket that carries checked JSON, and notices when its peer has gone without a word. */
export class Channel<Incoming, Outgoing> {
  /** Aborts when the connection ends. */
  readonly signal: AbortSignal;
  readonly #socket: WebSocket;

  constructor(socket: WebSocket, schema: z.ZodType<Incoming>, receive: (message: Incoming) => void) {
    const closed = new AbortController();
    this.signal = closed.signal;
    this.#socket = socket;
    let missed = 0;
    const pinging = setInterval(() => (++missed > PINGS_MISSED ? socket.terminate() : socket.ping()), PING_MS);
    socket.on('pong', () => (missed = 0));
    socket.once('close', () => {
      clearInterval(pinging);
      closed.abort();
    });
    socket.on('message', (data) => {
      if (this.signal.aborted) return;
      let message: Incoming;
      try {
        message = schema.parse(JSON.parse(String(data)));
      } catch {
        socket.close(POLICY_VIOLATION, 'That is no message of the console. Reload the page.');
        return closed.abort();
      }
      receive(message);
    });
  }

  onEnd(listener: () => void): void {
    this.signal.addEventListener('abort', listener, { once: true });
  }

  send(message: Outgoing | Buffer): void {
    if (this.#socket.bufferedAmount > BACKLOG_BYTES) this.#socket.terminate();
    else this.#socket.send(Buffer.isBuffer(message) ? message : JSON.stringify(message));
  }
}
