import { expect, test } from 'vitest';
import { isBusy, renderChange, sameScreen, showsText } from './diff.ts';
import { ElementIds } from './ids.ts';
import { band, list, page, read, row, text } from './sketch.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
const contacts = (names, top = 0) => page(list(names.map((name, at) => row(name, top + at * 200, name, '1 like'))));

function change(before, after) {
  const ids = new ElementIds();
  return renderChange(ids.read(before), ids.read(after), {});
}

test('a small change is a diff that says where new lines go', () => {
  const after = contacts(['Ann', 'Al', 'Cy', 'Di', 'Ed']);
  after.windows[0].nodes[4].text = '2 likes';
  expect(change(contacts(NAMES), after)).toEqual({
    changed: true,
    text: '# changes\n~ 2 [Ann | 2 likes]\n# after 3\n+ 12 [Al | 1 like]\n+  13 [Delete]\n- 4 5',
  });
});

test('a new page or a new order is given whole', () => {
  expect(change(contacts(NAMES), page(text('Done', band(0)))).text).toBe('# org.example\n12 Done');
  expect(change(contacts(NAMES), contacts(NAMES.toReversed())).text).toMatch(/^# org.example\n1 <scroll>\n10 \[Ed/);
});

test('no change, and a mere move, are said', () => {
  expect(change(contacts(NAMES), contacts(NAMES))).toEqual({ changed: false, text: '# nothing changed' });
  expect(change(contacts(NAMES), contacts(NAMES, 30))).toEqual({ changed: true, text: '# the same elements, moved' });
  expect([0, 30].map((top) => sameScreen(read(contacts(NAMES)), read(contacts(NAMES, top))))).toEqual([true, false]);
});

test('only a visible indicator with no figure is busy', () => {
  const busy = (rest) => isBusy(read(page({ bounds: band(0), className: 'android.widget.ProgressBar', ...rest })));
  expect([{}, { range: [0, 100, 5] }, { not: ['visible'] }].map(busy)).toEqual([true, false, false]);
});

test('a text shows in any case, but not as the end of a word or the start of a number', () => {
  const screen = read(page(text('Unsaved: 12 files', band(0)), text('Gone', band(1), { not: ['visible'] })));
  const seen = ['UNSAVED', '12 file', 'saved', 'Unsaved: 1', 'Gone'].map((words) => showsText(screen, words));
  expect(seen).toEqual([true, true, false, false, false]);
  const counts = read(page(row('a', 0, 'Count:', '1,000')));
  expect(['Count: 1,000', 'Count: 1', '000'].map((words) => showsText(counts, words))).toEqual([true, false, false]);
});
