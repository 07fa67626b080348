import { OffstageError } from '../errors.ts';
import { captionOf } from './describe.ts';
import { areaOf } from './geometry.ts';
import { outlineOf } from './outline.ts';
import type { Element, Screen } from './screen.ts';
import { Flag } from './snapshot.ts';
import { fold, joinTexts, quote, shorten, tidy } from './text.ts';

/** An id; `focused`; words to look for in text, description, hint and resource id; or members that must all match. */
export type Target =
  number | string | { id?: number; text?: string; description?: string; resource_id?: string; index?: number };

export interface Selector {
  id?: number;
  focused?: boolean;
  index?: number;
  /** Each rates an element, from `NONE` to `EXACT`. */
  tests: ((element: Element) => number)[];
  /** The words asked for, which may be a whole line of the compact text. */
  words?: string;
  /** How messages name it. */
  wording: string;
}

const [NONE, PART, WORD, FOLDED, EXACT] = [0, 1, 2, 3, 4];

const invalid = (cause: string) =>
  new OffstageError(
    'invalid_target',
    `The target ${cause}.`,
    'Give an id from the screen text, or words on the screen.',
  );

export function parseTarget(target: Target): Selector {
  if (typeof target === 'number') return parseTarget({ id: target });
  if (typeof target === 'string') return parseWords(target.trim());
  const { id, index, text, description, resource_id } = target;
  for (const [name, value] of Object.entries({ id, index })) {
    if (value !== undefined && !(Number.isSafeInteger(value) && value >= 0))
      throw invalid(`${name} is no whole number`);
  }
  const given = Object.entries({ text, description, resource_id }).filter(([, words]) => words !== undefined);
  if (id === undefined && given.length === 0) throw invalid('has no id, text, description or resource_id');
  if (given.some(([, words = '']) => !fold(words))) throw invalid('has an empty member');
  const tests: Selector['tests'] = [];
  if (text) tests.push(labelTest(text));
  if (description) tests.push(textTest(description, (element) => [element.description]));
  if (resource_id) tests.push(resourceTest(resource_id));
  const wording = given.map(([name, words = '']) => `${name} ${quote(shorten(words, 80))}`).join(' and ');
  return { id, index, tests, words: given.length === 1 ? text : undefined, wording: wording || `id ${id}` };
}

function parseWords(words: string): Selector {
  const id = /^(?:node: ?)?(\d+)$/i.exec(words)?.[1];
  if (id) return parseTarget({ id: Number(id) });
  if (/^node:/i.test(words)) throw invalid(`${quote(shorten(words, 80))} has no number after "node:"`);
  if (!fold(words)) throw invalid('is empty');
  if (words === 'focused') {
    const isFocused = (each: Element) => each.has(Flag.focused) && each.isField;
    return { focused: true, tests: [(each) => (isFocused(each) ? EXACT : NONE)], wording: 'the focused field' };
  }
  const [byLabel, byResource] = [labelTest(words), resourceTest(words.replace(/^#/, ''))];
  const test = (element: Element) => {
    const named = byResource(element);
    // Words on the screen come first. Part of a resource name counts only where there is no label to go by.
    const partly = named === WORD && element.isControl && !captionOf(element) ? PART / 2 : NONE;
    return Math.max(byLabel(element), named >= FOLDED ? FOLDED - 0.5 : partly);
  };
  return { tests: [test], words, wording: quote(shorten(words, 80)) };
}

/** The screen text does not say which of these a label came from. */
const labelTest = (words: string) =>
  textTest(words, ({ text, description, hint, node }) => [text, description, hint, node.tooltip]);

function resourceTest(name: string) {
  const rate = rater(name);
  return ({ node, resourceName }: Element) => (node.resourceId === name ? EXACT : rate(resourceName));
}

function textTest(words: string, textsOf: (element: Element) => (string | undefined)[]) {
  const rate = rater(words);
  return (element: Element) => Math.max(...textsOf(element).map(rate));
}

/** Letters of scripts that put spaces between words. */
const SPACED = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;

const splitsNumber = (text: string, at: number): boolean => at > 0 && /^\d[.,:]\d$/.test(text.slice(at - 1, at + 2));

/** Rates texts against `words`. Part of a number never matches: "Item 1" is not in "Item 12". */
export function rater(words: string): (text: string | undefined) => number {
  const [exact, wanted] = [tidy(words), fold(words.replaceAll('\\n', ' '))];
  const [first, last] = [wanted.charAt(0), wanted.slice(-1)];
  const joins = (kind: RegExp, edge: string, beside: string) => kind.test(edge) && kind.test(beside);
  return (text) => {
    if (!text) return NONE;
    if (text === exact) return EXACT;
    const folded = fold(text);
    if (folded === wanted) return FOLDED;
    let best = NONE;
    for (let at = wanted ? folded.indexOf(wanted) : -1; at >= 0; at = folded.indexOf(wanted, at + 1)) {
      const end = at + wanted.length;
      const [before, after] = [folded.charAt(at - 1), folded.charAt(end)];
      if (splitsNumber(folded, at - 1) || splitsNumber(folded, end)) continue;
      if (!joins(SPACED, first, before) && !joins(SPACED, last, after)) return WORD;
      // Nor does the end of a word: "lock" is not in "Unlock", nor "OK" in "Book".
      if (!joins(SPACED, first, before) && !joins(/\d/, last, after)) best = PART;
    }
    return best;
  };
}

/** The best matches among `elements`, in document order, with nested duplicates collapsed. */
export function matching(screen: Screen, elements: Element[], selector: Selector): Element[] {
  const { id, tests, words } = selector;
  if (id !== undefined) {
    const element = elements.find(({ identity }) => identity.id === id && id > 0);
    const inside = elements.filter((each) => element?.contains(each));
    return element && tests.every((test) => inside.some(test)) ? [element] : [];
  }
  let [best, found] = [NONE, [] as Element[]];
  for (const element of elements) {
    let rating = Math.min(...tests.map((test) => test(element)));
    if (rating === NONE) continue;
    // Keys are for when nothing in the app matches, and what is hidden for when nothing as exact shows.
    if (element.window.type === 'keyboard') rating /= 10;
    if (!element.onScreen) rating = rating > WORD ? WORD + 0.25 : rating / 100;
    if (rating > best) [best, found] = [rating, []];
    if (rating === best) found.push(element);
  }
  if (found.length === 0 && words) {
    // The words may span texts that the compact text joined.
    const [rate, allowed] = [rater(words), new Set(elements)];
    const lines = outlineOf(screen).lines.filter(
      ({ element, texts }) => allowed.has(element) && texts.length > 1 && rate(joinTexts(texts)),
    );
    return lines.map(({ element }) => element);
  }
  return collapse(screen, found, best > WORD);
}

/** Keeps one of the matches that a tap would not tell apart: those nested in each other, or in one control. */
function collapse(screen: Screen, found: Element[], exact: boolean): Element[] {
  if (found.length < 2) return found;
  const receivers: (Element | undefined)[] = [];
  for (const element of screen.elements) {
    const inherited = element.has(Flag.scrollable) ? undefined : element.parent && receivers[element.parent.index];
    receivers.push(element.takesTouch && !element.has(Flag.scrollable) ? element : inherited);
  }
  const folding = new Set(outlineOf(screen).lines.flatMap(({ folds, element }) => (folds ? [element] : [])));
  const kept: Element[] = [];
  for (const element of found) {
    const last = kept.at(-1);
    const receiver = receivers[element.index];
    const nested = last?.contains(element);
    if (last && receiver === receivers[last.index]) {
      if (nested) kept.pop();
      else if (receiver && folding.has(receiver)) continue;
    } else if (last && nested && exact) {
      // Only an exact repeat: "Alice" is also part of the "Delete Alice" inside her row.
      const isMeant =
        element.isField || element.has(Flag.checkable) || areaOf(element.bounds) * 2 > areaOf(last.bounds);
      if (last.takesTouch && !isMeant) continue;
      kept.pop();
    }
    kept.push(element);
  }
  return kept;
}
