import type { Snapshot, UiNode, UiWindow } from '../screen/snapshot.ts';
import type { NodeRow, RawTree, RawWindow } from './link/protocol.ts';

/** AccessibilityWindowInfo's types. */
const WINDOW_TYPES: Record<number, UiWindow['type']> = { 1: 'application', 2: 'keyboard', 4: 'overlay' };
const WINDOWS_REMEMBERED = 256;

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

  decode({ facts, names, windows }: RawTree): Snapshot {
    return {
      width: facts.width,
      height: facts.height,
      incomplete: facts.incomplete,
      windows: windows.map((window) => ({
        id: this.#number(window, facts.generation),
        type: WINDOW_TYPES[window.type] ?? 'system',
        packageName: window.package ?? '',
        title: window.title ?? undefined,
        bounds: window.bounds,
        nodes: window.nodes.map((row) => decodeNode(row, names)),
      })),
    };
  }

  androidId(window: UiWindow): number {
    return this.#windows.get(window.id)?.androidId ?? -1;
  }

  #number(window: RawWindow, generation: number): number {
    const likeness = `${window.package} ${window.nodes[0]?.[0]} ${window.title}`;
    const same = ([, known]: [number, KnownWindow]): boolean =>
      known.generation === generation ? known.androidId === window.id : known.likeness === likeness;
    const id = [...this.#windows].findLast(same)?.[0] ?? ++lastWindowId;
    this.#windows.delete(id);
    this.#windows.set(id, { generation, androidId: window.id, likeness });
    if (this.#windows.size > WINDOWS_REMEMBERED) this.#windows.delete(this.#windows.keys().next().value as number);
    return id;
  }
}

function decodeNode(row: NodeRow, names: string[]): UiNode {
  return {
    key: row[0],
    parent: row[1],
    flags: row[2],
    bounds: [row[3], row[4], row[5], row[6]],
    drawingOrder: row[7],
    className: names[row[8]] ?? '',
    resourceId: names[row[9]] || undefined,
    text: row[10] || undefined,
    description: row[11] || undefined,
    hint: row[12] || undefined,
    tooltip: row[13] || undefined,
    state: row[14] || undefined,
    error: row[15] || undefined,
    range: row[16],
  };
}
