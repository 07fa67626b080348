import type { UiNode } from '../../screen/snapshot.ts';
import type { NodeAddress } from './protocol.ts';

/** The nodes of one read, each a row of numbers and texts, as the daemon's `NodeRows` writes them. */
export class NodeRows {
  readonly #bytes: Buffer;
  readonly #names: (string | undefined)[] = [];
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  next(): UiNode {
    return {
      key: this.#key(),
      parent: this.#number(),
      flags: this.#number(),
      bounds: [this.#number(), this.#number(), this.#number(), this.#number()],
      drawingOrder: this.#number(),
      className: this.#name() ?? '',
      resourceId: this.#name(),
      text: this.#text(),
      description: this.#text(),
      hint: this.#text(),
      tooltip: this.#text(),
      state: this.#text(),
      error: this.#text(),
      range: this.#range(),
    };
  }

  #key(): string {
    const view = this.#number();
    const virtual = this.#number();
    const embedded = this.#number();
    return virtual === -1 && embedded === -1 ? `${view}` : `${view}.${virtual}.${embedded}`;
  }

  #range(): UiNode['range'] {
    const json = this.#text();
    return json && JSON.parse(json);
  }

  #name(): string | undefined {
    const place = this.#number();
    if (place === this.#names.length) this.#names.push(this.#text());
    return this.#names[place];
  }

  #text(): string | undefined {
    const length = this.#number();
    if (length === 0) return undefined;
    this.#at += length;
    return this.#bytes.toString('utf8', this.#at - length, this.#at);
  }

  /** Seven bits a byte, lowest first. The lowest of all is the sign. */
  #number(): number {
    let byte = this.#bytes[this.#at++] as number;
    let bits = byte & 0x7f;
    for (let shift = 7; byte > 0x7f; shift += 7) {
      byte = this.#bytes[this.#at++] as number;
      bits |= (byte & 0x7f) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }
}

/** The part of a node's address that its key holds. */
export function sourceOf({ key }: UiNode): Omit<NodeAddress, 'window'> {
  const [view, virtual = -1, embedded = -1] = key.split('.').map(Number) as [number, ...number[]];
  return { view, virtual, embedded };
}
