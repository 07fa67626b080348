import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunking, SEEDED, someBytes, split } from '../../../../../tests/support/chunks.ts';
import { firstLine } from './first-line.ts';

const value = fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' });
const socketOf = (chunks) => Readable.from(chunks, { objectMode: false, highWaterMark: 1 });

test('the line is parsed and all that follows stays unread, in any chunks', async () => {
  await fc.assert(
    fc.asyncProperty(value, someBytes(), chunking, async (json, bytes, sizes) => {
      const rest = Buffer.concat([bytes, Buffer.from('\n'), bytes]);
      const socket = socketOf(split(Buffer.concat([Buffer.from(`${JSON.stringify(json)}\n`), rest]), sizes));
      expect(JSON.stringify(await firstLine(socket))).toBe(JSON.stringify(json));
      expect(await buffer(socket)).toEqual(rest);
    }),
    SEEDED,
  );
});

test('a line that is cut anywhere before its end is no answer, even if it parses', async () => {
  await fc.assert(
    fc.asyncProperty(value, fc.nat(), chunking, async (json, at, sizes) => {
      const line = Buffer.from(JSON.stringify(json));
      expect(await firstLine(socketOf(split(line.subarray(0, at % (line.length + 1)), sizes)))).toBeUndefined();
    }),
    SEEDED,
  );
});

test('a second line can be read after the first', async () => {
  const socket = socketOf([Buffer.from('1\n2\n3')]);
  expect([await firstLine(socket), await firstLine(socket), await firstLine(socket)]).toEqual([1, 2, undefined]);
});

test('a line that is not JSON, or never ends, is no answer', async () => {
  expect(await firstLine(socketOf([Buffer.from('GET / HTTP/1.1\r\n')]))).toBeUndefined();
  const megabyte = Buffer.alloc(1 << 20, '1');
  function* endless() {
    for (;;) yield megabyte;
  }
  expect(await firstLine(socketOf(endless()))).toBeUndefined();
});
