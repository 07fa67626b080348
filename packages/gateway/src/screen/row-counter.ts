/** Checks that an action moved a row's counter. */
import { OffstageError } from '../errors.ts';
import { sameBounds } from './geometry.ts';
import { type Row, type RowCounter, rowsOf } from './rows.ts';
import type { Screen } from './screen.ts';
import { isTally } from './tally.ts';
import { fold, quote, shorten } from './text.ts';

export interface CounterCheck {
  /** `unverified`: the screen cannot tell, as when "1.2k" stays "1.2k". */
  outcome: 'moved' | 'failed' | 'unverified';
  key: string;
  before: number | null;
  after: number | null;
  /** The outcome as a sentence. */
  message: string;
}

/** "like" and "likes" are one key, and so are "reply" and "replies". */
const stem = (key: string): string => fold(key).replace(/(?:ies|es|[sey])\b/g, '');

function countersNamed({ counters }: Row, key: string | undefined): RowCounter[] {
  if (key === undefined) return counters;
  const exact = counters.filter((counter) => stem(counter.key) === stem(key));
  return exact.length || !stem(key) ? exact : counters.filter((counter) => stem(counter.key).includes(stem(key)));
}

/** The counter that `key` names, or the row's only one. Call it before acting, so that a bad key does nothing. */
export function counterOf(row: Row, key?: string): RowCounter {
  const [counter, ...others] = countersNamed(row, key);
  if (counter && others.length === 0) return counter;
  const keys = row.counters.map((each) => quote(each.key)).join(', ') || 'none';
  const named = key === undefined ? '' : ` named ${quote(shorten(key, 80))}`;
  const message = `Row ${row.index} has ${counter ? 'several counters' : 'no counter'}${named}. It has: ${keys}.`;
  throw new OffstageError(counter ? 'counter_ambiguous' : 'counter_not_found', message, 'Name one by its key.');
}

/** The same row on a later reading of its display: by its identity, or, if its view was replaced, by its text. */
export function sameRow(row: Row, later: Screen): Row | undefined {
  const list = later.elements.find(({ identity }) => identity === row.list?.identity);
  const rows = rowsOf(later, list);
  const kept = rows.find(({ element }) => element.identity === row.element.identity);
  if (kept) return kept;
  const lasting = ({ members, controls }: Row) => {
    const buttons = new Set(controls);
    const content = members.filter((each) => !buttons.has(each) && !(each.parent && buttons.has(each.parent)));
    return content.flatMap(({ text, description }) => [text, description]).filter((text) => text && !isTally(text));
  };
  const wanted = lasting(row).join('\n');
  const alike = rows.filter((each) => lasting(each).join('\n') === wanted);
  if (wanted && alike.length === 1) return alike[0];
  // Among twins, the one whose view has stayed where it was.
  const { node, bounds } = row.element;
  return alike.find(({ element }) => element.node.key === node.key && sameBounds(element.bounds, bounds));
}

/** Whether a counter of `row` is `delta` higher on a later reading. */
export function checkCounter(row: Row, counter: RowCounter, later: Screen, delta: number): CounterCheck {
  const again = sameRow(row, later);
  const named = again ? countersNamed(again, counter.key) : [];
  const now =
    named.length === 1 ? named[0] : named.find(({ element }) => element.node.key === counter.element.node.key);
  const { key, value: before } = counter;
  const after = now?.value ?? null;
  const result = (outcome: CounterCheck['outcome'], what: string): CounterCheck => {
    return { outcome, key, before, after, message: `The counter ${quote(key)} ${what}.` };
  };
  if (!now) return result('unverified', again ? 'no longer shows in its row' : 'cannot be read, as its row is gone');
  const went =
    counter.figure === now.figure ? `stayed at ${now.figure}` : `went from ${counter.figure} to ${now.figure}`;
  if (before === null || after === null) return result('unverified', `${went}, which can be read in two ways`);
  if (counter.rounded || now.rounded) {
    if ((after - before) * delta < 0) return result('failed', `${went}, the wrong way`);
    return result('unverified', `${went}, which is rounded and cannot show a change of ${delta}`);
  }
  return after - before === delta ? result('moved', went) : result('failed', `${went}, not to ${before + delta}`);
}
