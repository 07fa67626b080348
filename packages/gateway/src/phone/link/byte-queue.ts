/** Bytes that arrive in chunks and leave in messages. A byte is copied at most once, however it was split. */
export class ByteQueue {
  readonly #chunks: Buffer[] = [];
  length = 0;

  push(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.length += chunk.length;
  }

  /** Undefined until that many bytes are there. */
  take(count: number): Buffer | undefined {
    if (count > this.length) return undefined;
    this.length -= count;
    let used = 0;
    let gathered = 0;
    while (gathered < count) gathered += (this.#chunks[used++] as Buffer).length;
    const parts = this.#chunks.splice(0, used);
    const last = parts.at(-1);
    if (last && gathered > count) this.#chunks.unshift(last.subarray(last.length - (gathered - count)));
    return last && used === 1 ? last.subarray(0, count) : Buffer.concat(parts, count);
  }
}
