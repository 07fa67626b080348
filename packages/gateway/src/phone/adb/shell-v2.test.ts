import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunking, SEEDED, someBytes, split, wholeWithin } from '../../../../../tests/support/chunks.ts';
import { packet, packetReader } from './shell-v2.ts';

test("a packet is a kind, a little-endian length and the data, as in adb's shell_protocol.h", () => {
  expect(packet(1, Buffer.alloc(258, 7)).toString('hex', 0, 6)).toBe('010201000007');
});

test('a stream in any chunks, cut anywhere or not at all, gives exactly its whole packets', () => {
  const packets = fc.array(fc.tuple(fc.nat(255), someBytes(300)));
  fc.assert(
    fc.property(packets, fc.option(fc.nat(), { freq: 2 }), chunking, (sent, at, sizes) => {
      const wires = sent.map(([kind, data]) => packet(kind, data));
      const stream = Buffer.concat(wires);
      const cut = at === null ? stream.length : at % (stream.length + 1);
      const got = [];
      const read = packetReader((kind, data) => got.push([kind, data.toString('hex')]));
      for (const chunk of split(stream.subarray(0, cut), sizes)) read(chunk);
      expect(got).toEqual(sent.slice(0, wholeWithin(wires, cut)).map(([kind, data]) => [kind, data.toString('hex')]));
    }),
    SEEDED,
  );
});
