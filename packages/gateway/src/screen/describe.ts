import { centreOf } from './geometry.ts';
import type { Element, Screen } from './screen.ts';
import { bareWord, quote, shorten } from './text.ts';

/** How many nodes are searched for a caption. */
const REACH = 40;
const NAME_CHARS = 40;

/** Never what a field holds, since errors reach logs. */
const wordsOf = ({ isField, text, description, hint }: Element): string => (isField ? '' : text) || description || hint;

/** Its own words, or else the first words inside it. */
export function captionOf(element: Element): string {
  if (element.children.length === 0) return wordsOf(element);
  const pending = [element];
  for (let steps = 0, next = pending.pop(); next && steps < REACH; steps++, next = pending.pop()) {
    const words = wordsOf(next);
    if (words) return words;
    for (let at = Math.min(next.children.length, REACH) - 1; at >= 0; at--) pending.push(next.children[at] as Element);
  }
  return '';
}

export function nameOf(element: Element): string {
  const caption = captionOf(element);
  return caption ? quote(shorten(caption, NAME_CHARS)) : bareWord(element.resourceName || element.viewClass.type);
}

/** Its caption, if its name is only that in quotes. */
export function shortCaptionOf(element: Element): string {
  const caption = captionOf(element);
  return caption.length <= NAME_CHARS ? caption : '';
}

/** An element as messages name it: `14 ("Pay")`. */
export const describe = (element: Element): string => `${element.id} (${nameOf(element)})`;

/** An element's centre as text shows it: `540,970`. */
export function positionOf({ scale }: Screen, element: Element): string {
  const { x, y } = centreOf(element.bounds);
  return `${Math.round(x * scale)},${Math.round(y * scale)}`;
}
