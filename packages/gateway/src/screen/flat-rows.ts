/** Chooses, merges and ranks the rows of the flat tree. */

import { areaOf, heightOf, sideBySide } from './geometry.ts';
import { rangeOf } from './line-text.ts';
import { type Element, isMeaningful, type Screen } from './screen.ts';
import { Flag, type UiWindow } from './snapshot.ts';

export interface FlatRow {
  element: Element;
  label: string;
  /** Its own, and those of the duplicates merged into it. */
  flags: number;
  /** The clickable ancestor that a tap should go to. */
  target: Element | undefined;
  /** There are other rows inside it. */
  wraps: boolean;
  tier: number;
}

const CARD = { share: 0.4, height: 900 };
const TARGET = { times: 4, share: 0.5 };

const interacts = (element: Element) => element.isControl || element.has(Flag.scrollable);

export function flatRows(screen: Screen, windows: Map<UiWindow, number>): { rows: FlatRow[]; duplicates: number } {
  const screenArea = screen.width * screen.height;
  const unique = new UniqueRows();
  const captions = new Map<FlatRow, FlatRow[]>();
  /** By index: the nearest clickable element, and the row of the nearest one that interacts, from itself upwards. */
  const clickables = new Array<Element | undefined>(screen.elements.length);
  const owners = new Array<FlatRow | undefined>(screen.elements.length);
  let duplicates = 0;
  for (const element of screen.elements) {
    const { parent, bounds } = element;
    const ancestor = parent && clickables[parent.index];
    let owner = parent && owners[parent.index];
    const area = areaOf(bounds);
    if (area > 0 && windows.has(element.window) && (element.onScreen ? isMeaningful(element) : interacts(element))) {
      const isTarget = ancestor && areaOf(ancestor.bounds) <= Math.min(area * TARGET.times, screenArea * TARGET.share);
      // A tap meant for a button must not go to the row round it.
      const target = isTarget && !element.takesTouch && !element.has(Flag.scrollable) ? ancestor : undefined;
      const fresh = { element, label: labelOf(element), flags: element.node.flags, target, wraps: false, tier: 0 };
      const row = unique.add(fresh);
      if (row === fresh) {
        if (owner) owner.wraps = true;
        if (owner && !interacts(element) && row.label) captions.get(owner)?.push(row);
      } else {
        duplicates++;
        const flags = row.flags | fresh.flags;
        const takesOver = element.isField || (interacts(element) && !interacts(row.element));
        Object.assign(row, takesOver ? fresh : undefined, { flags });
      }
      if (interacts(element)) owner = row;
      const isCard = area <= screenArea * CARD.share && heightOf(bounds) <= CARD.height;
      if (isCard && !row.label && element.has(Flag.clickable) && !element.isField && !captions.has(row)) {
        captions.set(row, []);
      }
    }
    clickables[element.index] = element.has(Flag.clickable) ? element : ancestor;
    owners[element.index] = owner;
  }

  const folded = new Set<FlatRow>();
  for (const [card, inside] of captions) {
    const passive = inside.filter(({ element }) => !interacts(element)).sort(inReadingOrder);
    card.label = passive.map(({ label }) => label).join(' ');
    for (const row of passive) folded.add(row);
  }
  /** Two for each tier, whose fields and switches come last. */
  const ranks: FlatRow[][] = [];
  for (const row of unique.all) {
    if (folded.has(row)) continue;
    row.tier = tierOf(row);
    const rank = 2 * row.tier + Number(row.element.isField || row.element.has(Flag.checkable));
    ranks[rank] ??= [];
    ranks[rank].push(row);
  }
  return { rows: ranks.flat(), duplicates };
}

const likeness = ({ window, bounds, onScreen, text, description }: Element): string =>
  `${window.id} ${bounds} ${onScreen} ${text}\0${description}`;

/** One row for all elements that are alike. */
class UniqueRows {
  readonly all: FlatRow[] = [];
  /** Most rows are the first at their corner, and need no string to tell them apart. */
  readonly #known = new Map<number | string, FlatRow>();

  /** Returns the row that is like this one, which is itself if there was none. */
  add(row: FlatRow): FlatRow {
    const { element } = row;
    const corner = (element.bounds[0] << 15) ^ element.bounds[1];
    const first = this.#known.get(corner);
    const key = first ? likeness(element) : corner;
    const twin = first && (key === likeness(first.element) ? first : this.#known.get(key));
    if (twin) return twin;
    this.#known.set(key, row);
    this.all.push(row);
    return row;
  }
}

function labelOf(element: Element): string {
  const label = element.text || element.description;
  return element.node.range ? `${label} ${rangeOf(element)}`.trim() : label;
}

function inReadingOrder({ element: a }: FlatRow, { element: b }: FlatRow): number {
  return sideBySide(a.bounds, b.bounds) ? a.bounds[0] - b.bounds[0] : a.bounds[1] - b.bounds[1];
}

function tierOf({ element, target }: FlatRow): number {
  if (!element.isControl) return element.onScreen ? 4 : 5;
  if (!element.has(Flag.enabled)) return 3;
  if (!element.onScreen) return 2;
  return target ? 0 : 1;
}
