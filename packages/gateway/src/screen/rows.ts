import { OffstageError } from '../errors.ts';
import { type Counter, readCounters } from './counters.ts';
import { captionOf, describe, nameOf } from './describe.ts';
import { areaOf, centreOf, sideBySide } from './geometry.ts';
import { hasBareRows, isList, structureOf } from './lists.ts';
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
  /** What a tap on the row goes to. */
  element: Element;
  list: Element | undefined;
  texts: string[];
  counters: RowCounter[];
  /** The controls inside it, itself left out. */
  controls: Element[];
  /** All of it that is on the screen. A row with no node of its own spans several children of the list. */
  members: Element[];
}

/** The rows of `list`, or of the list that it is in or holds. By default, of the screen's main list. */
export function rowsOf(screen: Screen, list?: Element): Row[] {
  return grouped(screen, itemsOf(screen, list))
    .map((group) => rowOf(screen, group))
    .filter(({ element, texts, controls }) => texts.length > 0 || controls.length > 0 || element.isControl)
    .map((row, index) => ({ ...row, index }));
}

/** Gathers the items that make up one row. Mostly each is a row by itself, but Compose can leave a row no node. */
function grouped(screen: Screen, items: Element[]): Element[][] {
  const { shape } = structureOf(screen);
  const bare = items[0]?.parent && hasBareRows(items[0].parent);
  const groups: Element[][] = [];
  let [bottom, hasControl] = [0, false];
  for (const item of items) {
    const group = groups.at(-1);
    const first = group?.[0];
    const level = centreOf(item.bounds).y < bottom;
    const beside = level && first?.children.length === 0 && shape[first.index] !== shape[item.index];
    if (group && (bare ? level || !hasControl : beside)) {
      group.push(item);
    } else {
      groups.push([item]);
      [bottom, hasControl] = [0, false];
    }
    bottom = Math.max(bottom, item.bounds[3]);
    hasControl ||= item.isControl;
  }
  return groups;
}

function itemsOf(screen: Screen, list: Element | undefined): Element[] {
  const { shape, repeated } = structureOf(screen);
  const items = (parent: Element): Element[] => {
    const shown = parent.children.filter(({ onScreen }) => onScreen);
    if (isList(parent) || hasBareRows(parent)) return shown;
    // With no list round them, rows are siblings of one class and width that hold several things, or are built alike.
    const kindOf = ({ index, end, node, bounds }: Element) =>
      end - index > 2 ? `${node.className} ${node.resourceId} ${bounds[0]} ${bounds[2]}` : shape[index];
    const counts = new Map<unknown, number>();
    for (const child of shown) counts.set(kindOf(child), (counts.get(kindOf(child)) ?? 0) + 1);
    const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
    const alike = shown.filter((child) => counts.get(kindOf(child)) === most);
    const isTable = alike.some(({ index }) => repeated[index]);
    return most >= (isTable ? 2 : 3) ? alike : [];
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
    const score =
      area *
      (found.length > 1 ? Math.min(found.length, 4) ** 2 : 0.01) *
      (isList(parent) || hasBareRows(parent) ? 4 : 1);
    if (score > best.score) best = { items: found, score };
  }
  return best.items;
}

function rowOf(screen: Screen, group: Element[]): Omit<Row, 'index'> {
  const first = group[0] as Element;
  const element = bodyOf(first);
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
  const controls = members.filter((member) => member.isControl && (member !== element || group.length > 1));
  return { element, list: first.parent, texts: [...texts], counters, controls, members };
}

/** An item is often a bare frame round the view that takes the tap. */
function bodyOf(item: Element): Element {
  let body = item;
  while (!body.isControl && body.children.length === 1) body = body.children[0] as Element;
  return body.isControl && areaOf(body.bounds) * 2 > areaOf(item.bounds) ? body : item;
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
