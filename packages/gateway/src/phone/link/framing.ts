import { ByteQueue } from './byte-queue.ts';

/** A message is two big-endian 32-bit lengths, then that much JSON, then that many raw bytes. */

export const MARKER = Buffer.from('\nOFFSTAGE-LINK\n');
const HEADER_BYTES = 8;
const MAX_MESSAGE_BYTES = 128 << 20;
const NOISE_KEPT = 2048;

export function encodeMessage(message: unknown): Buffer {
  const json = JSON.stringify(message);
  const length = Buffer.byteLength(json);
  const bytes = Buffer.allocUnsafe(HEADER_BYTES + length);
  bytes.writeUInt32BE(length, 0);
  bytes.writeUInt32BE(0, 4);
  bytes.write(json, HEADER_BYTES);
  return bytes;
}

export class MessageReader {
  readonly #queue = new ByteQueue();
  readonly #deliver: (message: unknown, attachment: Buffer) => void;
  /** The tail of what came before the marker. */
  #noise: Buffer | undefined = Buffer.alloc(0);
  #header: Buffer | undefined;

  constructor(deliver: (message: unknown, attachment: Buffer) => void) {
    this.#deliver = deliver;
  }

  /** What a daemon that never started printed instead. */
  get noise(): string {
    return this.#noise?.toString() ?? '';
  }

  /** Throws when the stream is out of step, after which nothing in it can be trusted. */
  push(chunk: Buffer): void {
    this.#queue.push(this.#skipNoise(chunk));
    for (;;) {
      this.#header ??= this.#queue.take(HEADER_BYTES);
      if (!this.#header) return;
      const jsonBytes = this.#header.readUInt32BE(0);
      const size = jsonBytes + this.#header.readUInt32BE(4);
      if (size > MAX_MESSAGE_BYTES) throw new Error(`a message claims ${size} bytes`);
      const body = this.#queue.take(size);
      if (!body) return;
      this.#header = undefined;
      this.#deliver(parse(body.toString('utf8', 0, jsonBytes)), body.subarray(jsonBytes));
    }
  }

  #skipNoise(chunk: Buffer): Buffer {
    if (!this.#noise) return chunk;
    const seen = Buffer.concat([this.#noise, chunk]);
    const at = seen.indexOf(MARKER);
    this.#noise = at < 0 ? seen.subarray(-NOISE_KEPT) : undefined;
    return seen.subarray(at < 0 ? seen.length : at + MARKER.length);
  }
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message would quote screen text into the log.
    throw new Error('a message is not JSON');
  }
}
