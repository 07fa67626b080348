/** DSH moves a result of over 50,000 bytes out of the conversation, into a file. */
const MAX_BYTES = 40_000;

/** The first items that fit in a result, when each is sent as `shape` makes it. */
export function fitting<Item>(items: Item[], shape: (item: Item) => unknown = (item) => item): Item[] {
  let bytes = 0;
  const over = items.findIndex((item) => {
    bytes += Buffer.byteLength(JSON.stringify(shape(item))) + 1;
    return bytes > MAX_BYTES;
  });
  return over < 0 ? items : items.slice(0, over);
}
