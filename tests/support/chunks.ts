import fc from 'fast-check';

export const SEEDED = { seed: 3070, numRuns: 300 };

export const someBytes = (maxLength = 60) => fc.uint8Array({ maxLength }).map((bytes) => Buffer.from(bytes));

/** Chunk sizes, which `split` uses in turn. Zero is among them, since streams can deliver empty chunks. */
export const chunking = fc.array(fc.oneof(fc.nat(9), fc.nat(5000)), { maxLength: 8 }).map((sizes) => [...sizes, 1]);

export function split(bytes: Buffer, sizes: number[]): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += (chunks.at(-1) as Buffer).length) {
    chunks.push(bytes.subarray(at, at + (sizes[chunks.length % sizes.length] as number)));
  }
  return chunks;
}

/** How many of these messages lie whole within the first `length` bytes. */
export function wholeWithin(messages: Buffer[], length: number): number {
  return messages.filter((_, index) => Buffer.concat(messages.slice(0, index + 1)).length <= length).length;
}
