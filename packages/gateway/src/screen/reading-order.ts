/** Puts a window's lines in the order in which a person would take them in. The tree's order is nearly that. */
import { areaOf, encloses, heightOf, sideBySide } from './geometry.ts';
import type { Line } from './outline.ts';
import { Flag } from './snapshot.ts';
import { stackingAround } from './stacking.ts';

/** How many of the topmost page-sized controls and lists are tried as covers. */
const MAX_COVERS = 4;
/** How many lines before a field are searched for its caption. */
const LOOK_BACK = 4;

/** Parts what is in front from what lies under a scrim, a sheet or a later page, where no tap reaches it. */
export function arrange(lines: Line[], pageArea: number): { lines: Line[]; covered: Line[] } {
  const covers = lines
    .filter(({ element, kind }) => (element.takesTouch || kind === 'scroller') && areaOf(element.bounds) > pageArea)
    .slice(-MAX_COVERS)
    .map(({ element }) => ({ cover: element, stacking: stackingAround(element) }));
  const isCovered = ({ element }: Line) =>
    covers.some(({ cover, stacking }) => {
      if (element.contains(cover) || !encloses(cover.bounds, element.bounds)) return false;
      const { above, sure } = stacking(element);
      return sure && !above;
    });
  const [front, covered]: [Line[], Line[]] = [[], []];
  for (const line of lines) (isCovered(line) ? covered : front).push(line);
  return { lines: underCaptions(topBarFirst(front, pageArea)), covered };
}

/** Compose's `Scaffold` lists its top bar after the content. */
function topBarFirst(lines: Line[], pageArea: number): Line[] {
  const first = lines.find(({ kind, element }) => kind !== 'scroller' && areaOf(element.bounds) <= pageArea);
  const [bar, rest]: [Line[], Line[]] = [[], []];
  let [top, scrollsUntil, inBar] = [first?.element.bounds[1] ?? 0, 0, false];
  for (const line of lines) {
    const { element, within } = line;
    if (!within) inBar = element.index >= scrollsUntil && element.bounds[3] <= top && line.kind !== 'scroller';
    if (element.has(Flag.scrollable)) scrollsUntil = Math.max(scrollsUntil, element.end);
    else if (!inBar && areaOf(element.bounds) <= pageArea) top = Math.min(top, element.bounds[1]);
    (inBar ? bar : rest).push(line);
  }
  return bar.concat(rest);
}

/** A form in two columns lists both captions and then both fields. Each field moves up to its own. */
function underCaptions(lines: Line[]): Line[] {
  const out: Line[] = [];
  for (const line of lines) {
    const [left, top, right] = line.element.bounds;
    const isCaption = ({ kind, within, element: { bounds } }: Line, at: number, recent: Line[]) => {
      const next = recent[at + 1];
      if (kind !== 'text' || within !== line.within || next?.kind !== 'text') return false;
      const isAbove = bounds[0] < right && bounds[2] > left && Math.abs(top - bounds[3]) < heightOf(bounds) / 2;
      return isAbove && sideBySide(bounds, next.element.bounds);
    };
    const start = Math.max(0, out.length - LOOK_BACK);
    const caption = line.element.isField && !line.last ? out.slice(start).findLastIndex(isCaption) : -1;
    if (caption < 0) out.push(line);
    else out.splice(start + caption + 1, 0, line);
  }
  return out;
}
