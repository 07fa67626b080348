/** Words one line of the compact text. An app's text is escaped so that it cannot pass for a line, a tag or a state. */
import { positionOf } from './describe.ts';
import { scrollsSideways } from './lists.ts';
import type { Line } from './outline.ts';
import type { Element, Screen } from './screen.ts';
import { Flag } from './snapshot.ts';
import { bareWord, escapeAll, head, joinTexts, quote, tidy } from './text.ts';

const TEXT_CHARS = 12_000;

export function lineText(screen: Screen, line: Line): string {
  const { within, element } = line;
  const indent = within && (within.kind !== 'text' || within.texts.length > 0) ? ' ' : '';
  return `${indent}${element.id} ${bodyOf(screen, line)}`;
}

function bodyOf(screen: Screen, line: Line): string {
  const { element, kind, texts } = line;
  if (kind === 'control') return `[${labelOf(screen, line)}]${statesOf(line)}`;
  const words = join(texts, /[\\\n]/g).replace(/^[[<]/, '\\$&');
  if (kind === 'text') return words;
  let tag = 'no elements: take a screenshot';
  if (kind === 'scroller') tag = scrollerTag(element);
  if (kind === 'progress') tag = element.node.range ? `progress ${rangeOf(element)}` : 'progress';
  return words ? `<${tag}> ${words}` : `<${tag}>`;
}

function join(texts: string[], special: RegExp): string {
  const [text, note] = limit(joinTexts(texts));
  return escapeAll(text, special, (char) => (char === '\n' ? '\\n' : `\\${char}`)) + note;
}

function limit(text: string): [kept: string, note: string] {
  if (text.length <= TEXT_CHARS) return [text, ''];
  const kept = head(text, TEXT_CHARS);
  return [kept, `…(${text.length - kept.length} more characters in format json)`];
}

function labelOf(screen: Screen, { element, texts, resource, last, toggle }: Line): string {
  const label = join(texts.length ? texts : [tidy(element.node.tooltip)], /[\\\n\]]/g).replace(
    /^(?:[#@]|\.{3}$)/,
    '\\$&',
  );
  // An icon font's glyph tells a reader nothing.
  if (/[^\p{Co} |]/u.test(label)) return label;
  // The lines inside a wrapper say better than a position what it is.
  const isWrapper = last && !toggle && !element.isField && !element.isSlider;
  const name = isTelling(resource) ? `#${bareWord(resource)}` : isWrapper ? '...' : `@${positionOf(screen, element)}`;
  return label ? `${name} ${label}` : name;
}

/** Shrinkers leave names such as `fj1` and `0_resource_name_obfuscated`. */
const isTelling = (name: string): boolean =>
  /[a-z]{4}|^(?:fab|add|ok)$|[a-z]{2}_[a-z]{2}/i.test(name) && !name.includes('obfuscated');

function statesOf({ element, toggle, selected }: Line): string {
  const { node } = element;
  let states = '';
  if (element.isField) {
    const [value, note] = limit(element.value);
    states += element.has(Flag.password) ? ' password' : ' input';
    if (value) states += `=${quote(value)}${note}`;
    if (element.has(Flag.focused)) states += ' focused';
  } else if (element.isSlider || node.range) {
    states += node.range ? ` slider=${rangeOf(element)}` : ' slider';
  }
  if (toggle) states += toggle.has(Flag.checked) ? ' on' : ' off';
  else if (selected) states += ' selected';
  // Android words a switch, a tab or a slider as a state too.
  const isRepeat = toggle || selected || (node.range && node.state?.includes('%'));
  if (node.state && !isRepeat) states += ` state=${quote(limit(tidy(node.state))[0])}`;
  if (!element.has(Flag.enabled)) states += ' disabled';
  if (node.error) states += ` error=${quote(limit(tidy(node.error))[0])}`;
  return states;
}

/** `3/10`, or `3(1..10)` when the scale does not start at 0. */
export function rangeOf({ node }: Element): string {
  const [min, max, current] = (node.range ?? []).map((value) => Number(value.toFixed(2)));
  return min === 0 ? `${current}/${max}` : `${current}(${min}..${max})`;
}

function scrollerTag(element: Element): string {
  const sideways = scrollsSideways(element);
  const [back, on] = sideways ? ['left', 'right'] : ['up', 'down'];
  const ways = [element.has(Flag.scrollsBackward) && back, element.has(Flag.scrollsForward) && on].filter(Boolean);
  return ['scroll', ...(ways.length || !sideways ? ways : ['sideways'])].join(' ');
}
