import { OffstageError } from '../errors.ts';
import { type Counter, readCounters } from './counters.ts';
import { captionOf, describe, nameOf } from './describe.ts';
import { areaOf, sideBySide } from './geometry.ts';
import { isList, structureOf } from './lists.ts';
import { type Element, type Screen, subtree } from './screen.ts';
import { parseTarget, rater, type Target } from './selector.ts';
import { Flag } from './snapshot.ts';
import { resolveAmong } from './target.ts';
import { quote, shorten } from './text.ts';

export interface RowCounter extends Counter {
  element: Element;
}

export interface Row {
  /** Counts from 0, among the rows on the screen. */
  index: number;
  element: Element;
  texts: string[];
  counters: RowCounter[];
  /** The controls inside it, itself left out. */
  controls: Element[];
  /** All of it that is on the screen. A row with no node of its own spans several children of the list. */
  members: Element[];
}

/** The rows of `list`, or of the list that it is in or holds. By default, of the screen's main list. */
export function rowsOf(screen: Screen, list?: Element): Row[] {
  const { shape } = structureOf(screen);
  const items = itemsOf(screen, list);
  const groups: Element[][] = [];
  for (const item of items) {
    const [first] = groups.at(-1) ?? [];
    const continues = first && shape[first.index] !== shape[item.index] && first.children.length === 0;
    if (continues && sideBySide(first.bounds, item.bounds)) groups.at(-1)?.push(item);
    else groups.push([item]);
  }
  return groups
    .map((group) => rowOf(screen, group))
    .filter(({ element, texts, controls }) => texts.length > 0 || controls.length > 0 || element.isControl)
    .map((row, index) => ({ ...row, index }));
}

function itemsOf(screen: Screen, list: Element | undefined): Element[] {
  const { shape } = structureOf(screen);
  const items = (parent: Element): Element[] => {
    const shown = parent.children.filter(({ onScreen }) => onScreen);
    if (isList(parent)) return shown;
    const counts = new Map<number | undefined, number>();
    for (const { index } of shown) counts.set(shape[index], (counts.get(shape[index]) ?? 0) + 1);
    return shown.filter(({ index, children }) => (counts.get(shape[index]) ?? 0) >= (children.length ? 2 : 3));
  };
  if (list && isList(list) && items(list).length > 1) return items(list);
  const around = list && !list.has(Flag.scrollable) && list.closest(isList);
  if (around) return items(around);
  let best = { items: [] as Element[], score: 0 };
  for (const parent of list ? subtree(screen, list) : screen.elements) {
    if (!list && parent.window.type !== 'application') continue;
    const found = items(parent);
    const area = found.reduce((sum, item) => sum + (captionOf(item) || item.isControl ? areaOf(item.bounds) : 0), 0);
    // A pager's one page is as large as the list on it.
    const score = area * Math.min(found.length, 4) ** 2 * (isList(parent) ? 4 : 1);
    if (score > best.score) best = { items: found, score };
  }
  return best.items;
}

function rowOf(screen: Screen, group: Element[]): Omit<Row, 'index'> {
  const element = group[0] as Element;
  const members = group.flatMap((item) => subtree(screen, item)).filter(({ onScreen }) => onScreen);
  const texts = new Set<string>();
  const counters: RowCounter[] = [];
  for (const [at, member] of members.entries()) {
    for (const text of new Set([member.text, member.description].filter(Boolean))) {
      texts.add(text);
      if (member.isField) continue;
      for (const counter of readCounters(text)) {
        const key = counter.key || keyFor(member, members[at - 1]);
        const last = counters.at(-1);
        // A description mostly repeats the figure that is written in or under it.
        if (last?.element.contains(member) && last.figure === counter.figure) last.key = counter.key || last.key;
        else counters.push({ ...counter, key, element: member });
      }
    }
  }
  const controls = members.filter((member) => member !== element && member.isControl);
  return { element, texts: [...texts], counters, controls, members };
}

/** Names a bare figure after its own description, its button, the icon before it, or its resource. */
function keyFor(element: Element, previous: Element | undefined): string {
  const icon = previous && !previous.text && sideBySide(previous.bounds, element.bounds) ? previous : undefined;
  const button = element.parent?.isControl && element.parent.children.length <= 3 ? element.parent : undefined;
  const words = [element, button, icon].map((each) => each?.description).find((text) => text && !/\p{Nd}/u.test(text));
  return (words ?? element.resourceName).toLowerCase();
}

const rowName = ({ index, element }: Row) => `row ${index} (${nameOf(element)})`;

/** One line a row: its index, its id, its texts, its counters and its controls. */
export function renderRows(rows: Row[]): string {
  if (rows.length === 0) return '# no rows: nothing on the screen repeats';
  const counterText = ({ key, value, rounded, figure }: Counter) =>
    `${quote(key)}${value === null ? ` unclear ${quote(figure)}` : `${rounded ? '~' : '='}${value}`}`;
  const section = (name: string, parts: string[]) => (parts.length ? `; ${name} ${parts.join(', ')}` : '');
  const line = ({ index, element, texts, counters, controls }: Row) =>
    `row ${index}: id ${element.id}` +
    section(
      'texts',
      texts.map((text) => quote(shorten(text, 200))),
    ) +
    section('counters', counters.map(counterText)) +
    section('controls', controls.map(describe));
  return rows.map(line).join('\n');
}

/** The row with this index, or the one whose text best matches these words. */
export function findRow(rows: Row[], indexOrText: number | string): Row {
  const wanted = typeof indexOrText === 'number' ? `index ${indexOrText}` : `text ${quote(shorten(indexOrText, 80))}`;
  const rate = rater(String(indexOrText));
  const ratings = rows.map(({ index, texts }) =>
    typeof indexOrText === 'number'
      ? Number(index === indexOrText)
      : texts.reduce((best, text) => Math.max(best, rate(text)), 0),
  );
  const best = ratings.reduce((a, b) => Math.max(a, b), 0);
  const [row, ...others] = rows.filter((_, at) => best > 0 && ratings[at] === best);
  if (!row) {
    const message = `No row has the ${wanted}. The screen shows ${rows.length}, counted from 0.`;
    throw new OffstageError('row_not_found', message, 'List the rows, or scroll to bring it into view.');
  }
  if (others.length === 0) return row;
  const message = `${others.length + 1} rows have the ${wanted}: ${[row, ...others.slice(0, 7)].map(rowName).join('; ')}.`;
  throw new OffstageError('target_ambiguous', message, 'Name the row by its index.');
}

/** The one element inside a row that a target names. */
export function resolveInRow(screen: Screen, row: Row, target: Target): Element {
  return resolveAmong(screen, row.members, parseTarget(target), `in ${rowName(row)}`);
}
