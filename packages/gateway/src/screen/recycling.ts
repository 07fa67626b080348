import { sideBySide } from './geometry.ts';
import { isButton, structureOf } from './lists.ts';
import { addParts, findTitles, type Part, type RowContent, showsSameItem, titleAmong } from './row-content.ts';
import type { Element, Screen } from './screen.ts';

/** One item's stay in a row's view. It ends when the view is given another item. */
export interface Tenancy {
  content: RowContent;
  /** The tenancy that this one ends with: the enclosing row's, or that of the neighbour that names it. */
  within: Tenancy | undefined;
}

interface Slot {
  element: Element;
  content: RowContent;
  outer: Slot | undefined;
  tenancy?: Tenancy;
}

/**
 * The tenancy that each element belongs to, by index; none outside rows. A row that still shows the same item gets
 * the same object as `previous` gives for it.
 */
export function tenanciesOf(screen: Screen, previous: (row: Element) => Tenancy | undefined): (Tenancy | undefined)[] {
  const { item, repeated, shape } = structureOf(screen);
  const slots: (Slot | undefined)[] = [];
  const inButton = new Uint8Array(screen.elements.length);
  const lists = new Map<Element | undefined, Slot[]>();
  for (const element of screen.elements) {
    const { index, parent } = element;
    let slot = parent && slots[parent.index];
    // A row stays one when its last twin is deleted.
    if (item[index] || (!slot && (repeated[index] || previous(element)))) {
      slot = {
        element,
        content: { parts: [], bounds: element.bounds, leaf: element.children.length === 0 },
        outer: slot,
      };
      const siblings = lists.get(parent);
      if (siblings) siblings.push(slot);
      else lists.set(parent, [slot]);
    } else if (slot && parent) {
      inButton[index] = isButton(element) ? 1 : (inButton[parent.index] as number);
    }
    slots.push(slot);
    if (slot) addParts(slot.content, element, inButton[index] === 1);
  }

  const settle = (slot: Slot, anchor?: Slot) => {
    const within = (anchor ?? slot.outer)?.tenancy;
    const old = previous(slot.element);
    const anchored = Boolean(anchor) || slot.element.isField;
    const stays = old && old.within === within && showsSameItem(old.content, slot.content, anchored);
    slot.tenancy = stays ? Object.assign(old, { content: slot.content }) : { content: slot.content, within };
  };
  // A list enters the map before the lists inside its rows.
  for (const rows of lists.values()) {
    findTitles(rows.map(({ content }) => content));
    const anchors = anchorsOf(rows, shape);
    if (anchors.some(Boolean)) lendTexts(rows, anchors);
    for (const [at, row] of rows.entries()) if (!anchors[at]) settle(row);
    for (const [at, row] of rows.entries()) if (anchors[at]) settle(row, anchors[at]);
  }
  return slots.map((slot) => slot?.tenancy);
}

/** How many texts before a bare row's button are taken for its row's. */
const RUN = 6;

/**
 * Compose often gives a row no node: its name and its "Delete" are both children of the list. Such a child is
 * anchored to the text beside it, or, if it has no title, to the last one before it.
 */
function anchorsOf(rows: Slot[], shape: Int32Array): (Slot | undefined)[] {
  const names = (slot?: Slot): slot is Slot => Boolean(slot?.content.title) && !slot?.element.isControl;
  let last: Slot | undefined;
  return rows.map((row, at) => {
    const { element, content } = row;
    const beside = (other?: Slot) =>
      names(other) &&
      shape[other.element.index] !== shape[element.index] &&
      sideBySide(other.element.bounds, element.bounds);
    let anchor = names(row) ? undefined : [last, rows[at + 1]].find(beside);
    const isTwin = last && shape[last.element.index] === shape[element.index];
    if (!content.title && !element.isField && !isTwin) anchor ??= last;
    if (content.title && !anchor) last = row;
    return anchor;
  });
}

/** An anchor may be a mere "Due today", so an anchored control also answers for the other texts of its run. */
function lendTexts(rows: Slot[], anchors: (Slot | undefined)[]): void {
  let [run, closed]: [Part[], boolean] = [[], false];
  for (const [at, { element, content }] of rows.entries()) {
    if (!element.isControl) {
      run = [...(closed ? [] : run), ...content.parts.slice(0, RUN)].slice(-RUN);
    } else if ((anchors[at]?.element.index ?? Infinity) < element.index) {
      for (const part of content.parts) if (part.role === 'content') part.role = 'label';
      content.parts.unshift(...run);
      content.title = titleAmong(run);
    }
    closed = element.isControl;
  }
}
