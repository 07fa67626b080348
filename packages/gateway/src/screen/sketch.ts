/** Builds snapshots for tests from a nested description. */
import { ElementIds } from './ids.ts';
import type { Screen } from './screen.ts';
import { type Bounds, Flag, type Snapshot, type UiNode, type UiWindow } from './snapshot.ts';

type FlagName = keyof typeof Flag;

export interface View extends Partial<Omit<UiNode, 'parent' | 'flags'>> {
  bounds: Bounds;
  /** Flags to set. Visible and enabled are set unless `not` names them. */
  is?: FlagName[];
  not?: FlagName[];
  children?: View[];
}

export const DISPLAY: Bounds = [0, 0, 1000, 2000];

/** The nth strip across the display, 100 pixels high. */
export const band = (n: number): Bounds => [0, n * 100, 1000, n * 100 + 100];

export const text = (words: string, bounds: Bounds, rest: Partial<View> = {}): View => {
  return { className: 'android.widget.TextView', text: words, bounds, ...rest };
};

export const button = (words: string, bounds: Bounds, rest: Partial<View> = {}): View =>
  text(words, bounds, { className: 'android.widget.Button', is: ['clickable'], ...rest });

export const field = (value: string, bounds: Bounds, rest: Partial<View> = {}): View => {
  const is: FlagName[] = ['clickable', 'editable', 'takesText', ...(rest.is ?? [])];
  return text(value, bounds, { className: 'android.widget.EditText', ...rest, is });
};

export const group = (bounds: Bounds, children: View[], rest: Partial<View> = {}): View => {
  return { className: 'android.widget.LinearLayout', bounds, children, ...rest };
};

export const list = (children: View[], rest: Partial<View> = {}): View =>
  group(DISPLAY, children, { className: 'androidx.recyclerview.widget.RecyclerView', is: ['scrollable'], ...rest });

/** A list row 200 pixels high: a name over a detail, and a button on the right. */
export const row = (key: string, top: number, name: string, detail = '', action = 'Delete'): View =>
  group(
    [0, top, 1000, top + 200],
    [
      text(name, [0, top, 700, top + 100]),
      text(detail, [0, top + 100, 700, top + 200]),
      button(action, [800, top, 1000, top + 200]),
    ],
    { key, is: ['clickable'] },
  );

/** A view with no key of its own is keyed by its parent and its place there. */
export function windowOf(views: View[], rest: Partial<UiWindow> = {}): UiWindow {
  const nodes: UiNode[] = [];
  const bits = (names: FlagName[]) => names.reduce((flags, name) => flags | Flag[name], 0);
  const add = ({ is = [], not = [], children = [], ...view }: View, parent: number, key: string) => {
    const flags = bits(['visible', 'enabled', ...is]) & ~bits(not);
    const node = { key, parent, flags, drawingOrder: 0, className: 'android.view.View', ...view };
    const index = nodes.push(node) - 1;
    for (const [at, child] of children.entries()) add(child, index, `${node.key}.${at}`);
  };
  const bounds = rest.bounds ?? DISPLAY;
  add(group(bounds, views), -1, 'root');
  return { id: 1, type: 'application', packageName: 'org.example', bounds, nodes, ...rest };
}

export const snapshotOf = (...windows: UiWindow[]): Snapshot => ({ width: DISPLAY[2], height: DISPLAY[3], windows });

/** One app's window that fills the display. */
export const page = (...views: View[]): Snapshot => snapshotOf(windowOf(views));

export const read = (snapshot: Snapshot): Screen => new ElementIds().read(snapshot);

/** What `run` throws, as its code and message. */
export function refusal(run: () => unknown): string {
  try {
    run();
  } catch (error) {
    return `${(error as { code?: string }).code}: ${(error as Error).message}`;
  }
  return 'accepted';
}
