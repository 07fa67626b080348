import type { Snapshot, UiNode, UiWindow } from '../screen/snapshot.ts';
import { NodeRows, sourceOf } from './link/node-rows.ts';
import type { NodeAddress, RawTree, RawWindow } from './link/protocol.ts';
import { COMPANION_PACKAGE } from './reins.ts';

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

  decode({ facts, windows }: RawTree, bytes: Buffer = Buffer.alloc(0)): Snapshot {
    const rows = new NodeRows(bytes);
    const decoded: UiWindow[] = [];
    for (const window of windows) {
      const nodes: UiNode[] = [];
      while (nodes.length < window.nodes) nodes.push(rows.next());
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

  addressOf(window: UiWindow, node: UiNode): NodeAddress {
    return { window: this.#windows.get(window.id)?.androidId ?? -1, ...sourceOf(node) };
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
