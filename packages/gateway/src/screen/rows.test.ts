import { expect, test } from 'vitest';
import { ElementIds } from './ids.ts';
import { checkCounter, counterOf } from './row-counter.ts';
import { findRow, renderRows, resolveInRow, rowsOf } from './rows.ts';
import { band, button, DISPLAY, group, list, page, read, refusal, row, text } from './sketch.ts';
import { findTargets } from './target.ts';

const feed = (likes, key = 'a') =>
  page(list([row(key, 0, 'Ann', likes, 'Like'), row('b', 200, 'Anna', '1.2k likes, 3 replies', 'Like')]));

test('rows have texts, counters and controls', () => {
  expect(renderRows(rowsOf(read(feed('1.234 likes')))).split('\n')).toEqual([
    'row 0: id 2; texts "Ann", "1.234 likes", "Like"; counters "likes" unclear "1.234"; controls 3 ("Like")',
    'row 1: id 4; texts "Anna", "1.2k likes, 3 replies", "Like"; counters "likes"~1200, "replies"=3; controls 5 ("Like")',
  ]);
});

test('a row is found by index or text, and a target inside it', () => {
  const screen = read(feed('1 like'));
  const rows = rowsOf(screen);
  expect([1, 'Ann', 'anna'].map((wanted) => findRow(rows, wanted).index)).toEqual([1, 0, 1]);
  expect(resolveInRow(screen, rows[1], 'Like').node.key).toBe('b.2');
  expect(refusal(() => findRow(rows, 2))).toMatch(/^row_not_found/);
  expect(refusal(() => findRow(rows, 'Like'))).toMatch(/^target_ambiguous/);
  expect(refusal(() => resolveInRow(screen, rows[1], rows[0].controls[0].id))).toMatch(/^target_not_found/);
});

test('the main list wins over a pager and a strip of tabs, unless another is named', () => {
  const tabs = list(
    ['New', 'Top', 'Old'].map((name, n) => button(name, [n * 300, 0, n * 300 + 300, 100])),
    { bounds: band(0) },
  );
  const rows = list([row('a', 100, 'Ann'), row('b', 300, 'Bob')]);
  const screen = read(page(tabs, list([group(DISPLAY, [rows])], { className: 'ViewPager' })));
  const names = (named) => rowsOf(screen, named).map(({ texts }) => texts[0]);
  expect([names(), names(findTargets(screen, 'Top')[0])]).toEqual([
    ['Ann', 'Bob'],
    ['New', 'Top', 'Old'],
  ]);
});

test('rows are found with no list round them, and with no node of their own', () => {
  const rows = [row('a', 0, 'Ann', 'Hi'), row('b', 200, 'Bob', 'Yo')];
  for (const views of [rows, rows.flatMap(({ children }) => children)]) {
    expect(rowsOf(read(page(...views))).map(({ texts }) => texts.join())).toEqual(['Ann,Hi,Delete', 'Bob,Yo,Delete']);
  }
});

test('a bare figure is named after its icon or its resource', () => {
  const icon = { bounds: [0, 0, 100, 100], description: 'Like' };
  const figures = [icon, text('7', [100, 0, 200, 100]), text('7', [300, 0, 400, 100], { resourceId: 'a:id/shares' })];
  const [{ counters }] = rowsOf(read(page(list([group(band(0), figures)]))));
  expect(counters.map(({ key, value }) => [key, value])).toEqual([
    ['like', 7],
    ['shares', 7],
  ]);
});

test('a counter must be named without doubt', () => {
  const [, anna] = rowsOf(read(feed('')));
  expect(counterOf(anna, 'Reply').value).toBe(3);
  expect(refusal(() => counterOf(anna))).toMatch(/^counter_ambiguous.*"likes", "replies"/);
  expect(refusal(() => counterOf(anna, 'views'))).toMatch(/^counter_not_found/);
});

test.each([
  ['1 like', feed('2 likes'), 'moved', 'went from 1 to 2'],
  ['1 like', feed('2 likes', 'new view'), 'moved', 'went from 1 to 2'],
  ['12 likes', feed('12 likes'), 'failed', 'stayed at 12'],
  ['12 likes', feed('11 likes'), 'failed', 'not to 13'],
  ['1.2k likes', feed('1.2k likes'), 'unverified', 'rounded'],
  ['1.2k likes', feed('1.1k likes'), 'failed', 'the wrong way'],
  ['1.234 likes', feed('1.235 likes'), 'unverified', 'two ways'],
  ['12 likes', page(list([row('a', 0, 'Bob', '13 likes')])), 'unverified', 'its row is gone'],
])('one more than %s, case %#', (likes, later, outcome, words) => {
  const ids = new ElementIds();
  const [ann] = rowsOf(ids.read(feed(likes)));
  const check = checkCounter(ann, counterOf(ann, 'likes'), ids.read(later), 1);
  expect(check).toMatchObject({ outcome, message: expect.stringContaining(words) });
});
