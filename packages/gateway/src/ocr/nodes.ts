import { centreOf, overlaps } from '../screen/geometry.ts';
import { Flag, OCR_CLASS, type Snapshot, type UiNode } from '../screen/snapshot.ts';
import type { TextLine } from './messages.ts';

/** Below this a line is mostly an icon that looked like a letter. */
const MIN_CONFIDENCE = 0.6;

/** Puts one display's OCR lines into its snapshots as nodes. A line keeps its key while it stays where it is. */
export class OcrNodes {
  #last: UiNode[] = [];
  #made = 0;

  addTo(snapshot: Snapshot, lines: TextLine[]): Snapshot {
    const unclaimed = new Set(this.#last);
    const placed = lines
      .filter(({ confidence }) => confidence >= MIN_CONFIDENCE)
      .map(({ text, bounds }) => {
        const same = [...unclaimed].find((node) => node.text === text && overlaps(node.bounds, bounds));
        if (same) unclaimed.delete(same);
        const key = same?.key ?? `ocr-${++this.#made}`;
        const flags = Flag.visible | Flag.enabled;
        const node: UiNode = { key, parent: -1, flags, bounds, drawingOrder: 0, className: OCR_CLASS, text };
        const { x, y } = centreOf(bounds);
        return { node, window: snapshot.windows.findLast((each) => overlaps(each.bounds, [x, y, x + 1, y + 1])) };
      });
    this.#last = placed.map(({ node }) => node);
    const windows = snapshot.windows.map((window) => {
      // The status bar and the keyboard have trees of their own.
      if (window.type !== 'application') return window;
      const added = placed.filter((each) => each.window === window).map(({ node }) => node);
      return { ...window, nodes: [...window.nodes, ...added] };
    });
    return { ...snapshot, windows };
  }
}
