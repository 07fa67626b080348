/** Works out where a finger must land, by the rules with which Android hands out a touch. */
import { OffstageError } from '../errors.ts';
import { describe } from './describe.ts';
import { areaOf, centreOf, encloses, intersect, overlaps, roomiest } from './geometry.ts';
import { type Element, perScreen, type Screen, subtree } from './screen.ts';
import { type Bounds, Flag, type Point, type UiWindow } from './snapshot.ts';
import { stackingAround } from './stacking.ts';
import { bareWord } from './text.ts';

/** A control inside that fills this much of an element is that element, to a user. */
const FILLS = 0.9;
/** The centre is used when this many pixels round it are free. */
const MARGIN = 8;

const refuse = (code: string, element: Element, cause: string, hint: string) =>
  new OffstageError(code, `Element ${describe(element)} ${cause}.`, hint);

/** A point where a tap reaches the element, and nothing on top of it or inside it. */
export function touchPoint(screen: Screen, element: Element): Point {
  const receiver = element.closest(({ takesTouch }) => takesTouch) ?? element;
  if (!element.has(Flag.enabled) || !receiver.has(Flag.enabled)) {
    throw refuse('target_disabled', element, 'is disabled', 'Do first what enables it, such as filling in the form.');
  }
  const box = shownPart(screen, element);
  const windows = windowsOver(screen, element, box).map(({ bounds }) => bounds);
  const stacking = stackingAround(element);
  const [above, unsure]: [Element[], Element[]] = [[], []];
  for (const other of rivalsOf(screen, element, box)) {
    const { above: isAbove, sure } = stacking(other);
    if (isAbove && (sure || other.takesTouch)) above.push(other);
    // With no drawing order to go by, keep clear of whatever can be kept clear of.
    else if (!sure && !encloses(other.bounds, box)) unsure.push(other);
  }

  for (const avoided of [[...above, ...unsure], above]) {
    const holes = [...windows, ...avoided.map((other) => clipped(screen, other))];
    const { x, y } = centreOf(box);
    if (!holes.some((hole) => overlaps(hole, [x - MARGIN, y - MARGIN, x + MARGIN, y + MARGIN]))) return { x, y };
    const free = roomiest(box, holes);
    if (free) return centreOf(free);
  }
  const share = (other: Element) => areaOf(intersect(other.bounds, box));
  const cover = above.reduce((most, other) => (share(other) >= share(most) ? other : most));
  if (element.contains(cover)) {
    throw refuse('target_covered', element, `is filled by controls such as ${describe(cover)}`, 'Name one of those.');
  }
  throw refuse('target_covered', element, `is covered by ${describe(cover)}`, 'Close that, or scroll, and try again.');
}

/** The largest part of an element that no other window hides: the room for a swipe in a list. */
export function openArea(screen: Screen, element: Element): Bounds {
  const box = shownPart(screen, element);
  const holes = windowsOver(screen, element, box).map(({ bounds }) => bounds);
  return roomiest(box, holes) ?? box;
}

function shownPart(screen: Screen, element: Element): Bounds {
  const box = clipped(screen, element);
  if (element.onScreen && areaOf(box) > 0) return box;
  // Android reports what lies under another window as not visible.
  if (areaOf(box) > 0) windowsOver(screen, element, box);
  throw refuse('target_off_screen', element, 'is off the screen or hidden', 'Scroll until it shows.');
}

/** By index: each element's bounds within the display, its window and the scrolling containers round it. */
const clipsOf = perScreen(({ elements, width, height }) => {
  const frames: Bounds[] = [];
  return elements.map((each) => {
    const frame = (each.parent && frames[each.parent.index]) ?? intersect(each.window.bounds, [0, 0, width, height]);
    const box = intersect(each.bounds, frame);
    frames.push(each.has(Flag.scrollable) ? box : frame);
    return box;
  });
});

const clipped = (screen: Screen, element: Element): Bounds => clipsOf(screen)[element.index] as Bounds;

/** The windows that lie over part of `box`. Throws if they leave none of it. */
function windowsOver({ snapshot }: Screen, element: Element, box: Bounds): UiWindow[] {
  const later = snapshot.windows.slice(snapshot.windows.indexOf(element.window) + 1);
  const over = later.filter(({ bounds }) => overlaps(bounds, box));
  const top = over.at(-1);
  const holes = over.map(({ bounds }) => bounds);
  if (!top || roomiest(box, holes)) return over;
  if (over.some(({ type }) => type === 'keyboard')) {
    throw refuse('target_covered', element, 'is covered by the keyboard', 'Press BACK to close it, or scroll.');
  }
  const cause = `is covered by a window of ${bareWord(top.packageName) || 'the system'}`;
  throw refuse('target_covered', element, cause, 'Close that window, or scroll, and try again.');
}

/** The elements that would keep a touch in `box` if they came first. */
function rivalsOf(screen: Screen, element: Element, box: Bounds): Element[] {
  const worded = subtree(screen, element).filter((each) => each !== element && (each.text || each.description));
  // A card that is scrolled until only its button shows is still not that button.
  const standsFor = (inner: Element) =>
    areaOf(intersect(inner.bounds, box)) >= areaOf(box) * FILLS &&
    [worded[0], worded.at(-1)].every((each) => !each || inner.contains(each));
  return screen.elements.filter((other) => {
    if (other.window !== element.window || !other.onScreen || !overlaps(other.bounds, box)) return false;
    if (other.contains(element) || !(other.takesTouch || other.has(Flag.scrollable))) return false;
    return !(element.contains(other) && standsFor(other));
  });
}
