/** Chooses the elements that get a line of the compact text, and folds the others into them. */
import { areaOf, sameBounds, sideBySide } from './geometry.ts';
import { scrollsSideways, structureOf } from './lists.ts';
import { arrange } from './reading-order.ts';
import { type Element, isSpinner, perScreen, type Screen } from './screen.ts';
import { Flag, type UiWindow } from './snapshot.ts';
import { addText } from './text.ts';

export interface Line {
  element: Element;
  /** `opaque`: a web page, a map or a video that gives no elements. */
  kind: 'control' | 'scroller' | 'progress' | 'opaque' | 'text';
  /** The line of the row or card that it stands in. */
  within: Line | undefined;
  /** Its own texts and those folded into it. A field's content is not among them. */
  texts: string[];
  /** The switch or check box whose state it shows: itself, or one inside that takes no touch. */
  toggle: Element | undefined;
  selected: boolean;
  /** The first resource name in it, for want of a label. */
  resource: string;
  /** It is small enough to take in the texts inside it. */
  folds: boolean;
  /** The first text inside it that is out of sight, for want of a label. */
  clipped: Element | undefined;
  /** The last line that stands inside it. */
  last: Line | undefined;
}

export interface Outline {
  /** Apps before system bars, and the top window first. */
  windows: { window: UiWindow; lines: Line[]; covered: Line[] }[];
  lines: Line[];
}

/** Something that takes more of the screen is a page or a backdrop, and the texts on it are not its label. */
const CARD_SHARE = 0.4;

export const outlineOf = perScreen((screen): Outline => {
  const cardArea = screen.width * screen.height * CARD_SHARE;
  const byWindow = new Map(screen.snapshot.windows.map((window) => [window, [] as Line[]]));
  for (const line of linesOf(screen, cardArea)) byWindow.get(line.element.window)?.push(line);
  const windows = [...byWindow]
    .map(([window, lines]) => ({ window, ...arrange(lines, cardArea) }))
    .reverse()
    .sort((a, b) => Number(a.window.type === 'system') - Number(b.window.type === 'system'));
  return { windows, lines: ([] as Line[]).concat(...windows.map(({ lines, covered }) => lines.concat(covered))) };
});

function linesOf(screen: Screen, cardArea: number): Line[] {
  const { item, repeated } = structureOf(screen);
  const lines: Line[] = [];
  /** By index: the line of the element, or of its nearest ancestor that has one. */
  const enclosing: (Line | undefined)[] = [];
  for (const element of screen.elements) {
    const outer = element.parent && enclosing[element.parent.index];
    enclosing.push(outer);
    if (element.window.type === 'keyboard') continue;
    if (!element.onScreen) {
      // The caption of a control that is cut off names it, but that of another control inside does not.
      if (element.isControl) enclosing[element.index] = undefined;
      else if (outer?.kind === 'control' && outer.folds && element.text) outer.clipped ??= element;
      continue;
    }
    const host = outer?.folds ? outer : undefined;
    const isRow = item[element.index] === 1 || repeated[element.index] === 1;
    const kind = kindOf(element, host, isRow, cardArea);
    let line = kind ? undefined : host;
    if (kind && outer && isDouble(element, kind, outer)) {
      // The inner one is what takes the touch or scrolls.
      outer.element = element;
      line = outer;
    } else if (kind === 'text') {
      line = runOnto(element, host, lines.at(-1));
    }
    if (kind && !line) {
      const isGroup = kind === 'control' || (kind === 'text' && isRow && !host);
      const folds = isGroup && (element.isField || areaOf(element.bounds) <= cardArea);
      line = {
        element,
        kind,
        within: host,
        texts: [],
        toggle: undefined,
        selected: false,
        resource: '',
        folds,
        clipped: undefined,
        last: undefined,
      };
      lines.push(line);
      if (outer) outer.last = line;
      if (kind !== 'text' || folds) enclosing[element.index] = line;
    }
    if (line) absorb(line, element);
  }
  for (const line of lines) if (line.clipped && line.texts.length === 0) line.texts.push(line.clipped.text);
  return lines.filter(({ kind, texts }) => kind !== 'text' || texts.length > 0);
}

/** The line that a plain text continues, if any. */
function runOnto(element: Element, host: Line | undefined, previous: Line | undefined): Line | undefined {
  if (!host) {
    const inStatusBar = element.window.type === 'system' && previous?.element.window === element.window;
    return inStatusBar && previous.kind === 'text' && sideBySide(previous.element.bounds, element.bounds)
      ? previous
      : undefined;
  }
  const { last } = host;
  if (!last || host.texts.length === 0) return host;
  if (last.kind === 'text') return last;
  // In a section of a form, text below a control heads the next one.
  return last.element.bounds[3] <= element.bounds[1] ? undefined : host;
}

function kindOf(element: Element, host: Line | undefined, isRow: boolean, cardArea: number): Line['kind'] | undefined {
  const isLeaf = element.children.length === 0;
  const speaks = Boolean(element.text || element.description || element.hint);
  if (isLeaf && areaOf(element.bounds) > cardArea && element.viewClass.isOpaque) return 'opaque';
  // A list that is clickable only passes taps on to its items.
  const passesOn = !isLeaf && !element.isField && !element.isSlider && !element.viewClass.isDropDown;
  if (element.has(Flag.scrollable) && (passesOn || !element.takesTouch)) return 'scroller';
  if (element.takesTouch) return 'control';
  if (element.has(Flag.checkable)) return host?.kind === 'control' && !host.toggle ? undefined : 'control';
  if (element.node.range || isSpinner(element)) return 'progress';
  if (host) return speaks && host.kind === 'text' ? 'text' : undefined;
  // A tab stops being clickable while it is the selected one.
  if (element.has(Flag.selected) && (isRow || speaks)) return 'control';
  return isRow || speaks ? 'text' : undefined;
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
  line.selected ||= element.has(Flag.selected) && !element.isField;
  if (!line.resource && line.kind === 'control') line.resource = element.resourceName;
}
