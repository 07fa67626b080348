import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../../tests/support/chunks.ts';
import { NodeRows, sourceOf } from './node-rows.ts';

const TEXTS = ['className', 'resourceId', 'text', 'description', 'hint', 'tooltip', 'state', 'error'];
const number = fc.oneof(fc.integer(), fc.constant(-1));
const text = fc.string({ unit: 'binary', minLength: 1 });
const orNone = (some) => fc.option(some, { nil: undefined });
const source = fc.record({ view: number, virtual: number, embedded: number });
const node = fc.record({
  parent: number,
  flags: number,
  bounds: fc.tuple(number, number, number, number),
  drawingOrder: number,
  ...Object.fromEntries(TEXTS.map((name) => [name, name === 'className' ? text : orNone(text)])),
  range: orNone(fc.tuple(number, number, fc.constant(0.1))),
});

const int32s = (...numbers) => Buffer.from(Int32Array.from(numbers).buffer);

function encode(rows) {
  const texts = [];
  const place = (each) => (each === undefined ? -1 : texts.push(Buffer.from(each)) - 1);
  const cells = rows.flatMap(([{ view, virtual, embedded }, node]) => [
    ...[view, virtual, embedded, node.parent, node.flags, ...node.bounds, node.drawingOrder],
    ...[...TEXTS.map((name) => node[name]), JSON.stringify(node.range)].map(place),
  ]);
  return Buffer.concat([int32s(...cells), ...texts.flatMap((bytes) => [int32s(bytes.length), bytes])]);
}

test('nodes come out whole from bytes at any offset, and their keys lead back to their views', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(source, node)), fc.nat(7), (sent, offset) => {
      const rows = new NodeRows(Buffer.concat([Buffer.alloc(offset), encode(sent)]).subarray(offset), sent.length);
      for (const [from, expected] of sent) {
        const decoded = rows.next();
        expect(decoded).toEqual({ ...expected, key: decoded.key });
        expect(sourceOf(decoded)).toEqual({ ...from });
      }
    }),
    SEEDED,
  );
});
