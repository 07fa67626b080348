import { centreOf } from './geometry.ts';
import { type Element, resourceNameOf, type Screen } from './screen.ts';
import type { UiNode } from './snapshot.ts';
import { bareWord, quote, shorten } from './text.ts';
import { typeOf } from './view-class.ts';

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

/** As much of its caption as a name shows. A cut one is copied, or whoever keeps it would keep the whole text alive. */
export function shortCaptionOf(element: Element): string {
  const caption = captionOf(element);
  return caption.length > NAME_CHARS ? structuredClone(shorten(caption, NAME_CHARS)) : caption;
}

export const nameFrom = (shortCaption: string, view: Pick<UiNode, 'className' | 'resourceId'>): string =>
  shortCaption ? quote(shortCaption) : bareWord(resourceNameOf(view.resourceId) || typeOf(view.className));

export const nameOf = (element: Element): string => nameFrom(shortCaptionOf(element), element.node);

/** An element as messages name it: `14 ("Pay")`. */
export const describe = (element: Element): string => `${element.id} (${nameOf(element)})`;

/** An element's centre as text shows it: `540,970`. */
export function positionOf({ scale }: Screen, element: Element): string {
  const { x, y } = centreOf(element.bounds);
  return `${Math.round(x * scale)},${Math.round(y * scale)}`;
}
