import { captionOf } from './describe.ts';
import { areaOf, heightOf, overlaps, sideBySide, widthOf } from './geometry.ts';
import { type Element, perScreen } from './screen.ts';
import { Flag } from './snapshot.ts';

/** Whether its children are items. A `ScrollView` round one layout and a web page only scroll. */
export function isList(element: Element): boolean {
  const { children, viewClass } = element;
  if (children.length === 0) return false;
  if (viewClass.isAdapter) return true;
  if (!element.has(Flag.scrollable) || viewClass.isWebView) return false;
  return children.length > 1 || !viewClass.isScrollView;
}

/** `RecyclerView` does not say which way it runs, but its items do. */
export function scrollsSideways(element: Element): boolean {
  if (element.has(Flag.scrollsSideways) || element.viewClass.runsSideways) return true;
  const shown = element.children.filter(({ onScreen }) => onScreen);
  const [first] = shown;
  if (!first || shown.length < 2 || widthOf(element.bounds) <= heightOf(element.bounds)) return false;
  return shown.every(({ bounds }, at) => sideBySide(bounds, first.bounds) && !(at && overlaps(bounds, first.bounds)));
}

/** `CoordinatorLayout` calls itself a `ScrollView`, and the page in it is no row. Flutter's cards have no drawing order. */
const isPage = (child: Element, list: Element): boolean =>
  list.viewClass.isScrollView && areaOf(child.bounds) * 2 > areaOf(list.bounds) && child.node.drawingOrder > 0;

/** A control with more nodes than an icon, a caption and their frames is the body of a row, and no button. */
export const isButton = (element: Element): boolean => element.isControl && element.end - element.index <= 4;

const isPlainText = ({ children, isControl, text }: Element) => children.length === 0 && !isControl && text !== '';

/** Whether it holds rows that have no node of their own: texts, and the same button again and again down one column. */
export function hasBareRows({ children }: Element): boolean {
  if (children.length < 4 || children.find(isPlainText) === children.findLast(isPlainText)) return false;
  const buttons = children.filter((child) => isButton(child) && !child.isField);
  return (
    new Set(buttons.map((button) => `${button.bounds[0]} ${button.viewClass.type} ${captionOf(button)}`)).size <
    buttons.length
  );
}

const TEXT = 1;
const CONTROL = 2;
const LIST = 4;

/** What each element is built of, by its index. */
export interface Structure {
  /** Equal for subtrees that are built alike. A rare false match only makes a row of what is none. */
  shape: Int32Array;
  /** 1 for a child of a list, or a part of a bare row. */
  item: Uint8Array;
  /** 1 for a group with text and a control that is built like a sibling: a row with no list round it. */
  repeated: Uint8Array;
}

export const structureOf = perScreen((screen): Structure => {
  const { length } = screen.elements;
  const [shape, item, repeated] = [new Int32Array(length), new Uint8Array(length), new Uint8Array(length)];
  const holds = new Uint8Array(length);
  const names = new Map<string, number>();
  const numberOf = (name?: string) => (name ? (names.get(name) ?? names.set(name, names.size + 1).size) : 0);
  for (let index = length - 1; index >= 0; index--) {
    const element = screen.elements[index] as Element;
    const { node, children } = element;
    const list = isList(element);
    const bare = !list && hasBareRows(element);
    let hash = element.viewClass.number * 65_599 + numberOf(node.resourceId);
    let held = (element.text || element.description ? TEXT : 0) | (element.isControl ? CONTROL : 0);
    let groups: Map<number, number> | undefined;
    for (let at = 0; at < children.length; at++) {
      const child = children[at] as Element;
      const childShape = shape[child.index] as number;
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + childShape;
      held |= holds[child.index] as number;
      if ((list && !isPage(child, element)) || (bare && (isButton(child) || isPlainText(child)))) item[child.index] = 1;
      else if (children.length > 1 && child.children.length > 0 && holds[child.index] === (TEXT | CONTROL)) {
        groups ??= new Map();
        const twin = groups.get(childShape);
        if (twin === undefined) groups.set(childShape, child.index);
        else repeated[twin] = repeated[child.index] = 1;
      }
    }
    shape[index] = hash;
    holds[index] = list ? held | LIST : held;
  }
  return { shape, item, repeated };
});
