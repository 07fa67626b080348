import fc from 'fast-check';

export type Dice = ReturnType<typeof diceFor>;

/** The same seed gives the same throws. */
export function diceFor(seed: number) {
  const throws = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 })[0] as Iterator<number>;
  const below = (limit: number): number => throws.next().value % limit;
  return {
    below,
    pick: <T>(choices: readonly T[]): T => choices[below(choices.length)] as T,
    shuffled: <T>(items: T[]): T[] =>
      items.reduce<T[]>((deck, item) => deck.toSpliced(below(deck.length + 1), 0, item), []),
  };
}
