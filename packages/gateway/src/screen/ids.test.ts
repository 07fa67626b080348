import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderCompact } from './compact.ts';
import { ElementIds, TABLE_SIZE } from './ids.ts';
import { band, button, DISPLAY, field, group, list, page, refusal, row, snapshotOf, text, windowOf } from './sketch.ts';
import { resolveTarget, touchPoint } from './target.ts';

/** Shows the first snapshot, then says what becomes of the id of the view `key` on the last one. */
function fate(key, first, ...later) {
  const ids = new ElementIds();
  const { id } = ids.read(first).elements.find(({ node }) => node.key === key);
  const screen = later.map((snapshot) => ids.read(snapshot)).at(-1);
  return refusal(() => expect(resolveTarget(screen, ids, id).node.key).toBe(key)).split(':')[0];
}

const feed = (...rows) => page(list(rows));
const other = row('b', 600, 'Zoe', '7 likes');

describe('an id stays', () => {
  const box = [0, 0, 500, 100];
  test.each([
    ['a field that is typed into', field('', box), field('hello', box)],
    ['a ticking label', text('Elapsed 00:09', box), text('Elapsed 00:10', box)],
    ['a switch', button('OFF', box, { is: ['checkable'] }), button('ON', box, { is: ['checkable', 'checked'] })],
  ])('with %s, in a list too', (_, before, after) => {
    const [a, b, title] = [{ ...before, key: 'it' }, { ...after, key: 'it' }, text('Timer', [0, 300, 500, 400])];
    expect(fate('it', page(a), page(b))).toBe('accepted');
    expect(fate('it', feed(a, title), feed(b, title))).toBe('accepted');
  });

  test.each([
    ['its counter moves', ['1 like', 'Like'], ['2 likes', 'Like']],
    ['its counter is shortened', ['999 likes', 'Like'], ['1k likes', 'Like']],
    ['its button is reworded', ['12 likes', 'Like'], ['13 likes', 'Unlike']],
    ['a counter appears', ['', 'Like'], ['1', 'Like']],
  ])('in a row when %s', (_, before, after) => {
    const [a, b] = [feed(row('a', 0, 'Ann', ...before), other), feed(row('a', 0, 'Ann', ...after), other)];
    expect([fate('a', a, b), fate('a.2', a, b)]).toEqual(['accepted', 'accepted']);
  });

  test('in a settings row whose summary follows its switch', () => {
    const wifi = (summary, ...is) => {
      const toggle = { bounds: [800, 0, 1000, 200], key: 'switch', is: ['clickable', 'checkable', ...is] };
      return feed(group([0, 0, 1000, 200], [text('Wi-Fi', box), text(summary, [0, 100, 500, 200]), toggle]), other);
    };
    expect(fate('switch', wifi('Off'), wifi('Connected', 'checked'))).toBe('accepted');
  });

  test('with a row that scrolls, and the tap follows it', () => {
    const ids = new ElementIds();
    const { id } = resolveTarget(ids.read(feed(row('a', 900, 'Ann'), other)), ids, { text: 'Delete', index: 0 });
    const screen = ids.read(feed(row('a', 100, 'Ann'), other));
    expect(touchPoint(screen, resolveTarget(screen, ids, id))).toEqual({ x: 900, y: 200 });
  });

  test('on a page that scrolls under a toolbar, whatever else changes there', () => {
    const form = (status) => {
      const views = [text('Order', band(1)), text(status, band(2)), button('Pay', band(3), { key: 'pay' })];
      const parts = [text('Shop', band(0)), group([0, 100, 1000, 2000], views, { drawingOrder: 2 })];
      return page(list(parts, { className: 'android.widget.ScrollView' }));
    };
    expect(fate('pay', form('Draft'), form('Saved'))).toBe('accepted');
  });

  test('while a dialog hides its window', () => {
    const app = page(button('Pay', box, { key: 'pay' }));
    const dialog = snapshotOf(windowOf([button('OK', box, { key: 'pay' })], { id: 2 }));
    expect([fate('pay', app, dialog), fate('pay', app, dialog, app)]).toEqual(['target_gone', 'accepted']);
  });
});

describe('a recycled row loses its ids', () => {
  test.each([
    ['another name', ['Ann', ''], ['Bob', '']],
    ['the next number', ['Item 1', ''], ['Item 2', '']],
    ['another time as its only name', ['7:00', ''], ['8:00', '']],
    ['the same name and another invoice', ['Ann', 'Invoice 1001'], ['Ann', 'Invoice 1002']],
    ['the same name and another price', ['Ann', '$12'], ['Ann', '$13']],
    ['the same name and another address', ['Home', '12 Main Street'], ['Home', '14 Oak Street']],
    ['the same counter and another name', ['12 likes', 'Ann'], ['12 likes', 'Bob']],
  ])('to %s', (_, before, after) => {
    for (const action of ['Delete', '']) {
      const [a, b] = [before, after].map((texts) => feed(row('a', 0, ...texts, action), other));
      expect([fate('a', a, b), fate('a.2', a, b)]).toEqual(['target_changed', 'target_changed']);
    }
  });

  test('when it is the only row, and only its time differs', () => {
    const alarm = (time) => feed(row('a', 0, time, 'Daily'));
    expect(fate('a.2', alarm('7:00'), alarm('8:00'))).toBe('target_changed');
  });

  test('and the refusal names what was there and what is', () => {
    const ids = new ElementIds();
    expect(renderCompact(ids.read(feed(row('a', 0, 'Ann'))))).toContain('2 [Ann]\n 3 [Delete]');
    const screen = ids.read(feed(row('a', 0, 'Bob')));
    expect(refusal(() => resolveTarget(screen, ids, 3))).toBe(
      'target_changed: Element 3 ("Delete") is gone: its place now shows other content, 4 ("Bob").',
    );
  });

  test('even if it is blank in between', () => {
    const [first, blank, second] = ['Invoice 1', '', 'Invoice 2'].map((detail) =>
      feed(row('a', 0, 'Ann', detail), other),
    );
    expect(fate('a.2', first, blank, second)).toBe('target_changed');
  });

  test('for good, even if the first item comes back', () => {
    const [ann, bob] = ['Ann', 'Bob'].map((name) => feed(row('a', 0, name), other));
    expect(fate('a.2', ann, bob, ann)).toBe('target_changed');
  });

  test('with no list round it', () => {
    const before = page(row('a', 0, 'Ann'), row('b', 200, 'Bob'));
    expect(fate('a.2', before, page(row('a', 0, 'Bob')))).toBe('target_changed');
    expect(fate('a.2', before, page(row('a', 0, 'Ann')))).toBe('accepted');
  });

  test.each([
    ['scrolls', ['scrollable']],
    ['is too short to scroll', []],
  ])('with no node of its own, in a list that %s', (_, is) => {
    const bare = (...items) => {
      const parts = items.flatMap(([name, due], at) => [
        text(name, [0, at * 300, 700, at * 300 + 100]),
        text(due, [0, at * 300 + 100, 700, at * 300 + 200]),
        button('Delete', [800, at * 300 + 100, 1000, at * 300 + 200]),
      ]);
      return page(group(DISPLAY, parts, { key: 'list', is }));
    };
    const [rent, gym] = [
      ['Rent', 'Due today'],
      ['Gym', 'Due soon'],
    ];
    expect(fate('list.2', bare(rent, gym), bare(gym))).toBe('target_changed');
    expect(fate('list.2', bare(rent, gym), bare(['Tax', 'Due today'], gym))).toBe('target_changed');
    expect(fate('list.2', bare(rent, gym), bare(rent, ['Tax', 'Due later']))).toBe('accepted');
  });

  test('along with the rows of a list inside it', () => {
    const shelf = (name) => {
      const inner = list([button('Buy', [0, 100, 300, 400], { key: 'buy' })], { bounds: [0, 100, 1000, 400] });
      return feed(group([0, 0, 1000, 400], [text(name, [0, 0, 500, 100]), inner]), other);
    };
    expect(fate('buy', shelf('Books'), shelf('Games'))).toBe('target_changed');
  });

  test('when it has no text and has moved', () => {
    const photos = (top) => feed(...[0, 1].map((at) => button('', [0, top + at * 300, 300, top + at * 300 + 300])));
    expect([photos(0), photos(50)].map((later) => fate('root.0.0', photos(0), later))).toEqual([
      'accepted',
      'target_changed',
    ]);
  });

  test('under any scrolling, deleting and liking, an id never reaches another item', () => {
    const step = fc.record({ first: fc.nat(8), deleted: fc.option(fc.nat(12)), shift: fc.nat(3), likes: fc.nat(2) });
    const names = [(n) => [`Item ${n}`, 'Sent'], (n) => ['Ann', `Order ${n}`], (n) => [`${n}:00`, 'Daily']];
    const holds = (steps, naming) => {
      const [ids, owners] = [new ElementIds(), new Map()];
      let items = Array.from({ length: 20 }, (_, n) => n);
      for (const { first, deleted, shift, likes } of steps) {
        items = items.filter((n) => n !== deleted);
        const shown = items.slice(first, first + 4);
        const rows = shown.map((n, at) => row(`v${(at + shift) % 4}`, at * 200, ...naming(n), `${likes} likes`));
        for (const element of ids.read(feed(...rows)).elements.slice(2)) {
          const item = shown[Math.floor(element.bounds[1] / 200)];
          expect(owners.get(element.id) ?? item).toBe(item);
          owners.set(element.id, item);
        }
      }
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 12 }), fc.constantFrom(...names), holds), { seed: 1 });
  });
});

test('ids are dense: layouts and readings that nobody saw use none', () => {
  const ids = new ElementIds();
  ids.read(feed(row('a', 0, 'Unseen')));
  const screen = ids.read(feed(row('a', 0, 'Ann'), other));
  expect(refusal(() => resolveTarget(screen, ids, 1))).toMatch(/^target_not_found/);
  expect(renderCompact(screen).match(/\d+(?= [[<])/g)).toEqual(['1', '2', '3', '4', '5']);
});

test('two views with one key get two ids, and keep them', () => {
  const twins = page(button('Yes', [0, 0, 100, 100], { key: 'k' }), button('No', [100, 0, 200, 100], { key: 'k' }));
  const ids = new ElementIds();
  for (const _ of [1, 2]) expect(renderCompact(ids.read(twins))).toContain('1 [Yes]\n2 [No]');
});

test('the table forgets what is long gone, keeps what shows, and reuses no id', () => {
  const ids = new ElementIds();
  const crowd = (round) => Array.from({ length: 1000 }, (_, n) => text('x', [0, 0, 9, 9], { key: `${round} ${n}` }));
  const read = (round) => ids.read(page(button('Stay', [0, 0, 99, 99]), ...crowd(round)));
  expect(read(0).elements[2].id).toBe(2);
  for (let round = 1; round <= TABLE_SIZE / 1000; round++) expect(read(round).elements[2].id).toBe(round * 1000 + 2);
  const screen = read(0);
  expect(resolveTarget(screen, ids, 1).text).toBe('Stay');
  expect(refusal(() => resolveTarget(screen, ids, 2))).toBe('target_gone: Element 2 is gone: the screen changed.');
});

test('an unchanged tree is worked out once, but not across scales or other readings', () => {
  const ids = new ElementIds();
  const snapshot = page(button('Pay', band(0)));
  const first = ids.read(snapshot);
  expect(ids.read(snapshot)).toBe(first);
  expect(ids.read(snapshot, 0.5).scale).toBe(0.5);
  ids.read(page(button('Other', band(0))));
  expect(ids.read(snapshot)).not.toBe(first);
});

test.each([
  ['Say "hi" now', '"Say \\"hi\\" now"'],
  ['x'.repeat(41), `"${'x'.repeat(40)}…"`],
  ['', 'Button'],
])('an element that is gone is called by the name that it had: %j', (caption, name) => {
  const ids = new ElementIds();
  const { id } = ids.read(page(button(caption, band(0), { key: 'it' }))).elements.at(-1);
  const screen = ids.read(page(text('Done', band(0), { key: 'other' })));
  expect(refusal(() => resolveTarget(screen, ids, id))).toBe(
    `target_gone: Element ${id} (${name}) is gone: the screen changed.`,
  );
});
