import { centreOf } from '../screen/geometry.ts';
import { rater } from '../screen/selector.ts';
import type { Point } from '../screen/snapshot.ts';
import { fold } from '../screen/text.ts';
import type { TextLine } from './messages.ts';

/** OCR often loses a space, or sees one too many. */
const squeeze = (text: string): string => fold(text).replaceAll(' ', '');

/** Top to bottom, and left to right within a row. */
export function inReadingOrder(lines: TextLine[]): TextLine[] {
  const rows: TextLine[][] = [];
  for (const line of lines.toSorted((a, b) => centreOf(a.bounds).y - centreOf(b.bounds).y)) {
    const row = rows.at(-1);
    if (row?.[0] && centreOf(line.bounds).y < row[0].bounds[3]) row.push(line);
    else rows.push([line]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.bounds[0] - b.bounds[0]));
}

/** Rates lines as a selector rates elements, so "Item 1" is not in "Item 12". 0 is no match. */
export function lineRater(query: string): (line: TextLine) => number {
  const [rate, rateSqueezed] = [rater(query), rater(squeeze(query))];
  return ({ text }) => Math.max(rate(text), rateSqueezed(squeeze(text)));
}

/** The middle of the words within their line, which may hold the labels of several buttons. */
export function pointOf({ text, xs, bounds }: TextLine, query: string): Point {
  const letters = text.split('').map(squeeze);
  const places = letters.flatMap((letter, at) => Array<number>(letter.length).fill(xs[at] as number));
  const [line, wanted, centre] = [letters.join(''), squeeze(query), centreOf(bounds)];
  const starts: number[] = [];
  for (let at = line.indexOf(wanted); wanted && at >= 0; at = line.indexOf(wanted, at + 1)) starts.push(at);
  // "OK" is twice in "Book OK", and the one that begins a word is meant.
  const wordStarts = letters.flatMap((_, at) =>
    text[at - 1] === ' ' || at === 0 ? letters.slice(0, at).join('').length : [],
  );
  const start = starts.find((at) => wordStarts.includes(at)) ?? starts[0];
  if (start === undefined || wanted === line) return centre;
  return { x: ((places[start] as number) + (places[start + wanted.length - 1] as number)) / 2, y: centre.y };
}
