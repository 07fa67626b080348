import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunking, SEEDED, someBytes, split, wholeWithin } from '../../../../../tests/support/chunks.ts';
import { encodeMessage, MARKER, MessageReader } from './framing.ts';

const message = fc.record({
  json: fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
  attachment: fc.oneof(someBytes(), fc.constant(MARKER)),
});

/** Anything, with beginnings of the marker in it, that does not spell the marker early. */
const noise = fc
  .array(
    fc.oneof(
      someBytes(),
      fc.constant(Buffer.alloc(2040, 'x')),
      fc.nat(14).map((n) => MARKER.subarray(0, n)),
    ),
  )
  .map((parts) => Buffer.concat(parts))
  .filter((bytes) => Buffer.concat([bytes, MARKER]).indexOf(MARKER) === bytes.length);

function wire({ json, attachment }) {
  const bytes = Buffer.concat([encodeMessage(json), attachment]);
  bytes.writeUInt32BE(attachment.length, 4);
  return bytes;
}

const printed = ({ json, attachment }) => `${JSON.stringify(json)} ${attachment.toString('hex')}`;

function read(chunks) {
  const messages = [];
  const reader = new MessageReader((json, attachment) => messages.push(printed({ json, attachment })));
  for (const chunk of chunks) reader.push(chunk);
  return { messages, noise: reader.noise };
}

test('messages arrive exactly, after any noise and in any chunks', () => {
  fc.assert(
    fc.property(noise, fc.array(message), chunking, (before, messages, sizes) => {
      const stream = Buffer.concat([before, MARKER, ...messages.map(wire)]);
      expect(read(split(stream, sizes))).toEqual({ messages: messages.map(printed), noise: '' });
    }),
    SEEDED,
  );
});

test('a stream that is cut anywhere gives the whole messages before the cut, and nothing of the next', () => {
  fc.assert(
    fc.property(fc.array(message, { minLength: 1 }), fc.nat(), chunking, (messages, at, sizes) => {
      const body = Buffer.concat(messages.map(wire));
      const cut = at % body.length;
      const whole = messages.slice(0, wholeWithin(messages.map(wire), cut));
      expect(read([MARKER, ...split(body.subarray(0, cut), sizes)]).messages).toEqual(whole.map(printed));
    }),
    SEEDED,
  );
});

test('without a marker nothing is a message, and only the end of the noise is kept', () => {
  const { messages, noise } = read([encodeMessage({ id: 1 }), Buffer.alloc(1 << 20, 'x'), Buffer.from('Aborted')]);
  expect(messages).toEqual([]);
  expect(noise).toMatch(/^x{1000,3000}Aborted$/);
});

test('a stream that is out of step is refused without being quoted', () => {
  expect(() => read([MARKER, Buffer.from('secret words')])).toThrow(/^a message claims \d+ bytes$/);
  const broken = encodeMessage({ text: 'secret' }).fill('x', 8, 9);
  expect(() => read([MARKER, broken])).toThrow(/^a message is not JSON$/);
});
