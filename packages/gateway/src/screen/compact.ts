import { OffstageError } from '../errors.ts';
import { areaOf, centreOf } from './geometry.ts';
import { scrollsSideways } from './lists.ts';
import { type Line, outlineOf } from './outline.ts';
import { type Element, emptiness, isSystemUi, type Screen } from './screen.ts';
import { Flag, type UiWindow } from './snapshot.ts';
import { bareWord, head, quote, tidy } from './text.ts';

/** The format, for tool descriptions. */
export const COMPACT_LEGEND =
  'Screen lines: id, then text, [control] state, or <scroller>. Indented: part of the row above. ' +
  'Unlabelled: [#resource] or [@x,y].';

export interface CompactOptions {
  /** Leave out the status bar, the navigation bar and the shade. */
  noSystemUi?: boolean;
  /** How many lines to skip, as the note at the end of a cut page gives it. */
  from?: number;
}

const PAGE_CHARS = 24_000;
const TEXT_CHARS = 12_000;

export function renderCompact(screen: Screen, options: CompactOptions = {}): string {
  const lines = compactLines(screen, options);
  const { from = 0 } = options;
  if (!Number.isInteger(from) || from < 0 || (from > 0 && from >= lines.length)) {
    const message = `There is no line ${from} to start from: the screen has ${lines.length}.`;
    throw new OffstageError('invalid_input', message, 'Read the screen again without "from".');
  }
  let end = from;
  for (let chars = 0; end < lines.length; end++) {
    chars += (lines[end] as string).length + 1;
    if (chars > PAGE_CHARS && end > from) break;
  }
  const page = lines.slice(from, end);
  if (from > 0) page.unshift(`# continued from line ${from}`);
  if (end < lines.length) page.push(`# cut: ${lines.length - end} more lines; read again with from=${end}`);
  return page.join('\n');
}

const EMPTY = {
  no_windows: '# no window is showing: launch an app, or take a screenshot',
  tree_blocked: '# the app shows no elements (it is loading, draws its own, or hides them): take a screenshot',
};

/** Every line, uncut. Ours start with `#`, and the elements' with their id. */
export function compactLines(screen: Screen, { noSystemUi }: CompactOptions): string[] {
  const out: string[] = [];
  let heading = '';
  for (const { window, lines } of outlineOf(screen).windows) {
    if (noSystemUi && isSystemUi(window)) continue;
    if (lines.length === 0 && window.type !== 'application' && window.type !== 'keyboard') continue;
    const next = headingOf(window, screen);
    if (next !== heading || window.type !== 'system') out.push(next);
    heading = next;
    for (const line of lines) out.push(`${indentOf(line)}${line.element.id} ${bodyOf(line)}`);
  }
  const empty = emptiness(screen);
  if (empty) out.push(EMPTY[empty]);
  else if (out.length === 0) out.push('# only system UI is showing, and it was left out');
  if (screen.snapshot.incomplete)
    out.push('# incomplete: the app was too slow or too large to read; take a screenshot');
  return out;
}

function headingOf(window: UiWindow, screen: Screen): string {
  if (window.type === 'keyboard') return '# keyboard open; keys not listed';
  if (window.type === 'system') return '# system';
  const name = bareWord(window.packageName);
  if (window.type === 'overlay') return `# overlay ${name}`;
  const [left, top, right] = window.bounds;
  const floats =
    (top > 0 && (left > 0 || right < screen.width)) || areaOf(window.bounds) < screen.width * screen.height * 0.7;
  return floats ? `# dialog ${name}` : `# ${name}`;
}

const indentOf = ({ within }: Line): string => (within && (within.kind !== 'text' || within.texts.length) ? ' ' : '');

function bodyOf(line: Line): string {
  const { element, kind, texts } = line;
  if (kind === 'control') return `[${labelOf(line)}]${statesOf(line)}`;
  const words = join(texts, /[\\\n]/g).replace(/^[[<]/, '\\$&');
  if (kind === 'text') return words;
  const tag =
    kind === 'scroller' ? scrollerTag(element) : element.node.range ? `progress ${rangeOf(element)}` : 'loading';
  return words ? `<${tag}> ${words}` : `<${tag}>`;
}

function join(texts: string[], special: RegExp): string {
  const [text, note] = limit(texts.join(' | '));
  return text.replace(special, (char) => (char === '\n' ? '\\n' : `\\${char}`)) + note;
}

function limit(text: string): [kept: string, note: string] {
  if (text.length <= TEXT_CHARS) return [text, ''];
  const kept = head(text, TEXT_CHARS);
  return [kept, `…(${text.length - kept.length} more characters in format json)`];
}

function labelOf({ element, texts, resource }: Line): string {
  const label = join(texts.length ? texts : [tidy(element.node.tooltip)], /[\\\n\]]/g).replace(/^[#@]/, '\\$&');
  // An icon font's glyph tells a reader nothing.
  if (/[^\p{Co} |]/u.test(label)) return label;
  const { x, y } = centreOf(element.bounds);
  const name = isTelling(resource) ? `#${bareWord(resource)}` : `@${x},${y}`;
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
  if (node.state && !toggle && !selected) states += ` state=${quote(limit(tidy(node.state))[0])}`;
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
