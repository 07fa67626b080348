/** Agent Mobile Use's tree. Its clients parse this text, so the keys and their order are fixed. */
import { type FlatRow, flatRows } from './flat-rows.ts';
import { centreOf } from './geometry.ts';
import { emptiness, isMeaningful, isSystemUi, type Screen } from './screen.ts';
import { Flag } from './snapshot.ts';
import { bareWord, escapeAll, head, tidy } from './text.ts';

export interface FlatOptions {
  /** The status line of `/api/dump_ui`, or that of `vd tree`. */
  style: 'rest' | 'vd';
  display: number;
  mode: string;
  targetDisplay: number;
  retries: number;
  recovered?: boolean;
  noSystemUi?: boolean;
}

const MAX_CHARS = 20_000;
const MAX_ROWS = 1000;
const LABEL = { max: 4000, head: 3818, tail: 160 };
const LEGEND = [
  '# order: controls on the screen, then hidden and disabled ones, then plain text',
  '# columns: id type name x1,y1,x2,y2 flags | c clickable, e editable, s scrolls, k+/k- on/off, off disabled, ' +
    'gone off-screen, wN window, dN depth, d= description, id= resource, target= where to tap',
];

export function renderFlat(screen: Screen, options: FlatOptions): { text: string; message: string } {
  const all = screen.snapshot.windows;
  const windows = all.filter((window) => !(options.noSystemUi && isSystemUi(window)));
  const windowIndex = new Map(windows.map((window, at) => [window, at]));
  const { rows, duplicates } = flatRows(screen, windowIndex);

  // In the order of `renderJson`, so that a saved dump has the same ids in both.
  for (const element of screen.elements) if (isMeaningful(element)) void element.id;

  const printed: string[] = [];
  let chars = 0;
  for (const row of rows) {
    const line = rowText(row, windowIndex.get(row.element.window) ?? 0);
    chars += line.length + 1;
    if (printed.length === MAX_ROWS || (chars > MAX_CHARS && printed.length > 0)) break;
    printed.push(line);
  }

  let [sent, present, ofApps] = [0, 0, 0];
  rows.forEach(({ element }, at) => {
    if (element.has(Flag.clickable | Flag.checkable)) present++;
    if (at < printed.length) sent = present;
    if (!isSystemUi(element.window)) ofApps++;
  });
  const lost = rows[printed.length];
  const empty = emptiness(screen);
  const one = (applies: unknown) => (applies ? 1 : undefined);
  const keys: Record<string, string | number | undefined> = {
    display: options.display,
    width: screen.width,
    height: screen.height,
    size: `${screen.width}x${screen.height}`,
    windows: windows.length,
    sys_dropped: all.length - windows.length || undefined,
    mode: options.mode,
    target_display_id: options.targetDisplay,
    total: rows.length,
    retries: options.retries,
    recovered: one(options.recovered),
    no_windows: one(empty === 'no_windows'),
    tree_blocked: one(empty === 'tree_blocked'),
    app_nodes: ofApps,
    dup: duplicates || undefined,
    returned: printed.length,
    act_sent: sent,
    act_total: present,
    truncated: one(lost || screen.snapshot.incomplete) ?? 0,
    omitted: lost && rows.length - printed.length,
    omitted_top: one(lost && lost.tier <= 1),
    omitted_min: lost?.tier,
    x_extent: extent(rows, 0, screen.width),
    y_extent: extent(rows, 1, screen.height),
  };
  const status = STATUS[options.style].flatMap((key) => (keys[key] === undefined ? [] : `${key}=${keys[key]}`));
  return {
    text: [`ok ${status.join(' ')}`, ...LEGEND, ...printed].join('\n'),
    message: `tree ${printed.length} nodes, ${sent}/${present} actionable`,
  };
}

const SCAN = 'total retries recovered no_windows tree_blocked';
const COUNTS = 'dup returned act_sent act_total truncated omitted omitted_top omitted_min';
const STATUS = {
  rest: `display width height windows sys_dropped mode target_display_id ${SCAN} ${COUNTS} x_extent y_extent`.split(
    ' ',
  ),
  vd: `display size windows x_extent y_extent ${SCAN} app_nodes ${COUNTS}`.split(' '),
};

function extent(rows: FlatRow[], axis: 0 | 1, size: number): string | undefined {
  let [min, max] = [size, 0];
  for (const { element } of rows) {
    min = Math.min(min, element.bounds[axis]);
    max = Math.max(max, element.bounds[axis + 2] as number);
  }
  return min < 0 || max > size ? `${min},${max}` : undefined;
}

const SPECIAL = /["\\\n]/g;
const escaped = (char: string): string => (char === '\n' ? ' ' : `\\${char}`);

function quoted(text: string): string {
  let kept = text;
  if (text.length > LABEL.max) {
    const [start, end] = [head(text, LABEL.head), text.slice(-LABEL.tail).replace(/^[\udc00-\udfff]/, '')];
    kept = `${start}...[cut:${text.length - start.length - end.length}]...${end}`;
  }
  return `"${escapeAll(kept, SPECIAL, escaped)}"`;
}

function rowText({ element, label, flags, target, wraps }: FlatRow, window: number): string {
  const { node, description, hint, depth, resourceName, bounds } = element;
  const tooltip = tidy(node.tooltip);
  const named = label || hint || tooltip;
  let row = `${element.id} ${element.viewClass.word || 'View'}${named ? ` ${quoted(label)}` : ''}`;
  row += ` ${bounds[0]},${bounds[1]},${bounds[2]},${bounds[3]}`;
  if (flags & Flag.clickable) row += ' c';
  if (element.isField) row += ' e';
  if (flags & Flag.scrollable) row += ' s';
  if (flags & (Flag.checked | Flag.selected)) row += ' k+';
  else if (flags & Flag.checkable) row += ' k-';
  if (!(flags & Flag.enabled)) row += ' off';
  if (!element.onScreen) row += ' gone';
  if (flags & Flag.focused) row += ' focus';
  if (window > 0) row += ` w${window}`;
  if (depth > 0) row += ` d${depth}`;
  if (description && description !== label) row += ` d=${quoted(description)}`;
  if (resourceName) row += ` id=${bareWord(resourceName)}`;
  if (!named) {
    const scrollOnly = flags & Flag.scrollable && !element.isControl;
    const how = scrollOnly ? 'scrollonly' : wraps ? 'wraps' : 'unlabeled';
    row += ` how=${!element.onScreen ? 'offscreen' : !(flags & Flag.enabled) ? 'disabled' : how}`;
  }
  if (target) {
    const { x, y } = centreOf(target.bounds);
    row += ` target=${target.id}@${x},${y}`;
  }
  if (hint) row += ` hint=${quoted(hint)}`;
  if (tooltip) row += ` tip=${quoted(tooltip)}`;
  return row;
}
