import type { Snapshot, UiNode, UiWindow } from '../screen/snapshot.ts';
import type { NodeAddress, RawTree, RawWindow } from './link/protocol.ts';
import { COMPANION_PACKAGE } from './reins.ts';

/** AccessibilityWindowInfo's types. */
const WINDOW_TYPES: Record<number, UiWindow['type']> = { 1: 'application', 2: 'keyboard', 4: 'overlay' };
const WINDOWS_REMEMBERED = 256;
/** A node is a row of 19 numbers, as the daemon's `TreeRows` writes it. */
const ROW_BYTES = 19 * 4;

/** Shared by all displays, so that no window is ever taken for one that an earlier daemon saw. */
let lastWindowId = 0;

interface KnownWindow {
  generation: number;
  androidId: number;
  likeness: string;
}

/**
 * Turns one display's trees into snapshots. Android renumbers every window when UiAutomation reconnects, which would
 * end every element id after a pause, so windows get numbers of our own.
 */
export class TreeDecoder {
  readonly #windows = new Map<number, KnownWindow>();

  decode({ facts, windows }: RawTree, bytes: Buffer = Buffer.alloc(0)): Snapshot {
    const cells = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const texts = decodeTexts(bytes, ROW_BYTES * windows.reduce((sum, { nodes }) => sum + nodes, 0));
    const decoded: UiWindow[] = [];
    let row = 0;
    for (const window of windows) {
      const nodes: UiNode[] = [];
      while (nodes.length < window.nodes) nodes.push(decodeNode(cells, ROW_BYTES * row++, texts));
      if (window.package === COMPANION_PACKAGE) continue;
      decoded.push({
        id: this.#number(window, nodes[0], facts.generation),
        type: WINDOW_TYPES[window.type] ?? 'system',
        packageName: window.package ?? '',
        title: window.title,
        bounds: window.bounds,
        nodes,
      });
    }
    return { width: facts.width, height: facts.height, incomplete: facts.incomplete, windows: decoded };
  }

  addressOf(window: UiWindow, { key }: UiNode): NodeAddress {
    const [view, virtual = -1, embedded = -1] = key.split('.').map(Number) as [number, ...number[]];
    return { window: this.#windows.get(window.id)?.androidId ?? -1, view, virtual, embedded };
  }

  #number(window: RawWindow, root: UiNode | undefined, generation: number): number {
    const likeness = `${window.package} ${root?.key} ${window.title}`;
    const same = ([, known]: [number, KnownWindow]): boolean =>
      known.generation === generation ? known.androidId === window.id : known.likeness === likeness;
    const id = [...this.#windows].findLast(same)?.[0] ?? ++lastWindowId;
    this.#windows.delete(id);
    this.#windows.set(id, { generation, androidId: window.id, likeness });
    if (this.#windows.size > WINDOWS_REMEMBERED) this.#windows.delete(this.#windows.keys().next().value as number);
    return id;
  }
}

/** Rows give each text by its place in this list, and none as -1. */
function decodeTexts(bytes: Buffer, start: number): string[] {
  const texts: string[] = [];
  for (let at = start; at < bytes.length; ) {
    const end = at + 4 + bytes.readInt32LE(at);
    texts.push(bytes.toString('utf8', at + 4, end));
    at = end;
  }
  return texts;
}

function decodeNode(cells: DataView, start: number, texts: string[]): UiNode {
  const cell = (column: number): number => cells.getInt32(start + 4 * column, true);
  const text = (column: number): string | undefined => (cell(column) < 0 ? undefined : texts[cell(column)]);
  const range = text(18);
  return {
    key: cell(1) === -1 && cell(2) === -1 ? `${cell(0)}` : `${cell(0)}.${cell(1)}.${cell(2)}`,
    parent: cell(3),
    flags: cell(4),
    bounds: [cell(5), cell(6), cell(7), cell(8)],
    drawingOrder: cell(9),
    className: text(10) ?? '',
    resourceId: text(11),
    text: text(12),
    description: text(13),
    hint: text(14),
    tooltip: text(15),
    state: text(16),
    error: text(17),
    range: range && JSON.parse(range),
  };
}
