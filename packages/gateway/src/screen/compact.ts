import { OffstageError } from '../errors.ts';
import { areaOf } from './geometry.ts';
import { lineText } from './line-text.ts';
import { type Line, outlineOf } from './outline.ts';
import { emptiness, isOcr, isSystemUi, perScreen, type Screen } from './screen.ts';
import type { UiWindow } from './snapshot.ts';
import { bareWord } from './text.ts';

/** The format, for tool descriptions. */
export const COMPACT_LEGEND =
  'Lines: id, then text, [control] state, or <scroll>. Indented: in the row above. ' +
  'Unlabelled: [#resource], [@x,y], [...] wrapper.';

export interface CompactOptions {
  /** Leave out the status bar, the navigation bar and the shade. */
  noSystemUi?: boolean;
  /** How many lines to skip, as the note at the end of a cut page gives it. */
  from?: number;
}

const PAGE_CHARS = 24_000;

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

const BY_OCR = '# the app shows no elements, so these lines are from OCR: they can be tapped, and icons are missing';

/** Every line, uncut. Ours start with `#`, and the elements' with their id. */
export const compactLines = (screen: Screen, { noSystemUi }: CompactOptions): readonly string[] =>
  (noSystemUi ? appLines : allLines)(screen);

// A reading is worded when it is shown, and again for each diff against it.
const allLines = perScreen((screen) => wordLines(screen, false));
const appLines = perScreen((screen) => wordLines(screen, true));

function wordLines(screen: Screen, noSystemUi: boolean): string[] {
  const out: string[] = [];
  let heading = '';
  const empty = emptiness(screen);
  const add = (line: Line) => out.push(lineText(screen, line));
  for (const { window, lines, covered } of outlineOf(screen).windows) {
    if (noSystemUi && isSystemUi(window)) continue;
    const isBlank = lines.length === 0 && window.type !== 'keyboard';
    if (isBlank && window.type !== 'application') continue;
    const next = headingOf(window, screen) + (isBlank && !empty ? ': no elements; take a screenshot' : '');
    if (next !== heading || window.type !== 'system') out.push(next);
    lines.forEach(add);
    heading = covered.length ? '# covered' : next;
    if (covered.length) out.push(heading);
    covered.forEach(add);
  }
  if (empty) out.push(screen.elements.some(isOcr) ? BY_OCR : EMPTY[empty]);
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
