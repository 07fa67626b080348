/** Chooses the elements that get a line of the compact text, and folds the others into them. */
import { areaOf, sameBounds } from './geometry.ts';
import { scrollsSideways, structureOf } from './lists.ts';
import { type Element, isSpinner, type Screen } from './screen.ts';
import { Flag, type UiWindow } from './snapshot.ts';

export interface Line {
  element: Element;
  kind: 'control' | 'scroller' | 'progress' | 'text';
  /** The line of the row or card that it stands in. */
  within: Line | undefined;
  /** Its own texts and those folded into it. A field's content is not among them. */
  texts: string[];
  /** The switch or check box whose state it shows: itself, or one inside that takes no touch. */
  toggle?: Element;
  selected: boolean;
  /** The first resource name in it, for want of a label. */
  resource: string;
  /** It is small enough to take in the texts inside it. */
  folds: boolean;
}

export interface Outline {
  /** Apps before system bars, and the top window first. */
  windows: { window: UiWindow; lines: Line[] }[];
  lines: Line[];
}

/** Something that takes more of the screen is a page or a backdrop, and the texts on it are not its label. */
const CARD_SHARE = 0.4;
const outlines = new WeakMap<Screen, Outline>();

export function outlineOf(screen: Screen): Outline {
  let outline = outlines.get(screen);
  if (!outline) {
    const byWindow = new Map(screen.snapshot.windows.map((window) => [window, [] as Line[]]));
    for (const line of linesOf(screen)) byWindow.get(line.element.window)?.push(line);
    const windows = [...byWindow]
      .map(([window, lines]) => ({ window, lines }))
      .reverse()
      .sort((a, b) => Number(a.window.type === 'system') - Number(b.window.type === 'system'));
    outline = { windows, lines: windows.flatMap(({ lines }) => lines) };
    outlines.set(screen, outline);
  }
  return outline;
}

function linesOf(screen: Screen): Line[] {
  const { item, repeated } = structureOf(screen);
  const cardArea = screen.width * screen.height * CARD_SHARE;
  const lines: Line[] = [];
  /** By index: the line of the element, or of its nearest ancestor that has one. */
  const enclosing: (Line | undefined)[] = [];
  for (const element of screen.elements) {
    let line = element.parent && enclosing[element.parent.index];
    if (element.onScreen && element.window.type !== 'keyboard') {
      const host = line?.folds ? line : undefined;
      const kind = kindOf(element, host, Boolean(item[element.index] || repeated[element.index]));
      if (kind && line && isDouble(element, kind, line)) {
        // The inner one is what takes the touch or scrolls.
        line.element = element;
      } else if (kind) {
        const isGroup = kind === 'control' || (kind === 'text' && (item[element.index] || repeated[element.index]));
        const folds = Boolean(isGroup) && (element.isField || areaOf(element.bounds) <= cardArea);
        line = { element, kind, within: host, texts: [], selected: false, resource: '', folds };
        lines.push(line);
      }
      const into = kind ? line : host;
      if (into) absorb(into, element);
    }
    enclosing.push(line);
  }
  return lines.filter(({ kind, texts }) => kind !== 'text' || texts.length > 0);
}

function kindOf(element: Element, host: Line | undefined, isRow: boolean): Line['kind'] | undefined {
  // A list that is clickable only passes taps on to its items.
  if (element.has(Flag.scrollable) && !element.isField && !element.isSlider && element.type !== 'Spinner') {
    return 'scroller';
  }
  if (element.takesTouch) return 'control';
  if (element.has(Flag.checkable)) return host?.kind === 'control' && !host.toggle ? undefined : 'control';
  if (element.node.range || isSpinner(element)) return 'progress';
  if (host) return undefined;
  // A tab stops being clickable while it is the selected one.
  if (element.has(Flag.selected) && (isRow || element.text || element.description)) return 'control';
  return isRow || element.text || element.description || element.hint ? 'text' : undefined;
}

/** Whether an element only repeats the wrapper that `line` stands for. */
function isDouble(element: Element, kind: Line['kind'], line: Line): boolean {
  const outer = line.element;
  if (!sameBounds(outer.bounds, element.bounds) || kind !== line.kind) return false;
  if (kind === 'scroller') return scrollsSideways(outer) === scrollsSideways(element);
  return kind === 'control' && !outer.isField && !outer.isSlider && !line.toggle;
}

function absorb(line: Line, element: Element): void {
  if (!element.isField) addText(line.texts, element.text);
  addText(line.texts, element.description);
  if (element.hint && (element.isField || !element.text)) addText(line.texts, element.hint);
  if (element.has(Flag.checkable)) line.toggle ??= element;
  line.selected ||= element.has(Flag.selected);
  if (!line.resource && line.kind === 'control') line.resource = element.resourceName;
}

/** How many of a line's texts a new one is checked against. */
const RECENT = 8;

/** Adds a text unless the line says it already, as when a row's description repeats the texts inside it. */
function addText(texts: string[], text: string): void {
  if (!text) return;
  for (let at = 0; at < Math.min(texts.length, RECENT); at++) {
    const other = texts[at] as string;
    // Two counters may well be equal.
    if (says(other, text) && (/\D/.test(text) || at === texts.length - 1)) return;
    if (says(text, other) && /\D/.test(other)) {
      texts[at] = text;
      return;
    }
  }
  texts.push(text);
}

/** Whether `part` occurs in `whole` as words of its own: "On" is not in "Online". */
function says(whole: string, part: string): boolean {
  const start = whole.indexOf(part);
  if (start < 0) return false;
  return !/[\p{L}\p{N}]/u.test(whole.charAt(start - 1) + whole.charAt(start + part.length));
}
