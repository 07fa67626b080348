/** What a display shows, as Android's accessibility layer reports it. Comes from the daemon or a saved dump. */

/** Left, top, right, bottom, in display pixels. Right and bottom are exclusive. */
export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

export interface Point {
  x: number;
  y: number;
}

/** Bits of `UiNode.flags`. The daemon's `NodeFlags` writes the same order. */
export const Flag = {
  visible: 1 << 0,
  enabled: 1 << 1,
  clickable: 1 << 2,
  longClickable: 1 << 3,
  checkable: 1 << 4,
  checked: 1 << 5,
  selected: 1 << 6,
  focusable: 1 << 7,
  focused: 1 << 8,
  scrollable: 1 << 9,
  editable: 1 << 10,
  password: 1 << 11,
  /** The field is empty, and `text` is its hint. */
  showingHint: 1 << 12,
  /** The node offers ACTION_SET_TEXT. */
  takesText: 1 << 13,
  /** The node offers a scroll action towards its end, or its start. Saved dumps have neither. */
  scrollsForward: 1 << 14,
  scrollsBackward: 1 << 15,
  /** The node offers ACTION_SCROLL_LEFT or ACTION_SCROLL_RIGHT. */
  scrollsSideways: 1 << 16,
} as const;

/** The class of a node that OCR made from a line in the picture. */
export const OCR_CLASS = 'OcrText';

export interface UiNode {
  /** Names the view within its window for as long as the view lives. A recycled list row keeps its key. */
  key: string;
  /** Index of the parent in the window's `nodes`, or -1. */
  parent: number;
  flags: number;
  bounds: Bounds;
  /** Order of drawing among siblings, 0 when unknown. */
  drawingOrder: number;
  className: string;
  text?: string;
  description?: string;
  /** As Android gives it: `package:id/name`, or a bare Compose tag or HTML id. */
  resourceId?: string;
  hint?: string;
  tooltip?: string;
  /** The app's own words for the node's state, such as "50%". */
  state?: string;
  /** A field's validation error. */
  error?: string;
  range?: readonly [min: number, max: number, current: number];
}

export interface UiWindow {
  id: number;
  type: 'application' | 'keyboard' | 'system' | 'overlay';
  packageName: string;
  title?: string;
  bounds: Bounds;
  /** Depth-first, so a parent comes before its children. Empty when the app gave no tree. */
  nodes: UiNode[];
}

export interface Snapshot {
  width: number;
  height: number;
  /** Bottom first. */
  windows: UiWindow[];
  /** The daemon stopped at its node limit or deadline, so some nodes are missing. */
  incomplete?: boolean;
}
