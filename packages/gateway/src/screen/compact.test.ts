import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderCompact } from './compact.ts';
import { renderFlat } from './flat.ts';
import { renderJson } from './json.ts';
import { renderRows, rowsOf } from './rows.ts';
import {
  band,
  button,
  DISPLAY,
  field,
  group,
  list,
  page,
  read,
  refusal,
  row,
  snapshotOf,
  text,
  windowOf,
} from './sketch.ts';
import { describe, findTargets, touchPoint } from './target.ts';

const lines = (snapshot, options) => renderCompact(read(snapshot), options).split('\n');
const FLAT = { style: 'rest', display: 4, mode: 'background', targetDisplay: 4, retries: 1 };

test('each element is a line, with its texts folded in and its state after it', () => {
  const toggle = { bounds: [800, 400, 1000, 500], is: ['checkable', 'checked'] };
  const screen = page(
    text('Account', band(0)),
    field('ann@example.org', band(1), { hint: 'Email', is: ['focused'], error: 'Taken' }),
    field('Name', band(2), { is: ['showingHint'] }),
    { bounds: band(3), className: 'android.widget.SeekBar', range: [0, 10, 3], state: '30%' },
    group(band(4), [text('Sync', [0, 400, 500, 500]), toggle], { is: ['clickable'], description: 'Sync' }),
    button('', band(5), { resourceId: 'org.example:id/share' }),
    button('', band(6), { resourceId: 'org.example:id/f1', not: ['enabled'] }),
    text('Inbox', band(7), { is: ['selected'] }),
    text('Hidden', band(8), { not: ['visible'] }),
    list([row('a', 1000, 'Ann', '12 likes')], { bounds: [0, 1000, 1000, 2000], is: ['scrollable', 'scrollsForward'] }),
  );
  expect(lines(screen)).toEqual([
    '# org.example',
    '1 Account',
    '2 [Email] input="ann@example.org" focused error="Taken"',
    '3 [Name] input',
    '4 [@500,350] slider=3/10',
    '5 [Sync] on',
    '6 [#share]',
    '7 [@500,650] disabled',
    '8 [Inbox] selected',
    '9 <scroll down>',
    '10 [Ann | 12 likes]',
    ' 11 [Delete]',
  ]);
});

test('a dialog comes first, system bars last, and a keyboard is only mentioned', () => {
  const screen = snapshotOf(
    windowOf([text('Page', band(1))]),
    windowOf([button('OK', [200, 900, 400, 1000])], { id: 2, bounds: [100, 800, 900, 1100] }),
    windowOf([button('q', band(15))], { id: 3, type: 'keyboard', bounds: [0, 1500, 1000, 2000] }),
    windowOf([text('9:41', band(0))], { id: 4, type: 'system', packageName: 'com.android.systemui', bounds: band(0) }),
  );
  const apps = ['# keyboard open; keys not listed', '# dialog org.example', '1 [OK]', '# org.example', '2 Page'];
  expect(lines(screen)).toEqual([...apps, '# system', '3 9:41']);
  expect(lines(screen, { noSystemUi: true })).toEqual(apps);
});

test('what lies under a scrim is set apart', () => {
  const views = [button('Pay', band(1)), button('Close', DISPLAY), button('Copy', band(18))];
  const screen = page(...views.map((view, at) => ({ ...view, drawingOrder: at + 1 })));
  expect(lines(screen).slice(1)).toEqual(['1 [Close]', '2 [Copy]', '# covered', '3 [Pay]']);
});

test('a top bar is read first, and each field after its own caption', () => {
  const [left, right] = [0, 500].map((x) => (n) => [x, n * 100, x + 500, n * 100 + 100]);
  const columns = [text('From', left(1)), text('To', right(1)), field('a', left(2)), field('b', right(2))];
  const across = [text('Fee', left(3)), field('c', right(3)), text('Tip', left(4)), field('d', right(4))];
  const words = lines(page(...columns, ...across, text('Title', band(0)))).map((line) => /(\w+)"?$/.exec(line)[1]);
  expect(words.slice(1)).toEqual(['Title', 'From', 'a', 'To', 'b', 'Fee', 'c', 'Tip', 'd']);
});

test('an empty, blocked or partial tree says so and points to the screenshot', () => {
  const web = { bounds: [0, 100, 1000, 2000], className: 'android.webkit.WebView' };
  expect(lines(snapshotOf()).at(-1)).toMatch(/no window.*screenshot/);
  expect(lines(page()).at(-1)).toMatch(/no elements.*screenshot/);
  expect(lines(page(text('Shop', band(0)), web)).at(-1)).toMatch(/^2 <no elements.*screenshot/);
  expect(lines({ ...page(text('Shop', band(0))), incomplete: true }).at(-1)).toMatch(/incomplete.*screenshot/);
});

test('a long screen is cut into pages that leave nothing out', () => {
  const words = Array.from({ length: 700 }, (_, n) => `Paragraph ${n} ${'x'.repeat(80)}`);
  const screen = read(page(...words.map((each) => text(each, band(0)))));
  const pages = [];
  for (let from = 0; from >= 0; from = Number(/# cut: \d+ more lines; .* from=(\d+)$/.exec(pages.at(-1))?.[1])) {
    pages.push(renderCompact(screen, { from }));
  }
  expect(pages).toHaveLength(3);
  expect(pages.join('\n').match(/Paragraph.*/g)).toEqual(words);
  expect(refusal(() => renderCompact(screen, { from: 9999 }))).toMatch(/^invalid_input/);
});

test('a huge text is cut, and says where the rest is', () => {
  const screen = read(page(text('x'.repeat(50_000), band(0))));
  expect(renderCompact(screen)).toMatch(/x…\(38000 more characters in format json\)$/);
  expect(renderJson(screen).elements[0].text).toHaveLength(50_000);
});

test('a password shows in no format, and cannot be searched for', () => {
  const screen = read(page(list([field('hunter2', band(0), { is: ['password'] })])));
  const all = [renderCompact(screen), renderFlat(screen, FLAT).text, JSON.stringify(renderJson(screen))];
  all.push(renderRows(rowsOf(screen)), describe(screen.elements[2]));
  expect(all.join()).not.toContain('hunter');
  expect(all[0]).toContain('password="•••••••"');
  expect(findTargets(screen, 'hunter2')).toEqual([]);
});

test("an app's text forges no line, id, control or state", () => {
  const pieces = ['\n', '\r', '\v', '\u0085', '\u2028', '\u202e', '7 ', '[', ']', '<', '\\', '"', '# ', ' on', 'a'];
  const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((some) => some.join(''));
  const LABEL = /\[(?:[^\]\\]|\\.)*\]/.source;
  const holds = (words) => {
    const named = { description: words, resourceId: words, hint: words };
    const views = [text(`${words}a`, band(0)), button(words, band(1), named), field(`${words}a`, band(2), named)];
    const shown = renderCompact(read(snapshotOf(windowOf(views, { packageName: words }))));
    const shape = `^# \\S*\\n1 [^[<\\n].*\\n2 ${LABEL}\\n3 ${LABEL} input="(?:[^"\\\\]|\\\\.)*"$`;
    expect(shown).toMatch(new RegExp(shape));
    expect(shown.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u2028\u202e]/u);
  };
  fc.assert(fc.property(hostile, holds), { seed: 1, numRuns: 500 });
});

test('on any tree, every text shows, every control has a line, and the formats agree on ids', () => {
  const flags = fc.subarray(['clickable', 'scrollable', 'checkable', 'selected', 'editable']);
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      bounds: fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 14 })).map(([n, h]) => [0, n * 100, 1000, (n + h) * 100]),
      text: fc.constantFrom('', 'On', 'Online', '12', 'Ann', 'Ann Lee'),
      drawingOrder: fc.nat(3),
      is: fc.oneof(fc.constant([]), flags),
      children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 4 })),
    }),
  }));
  const holds = (view) => {
    const [shown, { elements }] = [renderCompact(read(page(view))), renderJson(read(page(view)))];
    const boxes = new Map(elements.map(({ id, bounds }) => [id, String(bounds)]));
    const lined = [...shown.matchAll(/^ ?(\d+) /gm)].map(([, id]) => boxes.get(Number(id)));
    expect(lined).not.toContain(undefined);
    for (const { text = '', clickable, bounds } of elements) {
      expect(shown).toContain(text);
      if (clickable) expect(lined).toContain(String(bounds));
    }
    const flat = renderFlat(read(page(view)), FLAT).text;
    for (const [, id, box] of flat.matchAll(/^(\d+) View (?:".*" )?([\d,]+)/gm))
      expect(boxes.get(Number(id))).toBe(box);
  };
  fc.assert(fc.property(tree, holds), { seed: 1, numRuns: 200 });
});

test('a tree 20,000 deep overflows nothing', () => {
  const [window] = page(button('End', band(1))).windows;
  const [root, leaf] = window.nodes;
  const chain = Array.from({ length: 20_000 }, (_, n) => ({ ...root, key: `${n}`, parent: n - 1 }));
  const screen = read(snapshotOf({ ...window, nodes: [...chain, { ...leaf, parent: 19_999 }] }));
  expect(renderCompact(screen)).toBe('# org.example\n1 [End]');
  expect(renderFlat(screen, FLAT).text).toContain(' c d20000');
  expect(touchPoint(screen, findTargets(screen, 'End')[0])).toEqual({ x: 500, y: 150 });
  expect(rowsOf(screen)).toEqual([]);
});
