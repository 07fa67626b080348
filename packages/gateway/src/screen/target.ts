import { OffstageError } from '../errors.ts';
import { describe, positionOf } from './describe.ts';
import { areaOf } from './geometry.ts';
import type { ElementIds } from './ids.ts';
import { scrollsSideways } from './lists.ts';
import { outlineOf } from './outline.ts';
import { type Element, type Screen, subtree } from './screen.ts';
import { matching, parseTarget, type Selector, type Target } from './selector.ts';
import { Flag } from './snapshot.ts';
import { quote, shorten } from './text.ts';

export { describe } from './describe.ts';
export type { Target } from './selector.ts';
export { openArea, touchPoint } from './touch.ts';

const MAX_CANDIDATES = 8;

/** The one element that a target names. It may be off the screen or disabled: `touchPoint` refuses those. */
export function resolveTarget(screen: Screen, ids: ElementIds, target: Target): Element {
  const selector = parseTarget(target);
  if (selector.id === undefined) return resolveAmong(screen, screen.elements, selector, 'on the screen');
  const element = ids.find(screen, selector.id);
  if (matching(screen, subtree(screen, element), selector).length > 0) return element;
  const message = `Element ${describe(element)} does not match ${selector.wording}.`;
  throw new OffstageError('target_changed', message, 'Read the screen again.');
}

/** The elements on the screen that a target names. Throws only for a malformed target. */
export function findTargets(screen: Screen, target: Target): Element[] {
  const selector = parseTarget(target);
  const shown = screen.elements.filter(({ onScreen }) => onScreen);
  const found = matching(screen, shown, selector);
  return selector.index === undefined ? found : found.slice(selector.index, selector.index + 1);
}

/** The one match among `elements`. What is on the screen wins, unless only a hidden element matches exactly. */
export function resolveAmong(screen: Screen, elements: Element[], selector: Selector, place: string): Element {
  const found = matching(screen, elements, selector);
  const chosen = found[selector.index ?? 0];
  if (chosen && (found.length === 1 || selector.index !== undefined)) return shownFor(screen, chosen);
  if (found.length === 0 && selector.focused) {
    throw new OffstageError('no_focused_input', 'No text field has the focus.', 'Name the field by its id.');
  }
  if (found.length === 0) {
    const message = `Nothing ${place} matches ${selector.wording}.`;
    throw new OffstageError('target_not_found', message, 'Read the screen, or scroll to bring it into view.');
  }
  const listed = found.slice(0, MAX_CANDIDATES).map((element) => candidate(screen, element));
  if (found.length > listed.length) listed.push(`and ${found.length - listed.length} more`);
  const count = `${found.length} ${found.length === 1 ? 'element matches' : 'elements match'} ${selector.wording}`;
  if (chosen) throw new OffstageError('target_ambiguous', `${count}: ${listed.join('; ')}.`, 'Name one by its id.');
  const message = `There is no index ${selector.index}, as ${count}: ${listed.join('; ')}.`;
  throw new OffstageError('target_not_found', message, 'An index counts from 0.');
}

/** The control that the screen text labels with this cut-off caption, or else the match itself. */
function shownFor(screen: Screen, match: Element): Element {
  const line = match.onScreen ? undefined : outlineOf(screen).lines.find(({ clipped }) => clipped === match);
  return line?.texts[0] === match.text ? line.element : match;
}

/** A match, with what tells it from the others: the row that it stands in, and its position. */
function candidate(screen: Screen, element: Element): string {
  const line = outlineOf(screen).lines.findLast((each) => each.folds && each.element.contains(element));
  const row = (line?.within ?? line)?.texts.find((text) => text !== element.text && text !== element.description);
  const shown = line?.kind === 'control' ? line.element : element;
  return `${describe(shown.takesTouch ? shown : element)}${row ? ` with ${quote(shorten(row, 40))}` : ''} at ${positionOf(screen, element)}`;
}

/** The node that takes text: the element, the field inside it (Compose), or the field that it is the label in. */
export function fieldOf(screen: Screen, element: Element): Element {
  const editable = (each: Element) => each.isField;
  const inside = subtree(screen, element).filter(editable);
  const able = inside.filter((each) => each.has(Flag.takesText));
  const fields = able.length ? able : inside;
  const [field = element.closest(editable)] = fields;
  if (!field) {
    const message = `Element ${describe(element)} is not a text field, and holds none.`;
    throw new OffstageError('target_not_editable', message, 'Name an element marked "input", or tap this one first.');
  }
  if (fields.every((other) => field.contains(other))) return field;
  const listed = fields.slice(0, MAX_CANDIDATES).map(describe).join('; ');
  const message = `Element ${describe(element)} holds ${fields.length} text fields: ${listed}.`;
  throw new OffstageError('target_ambiguous', message, 'Name one by its id.');
}

export type Direction = 'up' | 'down' | 'left' | 'right';

/** The scrolling container at or round an element, else inside it; with no element, the screen's main one. */
export function scrollerOf(screen: Screen, element?: Element, direction?: Direction): Element {
  const scrolls = (each: Element) => each.onScreen && each.has(Flag.scrollable);
  const sideways = direction === 'left' || direction === 'right';
  const fits = (each: Element) => scrolls(each) && scrollsSideways(each) === sideways;
  const around = element?.closest(direction ? fits : scrolls) ?? element?.closest(scrolls);
  if (around) return around;
  const all = (element ? subtree(screen, element) : screen.elements).filter(scrolls);
  const apps = all.filter(({ window }) => window.type === 'application');
  const front = (apps.length ? apps : all).filter(({ window }, _, list) => window === list.at(-1)?.window);
  const fitting = front.filter(fits);
  // Of nested containers that are nearly as large, the inner one holds the content.
  const main = (fitting.length ? fitting : front).reduce<Element | undefined>((best, each) => {
    return !best || areaOf(each.bounds) > areaOf(best.bounds) * (best.contains(each) ? 0.6 : 1) ? each : best;
  }, undefined);
  if (main) return main;
  const message = element ? `Nothing scrolls at element ${describe(element)}.` : 'Nothing on the screen scrolls.';
  throw new OffstageError('target_not_scrollable', message, 'All of it may be showing already. If not, swipe.');
}
