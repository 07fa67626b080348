import { type CompactOptions, compactLines, renderCompact } from './compact.ts';
import { sameBounds } from './geometry.ts';
import { outlineOf } from './outline.ts';
import { type Element, isSpinner, type Screen } from './screen.ts';
import { rater } from './selector.ts';
import { joinTexts } from './text.ts';

export const DIFF_LEGEND = 'After "# changes": + new line, ~ changed line, - ids gone; the rest stands.';

/** What the screen is like after an action: its compact text, or the lines that differ if that is shorter. */
export function renderChange(
  before: Screen,
  after: Screen,
  { noSystemUi }: Pick<CompactOptions, 'noSystemUi'> = {},
): { changed: boolean; text: string } {
  const [old, now] = [compactLines(before, { noSystemUi }), compactLines(after, { noSystemUi })];
  if (old.length === now.length && old.every((line, at) => line === now[at])) {
    const moved = linesMoved(before, after, new Set(now.map(idOf)));
    return { changed: moved, text: moved ? '# the same elements, moved' : '# nothing changed' };
  }
  const whole = renderCompact(after, { noSystemUi });
  const diff = diffOf(old, now);
  return { changed: true, text: diff && diff.length < whole.length ? diff : whole };
}

const idOf = (line: string): number => Number.parseInt(line, 10);

function linesMoved(before: Screen, after: Screen, shown: Set<number>): boolean {
  const was = new Map(outlineOf(before).lines.map(({ element }) => [element.id, element.bounds]));
  return outlineOf(after).lines.some(({ element: { id, bounds } }) => {
    return shown.has(id) && !sameBounds(bounds, was.get(id) ?? bounds);
  });
}

/** Undefined when the windows or the order changed, which a diff would not show. */
function diffOf(old: readonly string[], now: readonly string[]): string | undefined {
  const isNote = (line: string) => line.startsWith('#');
  if (old.filter(isNote).join('\n') !== now.filter(isNote).join('\n')) return undefined;
  const was = new Map(old.filter((line) => !isNote(line)).map((line, at) => [idOf(line), { line, at }]));
  const out = ['# changes'];
  let [lastPlace, previous, afterNew] = [-1, 0, false];
  for (const line of now.filter((each) => !isNote(each))) {
    const id = idOf(line);
    const known = was.get(id);
    was.delete(id);
    if (known) {
      if (known.at < lastPlace) return undefined;
      lastPlace = known.at;
      if (known.line !== line) out.push(`~ ${line}`);
    } else {
      if (!afterNew) out.push(previous ? `# after ${previous}` : '# first');
      out.push(`+ ${line}`);
    }
    [previous, afterNew] = [id, !known];
  }
  if (was.size > 0) out.push(`- ${[...was.keys()].join(' ')}`);
  return lastPlace < 0 ? undefined : out.join('\n');
}

/** Whether two readings show the same elements in the same places and states. */
export function sameScreen(a: Screen, b: Screen): boolean {
  if (a === b) return true;
  const [these, those] = [a.snapshot.windows, b.snapshot.windows];
  if (a.width !== b.width || a.height !== b.height || these.length !== those.length) return false;
  if (!these.every(({ id }, at) => id === those[at]?.id)) return false;
  const [ours, theirs] = [shown(a), shown(b)];
  return ours.length === theirs.length && ours.every((element, at) => sameElement(element, theirs[at] as Element));
}

const shown = (screen: Screen): Element[] => screen.elements.filter(({ onScreen }) => onScreen);

const COMPARED = ['key', 'flags', 'text', 'description', 'hint', 'state', 'error'] as const;

const sameElement = ({ node: a }: Element, { node: b }: Element): boolean =>
  COMPARED.every((member) => a[member] === b[member]) &&
  sameBounds(a.bounds, b.bounds) &&
  a.range?.[2] === b.range?.[2];

/** Whether an app shows an indeterminate progress indicator. */
export const isBusy = (screen: Screen): boolean =>
  screen.elements.some((element) => element.window.type === 'application' && isSpinner(element));

/** Whether these words are on the screen, in any letter case. They may span the texts of one compact line. */
export function showsText(screen: Screen, text: string): boolean {
  const rate = rater(text);
  if (shown(screen).some((each) => [each.text, each.description, each.hint, each.node.error].some(rate))) return true;
  return outlineOf(screen).lines.some(({ texts }) => texts.length > 1 && rate(joinTexts(texts)));
}
