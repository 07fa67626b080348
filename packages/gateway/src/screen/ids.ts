import { OffstageError } from '../errors.ts';
import { describe, nameFrom, shortCaptionOf } from './describe.ts';
import { outlineOf } from './outline.ts';
import { type Tenancy, tenanciesOf } from './recycling.ts';
import { buildScreen, type Element, type Identity, perScreen, type Screen } from './screen.ts';
import type { Snapshot } from './snapshot.ts';

/** How many views are remembered, and how many ids. Those on the newest screen always are. */
export const TABLE_SIZE = 20_000;

interface Entry extends Identity {
  window: number;
  key: string;
  className: string;
  resourceId: string | undefined;
  tenancy: Tenancy | undefined;
  /** It is the row itself, and not something inside one. */
  isRow: boolean;
  /** The number of the last reading that held it. */
  seen: number;
  /** What it said when it got its id. Few are ever shown, so the name is made only then. */
  caption: string;
}

/** Where new ids come from. It never gives one twice. */
export interface IdCounter {
  next(): number;
  last(): number;
  /** Is told of each reading, which keeps the ids in it alive in some caller's mind. */
  onRead?(): void;
}

function countFromOne(): IdCounter {
  let last = 0;
  return { next: () => ++last, last: () => last };
}

/** Gives one display's elements their ids. An id names one element for as long as it lives, and never another. */
export class ElementIds {
  readonly #windows = new Map<number, Map<string, Entry>>();
  readonly #counter: IdCounter;
  /** Those that have an id, to say what became of one that is gone. */
  #numbered: Entry[] = [];
  #latest: Entry[] = [];
  #screen: Screen | undefined;
  #views = 0;
  #readings = 0;

  constructor(counter = countFromOne()) {
    this.#counter = counter;
  }

  read(snapshot: Snapshot, scale = 1): Screen {
    this.#counter.onRead?.();
    if (this.#screen?.snapshot === snapshot && this.#screen.scale === scale) return this.#screen;
    const screen: Screen = buildScreen(snapshot, scale, (element) => {
      this.#numberLines(screen);
      return this.#number(element);
    });
    const seen = ++this.#readings;
    // Most readings are nearly the last one, and then need no look-ups.
    const known = screen.elements.map(({ window, node, index }) => {
      const last = this.#latest[index];
      return last?.key === node.key && last.window === window.id ? last : this.#viewsOf(window.id).get(node.key);
    });
    const tenancies = tenanciesOf(screen, ({ index }) => (known[index]?.isRow ? known[index].tenancy : undefined));
    const twins = new Map<string, number>();
    this.#latest = screen.elements.map((element) => {
      const { node, window, index, parent } = element;
      const { className, resourceId } = node;
      const tenancy = tenancies[index];
      let { key } = node;
      let entry = known[index] ?? this.#viewsOf(window.id).get(key);
      // An app that makes up its own nodes can give two of them one key.
      if (entry?.seen === seen) {
        twins.set(key, (twins.get(key) ?? 0) + 1);
        key += `\n${twins.get(key)}`;
        entry = this.#viewsOf(window.id).get(key);
      }
      if (entry) entry.seen = seen;
      else this.#views++;
      if (!entry || entry.tenancy !== tenancy || entry.className !== className || entry.resourceId !== resourceId) {
        const isRow = tenancy !== undefined && tenancy !== tenancies[parent?.index ?? -1];
        // From now on the old one only explains its id, which takes none of its row's texts.
        if (entry) entry.tenancy = undefined;
        entry = { id: 0, window: window.id, key, className, resourceId, tenancy, isRow, seen, caption: '' };
        this.#viewsOf(window.id).set(key, entry);
      }
      element.identity = entry;
      return entry;
    });
    if (Math.max(this.#views, this.#numbered.length) > Math.max(TABLE_SIZE, 2 * screen.elements.length)) this.#forget();
    this.#screen = screen;
    return screen;
  }

  /** The element that has this id on `screen`. Throws, saying what became of it, if none has. */
  find(screen: Screen, id: number): Element {
    const again = 'Read the screen again.';
    if (id < 1 || id > this.#counter.last()) {
      throw new OffstageError('target_not_found', `No element has had the id ${id} on this display.`, again);
    }
    const element = screen.elements.find(({ identity }) => identity.id === id);
    if (element) return element;
    const entry = this.#numbered.findLast((each) => each.id === id);
    const name = entry && nameFrom(entry.caption, entry);
    const was = name ? `Element ${id} (${name})` : `Element ${id}`;
    const heir = screen.elements.find(({ window, node }) => window.id === entry?.window && node.key === entry.key);
    if (!heir) throw new OffstageError('target_gone', `${was} is gone: the screen changed.`, again);
    const now = describe(heir.closest(({ identity }) => (identity as Entry).isRow) ?? heir);
    throw new OffstageError('target_changed', `${was} is gone: its place now shows other content, ${now}.`, again);
  }

  #viewsOf(window: number): Map<string, Entry> {
    const views = this.#windows.get(window) ?? new Map();
    if (views.size === 0) this.#windows.set(window, views);
    return views;
  }

  /** The compact lines go first: they get the cheapest ids, and the same ones whichever format is asked for. */
  readonly #numberLines = perScreen((screen) => {
    for (const { element } of outlineOf(screen).lines) this.#number(element);
  });

  #number(element: Element): number {
    const entry = element.identity as Entry;
    if (!entry.id) {
      entry.id = this.#counter.next();
      entry.caption = shortCaptionOf(element);
      this.#numbered.push(entry);
    }
    return entry.id;
  }

  /** Drops the older half of what is remembered. */
  #forget(): void {
    const ages = [...this.#windows.values()].flatMap((views) => [...views.values()].map(({ seen }) => seen));
    const cutoff = (seen: number[]) => Math.min(seen.sort((a, b) => b - a)[TABLE_SIZE / 2] ?? 0, this.#readings - 1);
    const lastView = cutoff(ages);
    for (const [window, views] of this.#windows) {
      for (const [key, { seen }] of views) if (seen <= lastView && views.delete(key)) this.#views--;
      if (views.size === 0) this.#windows.delete(window);
    }
    const lastId = cutoff(this.#numbered.map(({ seen }) => seen));
    this.#numbered = this.#numbered.filter(({ seen }) => seen > lastId);
  }
}
