/**
 * Decides whether a row's view still shows the same item. Android gives no item ids, so the text is all there is to
 * go on. In doubt the answer is no: that costs the agent one more look, where a wrong yes taps someone else's row.
 */

import { sameBounds } from './geometry.ts';
import type { Element } from './screen.ts';
import { type Bounds, Flag } from './snapshot.ts';
import { isSameTally, isTally } from './tally.ts';

/** One text of a row. `label` names a button inside it; `value` is what a field or a switch is set to. */
export interface Part {
  key: string;
  text: string;
  role: 'content' | 'label' | 'value';
  /** No other row of the list has this text. */
  unique: boolean;
}

export interface RowContent {
  parts: Part[];
  bounds: Bounds;
  /** The row is a single view. */
  leaf: boolean;
  /** The first text that tells it from the other rows. */
  title?: Part;
  /** The other rows are worded differently, so the figures in its title do not number it, as in "Item 7". */
  oneOfAKind?: boolean;
}

/** Flutter and Compose join a row's texts into one. */
const JOINT = /\n|, |，| [·•] /;
const MAX_PIECES = 16;

const showsItsState = (element: Element): boolean =>
  element.has(Flag.checkable) && (element.text === element.node.state || /^(?:on|off)$/i.test(element.text));

export function addParts({ parts }: RowContent, element: Element, inButton: boolean): void {
  const { key } = element.node;
  const role = inButton ? 'label' : 'content';
  if (element.has(Flag.checkable)) addPart(parts, `${key}=`, element.has(Flag.checked) ? 'on' : 'off', 'value');
  if (element.isField || element.isSlider) addPart(parts, `${key}:`, element.text || ' ', 'value');
  else if (element.text) addPart(parts, key, element.text, showsItsState(element) ? 'value' : role);
  if (element.description) addPart(parts, `${key}~`, element.description, role);
}

function addPart(parts: Part[], key: string, text: string, role: Part['role']): void {
  const pieces = role === 'content' && JOINT.test(text) ? text.split(JOINT) : undefined;
  if (!pieces || pieces.length > MAX_PIECES) parts.push({ key, text, role, unique: false });
  else
    for (const [at, piece] of pieces.entries()) parts.push({ key: `${key}/${at}`, text: piece, role, unique: false });
}

const wording = (text: string): string => text.replace(/\p{Nd}+/gu, '0');

/** Words name a row better than figures do, except a time that leads it, as an alarm's does. */
export function titleAmong(parts: Part[]): Part | undefined {
  const first = parts.find(({ unique, role }) => unique && role === 'content');
  if (!first) return parts.find(({ unique }) => unique);
  if (!isTally(first.text) || /\d:\d/.test(first.text)) return first;
  return parts.find(({ unique, role, text }) => unique && role === 'content' && !isTally(text)) ?? first;
}

/** Finds each row's title by comparing the rows of one list. */
export function findTitles(rows: RowContent[]): void {
  const owners = new Map<string, RowContent>();
  const shared = new Set<string>();
  for (const row of rows) {
    for (const { text } of row.parts) {
      const owner = owners.get(text);
      if (!owner) owners.set(text, row);
      else if (owner !== row) shared.add(text);
    }
  }
  let tallies = false;
  for (const row of rows) {
    for (const part of row.parts) part.unique = part.role !== 'value' && !shared.has(part.text);
    row.title = titleAmong(row.parts);
    tallies ||= row.leaf && isTally(row.title?.text ?? '');
  }
  if (!tallies || rows.length < 2) return;
  const kinds = rows.map((row) => wording(row.title?.text ?? row.parts[0]?.text ?? ''));
  const counts = new Map<string, number>();
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  for (const [at, row] of rows.entries()) row.oneOfAKind = row.leaf && counts.get(kinds[at] ?? '') === 1;
}

/** `anchored` says that a neighbour vouches for a row that has no title of its own. */
export function showsSameItem(before: RowContent, after: RowContent, anchored: boolean): boolean {
  const inPlace = before.bounds[0] === after.bounds[0] && before.bounds[1] === after.bounds[1];
  const alike = (part: Part, at: number) => part.text === after.parts[at]?.text;
  if (before.parts.length === after.parts.length && before.parts.every(alike)) {
    return inPlace || anchored || Boolean(before.title && after.title);
  }

  const now = new Map(after.parts.map((part) => [part.key, part]));
  const changed = before.parts.filter(({ key, text }) => (now.get(key)?.text ?? text) !== text);
  const ticks = ({ key, text }: Part) => isSameTally(text, now.get(key)?.text ?? '');
  const kept = ({ key, text }: Part) => now.get(key)?.text === text && now.get(key)?.unique;
  const { title } = before;
  if (!title) {
    const settable = ({ role }: Part) => role === 'value';
    const sameParts = before.parts.length === after.parts.length && before.parts.every(({ key }) => now.has(key));
    return sameParts && (inPlace || anchored) && changed.every((part) => settable(part) || (anchored && ticks(part)));
  }
  if (changed.includes(title)) {
    return inPlace && Boolean(before.oneOfAKind && after.oneOfAKind) && ticks(title);
  }
  const vouches = (part: Part) => part.unique && part.role === 'content' && !isTally(part.text) && kept(part);
  // Compose drops the nodes that scroll out of sight, the title among them.
  if (!now.has(title.key)) {
    return changed.length === 0 && !sameBounds(before.bounds, after.bounds) && before.parts.some(vouches);
  }
  // Another row by the same author may have come into view.
  if (!kept(title) && !before.parts.some(vouches)) return false;

  const reworded = changed.filter((part) => part.role !== 'value' && !ticks(part));
  // A text that left a row which has not moved did not scroll out of sight.
  const isLost = ({ key, role, text }: Part) => role === 'content' && !now.has(key) && !isTally(text);
  if (sameBounds(before.bounds, after.bounds)) reworded.push(...before.parts.filter(isLost));
  if (reworded.length === 0) return true;
  // "Follow" turns into "Following", or a switch is flipped and its summary follows.
  const wasSet = changed.some(({ role }) => role === 'value');
  const content = reworded.filter(({ role }) => role === 'content');
  return inPlace && title.role === 'content' && content.length <= (wasSet ? 1 : 0) && reworded.length <= 2;
}
