import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunking, SEEDED, split } from '../../../tests/support/chunks.ts';
import { LineCutter, textOfLine } from './lines.ts';

const line = fc.string({ unit: fc.constantFrom('a', ' ', '你', '🌏', '\u2028', '\u2029', '\u0085', '\rb') });

test('lines come out as they went in, wherever the bytes are split and however the lines end', () => {
  fc.assert(
    fc.property(fc.array(line), line, fc.constantFrom('\n', '\r\n'), chunking, (ended, last, ending, sizes) => {
      const cutter = new LineCutter();
      const whole = split(Buffer.from([...ended, last].join(ending)), sizes).flatMap((chunk) => cutter.push(chunk));
      expect(whole.map(textOfLine)).toEqual(ended);
      expect(cutter.end().map(textOfLine)).toEqual(last ? [last] : []);
    }),
    SEEDED,
  );
});
