import { overlaps } from './geometry.ts';
import { type Bounds, Flag, OCR_CLASS, type Snapshot, type UiNode, type UiWindow } from './snapshot.ts';
import { tidy } from './text.ts';
import { ViewClass } from './view-class.ts';

/** One reading of a display. `ElementIds.read` makes it. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Positions in the compact text and in messages are multiplied by this, to match a scaled screenshot. */
  readonly scale: number;
  readonly snapshot: Snapshot;
  /** Every node, layouts and invisible ones too: bottom window first, then depth-first. */
  readonly elements: Element[];
  /** For `perScreen`. A `WeakMap` beside it would keep each reading alive through the cheap collections. */
  readonly derived: Map<unknown, unknown>;
}

/** Makes `derive` run once for each screen. */
export const perScreen =
  <T>(derive: (screen: Screen) => T) =>
  (screen: Screen): T => {
    if (!screen.derived.has(derive)) screen.derived.set(derive, derive(screen));
    return screen.derived.get(derive) as T;
  };

/** Stands for one element across readings. Its id is 0 until something shows it. */
export interface Identity {
  id: number;
}

const UNKNOWN: Identity = Object.freeze({ id: 0 });
const TOUCHABLE = Flag.clickable | Flag.longClickable;

/** A resource id without its package. */
export function resourceNameOf(id = ''): string {
  const start = id.indexOf(':id/');
  return start < 0 ? id : id.slice(start + 4);
}

export class Element {
  readonly node: UiNode;
  readonly viewClass: ViewClass;
  readonly window: UiWindow;
  readonly bounds: Bounds;
  readonly parent: Element | undefined;
  readonly children: Element[] = [];
  readonly depth: number;
  /** Its place in `Screen.elements`. Its descendants follow it, up to but not including `end`. */
  readonly index: number;
  end: number;
  /** Visible, with some area on the display. It may still be covered. */
  readonly onScreen: boolean;
  readonly isField: boolean;
  /** Tidied. Empty for a field that shows its hint, and only dots for a password. */
  readonly text: string;
  readonly description: string;
  readonly hint: string;
  identity = UNKNOWN;
  readonly #number: (element: Element) => number;

  constructor(
    node: UiNode,
    viewClass: ViewClass,
    window: UiWindow,
    parent: Element | undefined,
    screen: Screen,
    number: (element: Element) => number,
  ) {
    this.node = node;
    this.viewClass = viewClass;
    this.window = window;
    this.bounds = node.bounds;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.index = screen.elements.length;
    this.end = this.index + 1;
    this.onScreen = this.has(Flag.visible) && overlaps(node.bounds, [0, 0, screen.width, screen.height]);
    this.isField = this.has(Flag.editable | Flag.takesText) || viewClass.isField;
    const showsHint = this.has(Flag.showingHint);
    this.text = showsHint ? '' : this.has(Flag.password) ? mask(node.text) : tidy(node.text);
    this.description = tidy(node.description);
    this.hint = tidy(node.hint || (showsHint ? node.text : ''));
    this.#number = number;
  }

  /** Given out on first use, so that what nobody saw costs no number and cannot be hit by a guess. */
  get id(): number {
    return this.identity.id || this.#number(this);
  }

  /** Whether it has any of these `Flag` bits. */
  has(flags: number): boolean {
    return (this.node.flags & flags) !== 0;
  }

  get isSlider(): boolean {
    return this.viewClass.isSlider;
  }

  /** Whether a touch on it stops there. */
  get takesTouch(): boolean {
    return this.has(TOUCHABLE) || this.isField || this.isSlider;
  }

  get isControl(): boolean {
    return this.takesTouch || this.has(Flag.checkable);
  }

  /** What a field holds, white space included. Dots for a password. */
  get value(): string {
    return this.has(Flag.password | Flag.showingHint) ? this.text : (this.node.text ?? '');
  }

  get resourceName(): string {
    return resourceNameOf(this.node.resourceId);
  }

  /** Whether `other` is this element or lies inside it. Both must come from one screen. */
  contains(other: Element): boolean {
    return other.index >= this.index && other.index < this.end;
  }

  /** Itself or its nearest ancestor that passes the test. */
  closest(test: (element: Element) => boolean): Element | undefined {
    let element: Element | undefined = this;
    while (element && !test(element)) element = element.parent;
    return element;
  }
}

/** Android masks passwords itself, but leaves the last letter typed, and some toolkits leave them all. */
const mask = (text = ''): string => text.replace(/[^•●*]/gu, '•');

/** Links a snapshot's nodes into a tree. `number` gives an element its id. */
export function buildScreen(snapshot: Snapshot, scale: number, number: (element: Element) => number): Screen {
  const elements: Element[] = [];
  const screen = { width: snapshot.width, height: snapshot.height, scale, snapshot, elements, derived: new Map() };
  const classes = new Map<string, ViewClass>();
  for (const window of snapshot.windows) {
    const first = elements.length;
    for (const node of window.nodes) {
      const parent = node.parent < 0 ? undefined : elements[first + node.parent];
      let viewClass = classes.get(node.className);
      if (!viewClass) {
        viewClass = new ViewClass(node.className, classes.size + 1);
        classes.set(node.className, viewClass);
      }
      const element = new Element(node, viewClass, window, parent, screen, number);
      parent?.children.push(element);
      elements.push(element);
    }
  }
  for (let index = elements.length - 1; index >= 0; index--) {
    const { parent, end } = elements[index] as Element;
    if (parent && end > parent.end) parent.end = end;
  }
  return screen;
}

/** The element and all that is inside it. */
export const subtree = (screen: Screen, element: Element): Element[] =>
  screen.elements.slice(element.index, element.end);

/** The status bar, the navigation bar, the shade, and vendors' side bars. */
export const isSystemUi = ({ type, packageName }: UiWindow): boolean =>
  packageName === 'com.android.systemui' || (type !== 'application' && /sidebar/i.test(packageName));

export const isOcr = ({ node }: Element): boolean => node.className === OCR_CLASS;

/** Why a screen has nothing to read, if it has not. What OCR read does not count. */
export function emptiness({ snapshot, elements }: Screen): 'no_windows' | 'tree_blocked' | undefined {
  if (snapshot.windows.length === 0) return 'no_windows';
  // A lock screen has only system windows, and is no blocked app.
  const hasApp = snapshot.windows.some(({ type }) => type === 'application');
  const readable = (element: Element) =>
    element.onScreen && !isOcr(element) && (!hasApp || element.window.type === 'application') && isMeaningful(element);
  return elements.some(readable) ? undefined : 'tree_blocked';
}

/** Whether it says or does anything, as a mere layout does not. */
export const isMeaningful = (element: Element): boolean =>
  Boolean(element.text || element.description || element.hint || element.node.tooltip || element.node.range) ||
  element.isControl ||
  element.has(Flag.scrollable);

/** A progress indicator that gives no figure. `ProgressBar` reports a range unless it is indeterminate. */
export const isSpinner = ({ node, onScreen, viewClass }: Element): boolean =>
  onScreen && !node.range && viewClass.isProgress;
