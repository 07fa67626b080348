import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { SAXParser } from 'sax';
import { OffstageError } from '../errors.ts';
import { areaOf } from './geometry.ts';
import { type Bounds, Flag, type Snapshot, type UiNode, type UiWindow } from './snapshot.ts';
import { quote, shorten } from './text.ts';

export const MAX_DUMP_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 1000;

type Attributes = Record<string, string | undefined>;

const FLAGS = Object.entries({
  clickable: Flag.clickable,
  'long-clickable': Flag.longClickable,
  checkable: Flag.checkable,
  checked: Flag.checked,
  selected: Flag.selected,
  focusable: Flag.focusable,
  focused: Flag.focused,
  scrollable: Flag.scrollable,
  password: Flag.password,
  editable: Flag.editable,
  'showing-hint': Flag.showingHint,
});

/** Older dumps give an empty field's hint as its text, and do not say so. Any other text in such a field is masked. */
const PASSWORD_PROMPT =
  /^(?:\p{Lu}\p{Ll}*(?: \p{L}+){0,3} [pP]|P)(?:ass(?:word|code|wort)|IN)[ *:]*$|^(?:Contraseña|Senha|Mot de passe|Пароль)$|密[码碼]|パスワード|비밀번호|كلمة المرور/u;

const invalid = (cause: string, hint = 'Give a file saved by "uiautomator dump", or an Appium page source.') =>
  new OffstageError('invalid_dump', `Cannot read the dump: ${cause}.`, hint);

/** Reads a uiautomator dump or an Appium page source. Each top-level node is a window. */
export function parseDump(bytes: Uint8Array): Snapshot {
  if (bytes.length > MAX_DUMP_BYTES) {
    throw invalid(`it is larger than ${MAX_DUMP_BYTES >> 20} MiB`, 'Give the dump of a single screen.');
  }
  const xml = repaired(withoutChatter(legacyHookDecode(bytes)));
  if (!xml) throw invalid('it holds no XML');
  const parser = new SAXParser(true, { position: true });
  const here = () => `line ${parser.line + 1}`;
  const windows: UiWindow[] = [];
  /** The index of each open node, after -1 for the hierarchy. */
  const open: number[] = [];
  let hierarchy: Attributes = {};
  parser.onerror = ({ message }) => {
    throw invalid(`bad XML at ${here()} (${message.split('\n')[0]})`);
  };
  parser.onopentag = ({ name, attributes }) => {
    const parent = open.at(-1);
    if (parent === undefined) {
      if (name !== 'hierarchy') throw invalid(`its root is ${quote(shorten(name, 40))}, not "hierarchy"`);
      hierarchy = attributes;
      open.push(-1);
      return;
    }
    if (open.length > MAX_DEPTH) throw invalid(`nodes nest deeper than ${MAX_DEPTH} at ${here()}`);
    const bounds = parseBounds(attributes.bounds);
    if (!bounds) throw invalid(`the node at ${here()} has no bounds of the form [left,top][right,bottom]`);
    if (parent < 0) windows.push(windowOf(attributes, bounds, windows.length));
    const { nodes } = windows.at(-1) as UiWindow;
    open.push(nodes.length);
    nodes.push(nodeOf(name, attributes, bounds, parent, nodes.length));
  };
  parser.onclosetag = () => open.pop();
  parser.write(xml).close();

  const extent = (stated: string | undefined, edge: 2 | 3) =>
    windows.reduce((most, { bounds }) => Math.max(most, bounds[edge]), Number(stated) || 0);
  // A dump does not say how its windows are stacked. Bars lie over apps, and small windows over large ones.
  const layer = ({ type }: UiWindow) => Number(type === 'system');
  windows.sort((a, b) => layer(a) - layer(b) || areaOf(b.bounds) - areaOf(a.bounds));
  return { width: extent(hierarchy.width, 2), height: extent(hierarchy.height, 3), windows };
}

/** `uiautomator dump /dev/tty` prints a line of its own after the XML, and some phones print warnings before it. */
const withoutChatter = (text: string): string => text.slice(Math.max(0, text.indexOf('<')), text.lastIndexOf('>') + 1);

/** Android writes an emoji as references to its two halves, and Appium a `$` into the tag of an inner class. XML allows neither. */
const repaired = (xml: string): string =>
  xml
    .replace(/&#(5[56]\d{3});&#(5[67]\d{3});/g, (_, high, low) => String.fromCharCode(high, low))
    .replace(/<\/?[\w.$]+/g, (tag) => tag.replaceAll('$', '.'));

function parseBounds(text = ''): Bounds | undefined {
  const edges = /^\[(-?\d{1,10}),(-?\d{1,10})\]\[(-?\d{1,10}),(-?\d{1,10})\]$/.exec(text.replaceAll(' ', ''));
  return edges ? [Number(edges[1]), Number(edges[2]), Number(edges[3]), Number(edges[4])] : undefined;
}

function windowOf({ package: packageName = '' }: Attributes, bounds: Bounds, id: number): UiWindow {
  return {
    id,
    type: packageName === 'com.android.systemui' ? 'system' : 'application',
    packageName,
    bounds,
    nodes: [],
  };
}

function nodeOf(tag: string, attributes: Attributes, bounds: Bounds, parent: number, index: number): UiNode {
  const { text, hint } = attributes;
  let flags = 0;
  for (const [name, flag] of FLAGS) if (attributes[name] === 'true') flags |= flag;
  if (attributes.enabled !== 'false') flags |= Flag.enabled;
  if (attributes['visible-to-user'] !== 'false' && attributes.displayed !== 'false') flags |= Flag.visible;
  const readsAsHint = hint ? text === hint : attributes.password === 'true' && PASSWORD_PROMPT.test(text ?? '');
  if (readsAsHint && !attributes['showing-hint']) flags |= Flag.showingHint;
  return {
    key: String(index),
    parent,
    flags,
    bounds,
    drawingOrder: Number(attributes['drawing-order']) || 0,
    className: attributes.class ?? tag,
    text,
    description: attributes['content-desc'],
    resourceId: attributes['resource-id'] || undefined,
    hint,
    tooltip: attributes['tooltip-text'],
    error: attributes.error,
  };
}
