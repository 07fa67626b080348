import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../../tests/support/chunks.ts';
import { NodeRows, sourceOf } from './node-rows.ts';

const TEXTS = ['text', 'description', 'hint', 'tooltip', 'state', 'error'];
const number = fc.oneof(fc.integer(), fc.constant(-1));
const text = fc.string({ unit: 'binary', minLength: 1 });
const name = fc.oneof(text, fc.constantFrom('android.view.View', 'app:id/row'));
const orNone = (some) => fc.option(some, { nil: undefined });
const source = fc.record({ view: number, virtual: number, embedded: number });
const node = fc.record({
  parent: number,
  flags: number,
  bounds: fc.tuple(number, number, number, number),
  drawingOrder: number,
  className: name,
  resourceId: orNone(name),
  ...Object.fromEntries(TEXTS.map((field) => [field, orNone(text)])),
  range: orNone(fc.tuple(number, number, fc.constant(0.1))),
});

function numberBytes(value) {
  const digits = [];
  let rest = value < 0 ? -2 * value - 1 : 2 * value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) digits.push(128 + (rest % 128));
  return [...digits, rest];
}

const textBytes = (each = '') => [...numberBytes(Buffer.byteLength(each)), ...Buffer.from(each)];

function encode(rows) {
  const names = [];
  const nameBytes = (name) =>
    names.includes(name)
      ? numberBytes(names.indexOf(name))
      : [...numberBytes(names.push(name) - 1), ...textBytes(name)];
  return rows.flatMap(([{ view, virtual, embedded }, node]) => [
    ...[view, virtual, embedded, node.parent, node.flags, ...node.bounds, node.drawingOrder].flatMap(numberBytes),
    ...[node.className, node.resourceId].flatMap(nameBytes),
    ...[...TEXTS.map((field) => node[field]), JSON.stringify(node.range)].flatMap(textBytes),
  ]);
}

test('nodes come out whole from bytes at any offset, and their keys lead back to their views', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(source, node)), fc.nat(7), (sent, offset) => {
      const rows = new NodeRows(Buffer.from([...Array(offset).fill(0), ...encode(sent)]).subarray(offset));
      for (const [from, expected] of sent) {
        const decoded = rows.next();
        expect(decoded).toEqual({ ...expected, key: decoded.key });
        expect(sourceOf(decoded)).toEqual({ ...from });
      }
    }),
    SEEDED,
  );
});
