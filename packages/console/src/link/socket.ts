import type { ConsoleOptions } from '../options.ts';
import type { GrantRequest } from '../protocol.ts';

const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 2000;

export type Host = Pick<ConsoleOptions, 'base' | 'grant'>;

export interface Outage {
  message: string;
  /** Trying again will not help. */
  final: boolean;
}

interface Listener<Incoming> {
  open(): void;
  message(message: Incoming): void;
  frame?(jpeg: Blob): void;
  down(outage: Outage): void;
}

export async function grantedUrl({ base, grant }: Host, request: GrantRequest): Promise<URL> {
  return new URL(await grant(request), new URL(base, location.href));
}

/** A WebSocket that keeps reconnecting, each time with a new capability. */
export class Socket<Incoming, Outgoing> {
  readonly #host: Host;
  readonly #request: GrantRequest;
  readonly #listener: Listener<Incoming>;
  #socket: WebSocket | undefined;
  #retryMs = FIRST_RETRY_MS;
  #closed = false;

  constructor(host: Host, request: GrantRequest, listener: Listener<Incoming>) {
    this.#host = host;
    this.#request = request;
    this.#listener = listener;
    void this.#connect();
  }

  /** False while it is down. Nothing is kept for later, when it would land on another screen. */
  send(message: Outgoing): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    this.#closed = true;
    this.#socket?.close();
  }

  async #connect(): Promise<void> {
    try {
      const url = this.#closed ? undefined : await grantedUrl(this.#host, this.#request);
      if (!url || this.#closed) return;
      const socket = new WebSocket(url.href.replace(/^http/, 'ws'));
      this.#socket = socket;
      socket.onopen = () => this.#listener.open();
      socket.onmessage = ({ data }) => {
        this.#retryMs = FIRST_RETRY_MS;
        if (data instanceof Blob) this.#listener.frame?.(data);
        else this.#listener.message(JSON.parse(data));
      };
      socket.onclose = ({ reason }) =>
        this.#lost({ message: reason || 'The connection to the gateway was lost.', final: false });
    } catch (error) {
      const { message, final = false } = error as Partial<Outage> & Error;
      this.#lost({ message, final });
    }
  }

  #lost(outage: Outage): void {
    if (this.#closed) return;
    this.#listener.down(outage);
    if (!outage.final) setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(LAST_RETRY_MS, this.#retryMs * 2);
  }
}
