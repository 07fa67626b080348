const LINE_FEED = 10;

/**
 * Cuts bytes at line feeds alone. Node's readline also cuts at U+2028, U+2029 and a lone carriage return, which JSON
 * and apps' text hold as they are.
 */
export class LineCutter {
  #begun: Buffer[] = [];

  /** The lines that this chunk completes, each with its line feed. */
  push(chunk: Buffer): Buffer[] {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      const tail = chunk.subarray(start, end + 1);
      lines.push(this.#begun.length > 0 ? Buffer.concat([...this.#begun.splice(0), tail]) : tail);
      start = end + 1;
    }
    if (start < chunk.length) this.#begun.push(chunk.subarray(start));
    return lines;
  }

  /** The last line, if the input ended without a line feed. */
  end(): Buffer[] {
    return this.#begun.length > 0 ? this.push(Buffer.of(LINE_FEED)) : [];
  }
}

export const textOfLine = (line: Buffer): string => line.toString().replace(/\r?\n$/, '');

export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const cutter = new LineCutter();
  for await (const chunk of input) yield* cutter.push(chunk);
  yield* cutter.end();
}
