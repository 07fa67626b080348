/** The model was trained mostly on Chinese, and is shy of spaces. */
const SPACE_SCORE = 0.05;
const SPACED = /[!-~]/;

export interface Decoded {
  text: string;
  confidence: number;
  /** For each UTF-16 unit, from 0 at the line's left to 1 at its right. */
  places: number[];
}

/** Reads the recogniser's scores: for each step along the line, one for "nothing" and one for each letter. */
export function decode(scores: Float32Array, alphabet: string[]): Decoded {
  const steps = scores.length / alphabet.length;
  const space = alphabet.length - 1;
  const places: number[] = [];
  let [text, sum, count, previous, gap] = ['', 0, 0, 0, 0];
  for (let step = 0; step < steps; step++) {
    const row = scores.subarray(step * alphabet.length, (step + 1) * alphabet.length);
    let best = 0;
    for (let at = 1; at < row.length; at++) if ((row[at] as number) > (row[best] as number)) best = at;
    // A letter that spans several steps counts once.
    if (best !== 0 && best !== space && best !== previous) {
      // On a screen this stroke is a bar between two texts, never the radical.
      const letter = alphabet[best] === '丨' ? '|' : (alphabet[best] as string);
      const needed = SPACED.test(letter) && SPACED.test(text.slice(-1)) ? SPACE_SCORE : 0.5;
      text += text && gap > needed ? ` ${letter}` : letter;
      while (places.length < text.length) places.push((step + 0.5) / steps);
      sum += row[best] as number;
      count++;
      gap = 0;
    } else gap = Math.max(gap, row[space] as number);
    previous = best;
  }
  return { text, confidence: count > 0 ? sum / count : 0, places };
}
