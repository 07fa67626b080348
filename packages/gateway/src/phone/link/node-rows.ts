import type { UiNode } from '../../screen/snapshot.ts';
import type { NodeAddress } from './protocol.ts';

/** A node is a row of 19 numbers, as the daemon's `TreeRows` writes it. */
const ROW_BYTES = 19 * 4;

/** The nodes of one read: their rows, and after those each text as its length and its UTF-8. */
export class NodeRows {
  readonly #cells: DataView;
  readonly #texts: string[] = [];
  #at = 0;

  constructor(bytes: Buffer, count: number) {
    this.#cells = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let start = count * ROW_BYTES; start < bytes.length; ) {
      const end = start + 4 + this.#cells.getInt32(start, true);
      this.#texts.push(bytes.toString('utf8', start + 4, end));
      start = end;
    }
  }

  next(): UiNode {
    return {
      key: this.#key(),
      parent: this.#number(),
      flags: this.#number(),
      bounds: [this.#number(), this.#number(), this.#number(), this.#number()],
      drawingOrder: this.#number(),
      className: this.#text() ?? '',
      resourceId: this.#text(),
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

  #text(): string | undefined {
    const place = this.#number();
    return place < 0 ? undefined : this.#texts[place];
  }

  #number(): number {
    this.#at += 4;
    return this.#cells.getInt32(this.#at - 4, true);
  }
}

/** The part of a node's address that its key holds. */
export function sourceOf({ key }: UiNode): Omit<NodeAddress, 'window'> {
  const [view, virtual = -1, embedded = -1] = key.split('.').map(Number) as [number, ...number[]];
  return { view, virtual, embedded };
}
