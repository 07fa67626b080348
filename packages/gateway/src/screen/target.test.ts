import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderCompact } from './compact.ts';
import { ElementIds } from './ids.ts';
import { band, button, DISPLAY, field, group, list, page, refusal, row, snapshotOf, text, windowOf } from './sketch.ts';
import { fieldOf, findTargets, openArea, resolveTarget, scrollerOf, touchPoint } from './target.ts';

function open(snapshot) {
  const ids = new ElementIds();
  const screen = ids.read(snapshot);
  renderCompact(screen);
  const find = (target) => resolveTarget(screen, ids, target);
  const tap = (target) => touchPoint(screen, find(target));
  return { screen, find, tap, refused: (target) => refusal(() => tap(target)) };
}

const keyboard = windowOf([], { id: 9, type: 'keyboard', bounds: [0, 1200, 1000, 2000] });

test.each([
  ['SCHLIESSEN', 'Schließen'],
  ['GİRİŞ YAP', 'Giriş yap'],
  ['KAPALI', 'kapalı'],
  ['ΈΞΟΔΟΣ', 'έξοδος'],
])('a button in capitals, %s, is found as %s', (label, words) => {
  expect(open(page(button('Other', band(0)), button(label, band(1)))).find(words).text).toBe(label);
});

describe('selectors', () => {
  const { screen, find, refused } = open(
    page(
      button('Save', band(0), { resourceId: 'org.example:id/commit' }),
      button('Save as draft', band(1)),
      button('', band(2), { description: 'Don’t allow' }),
      field('Email', band(3), { is: ['showingHint', 'focused'] }),
      button('', band(4), { resourceId: 'org.example:id/search_button' }),
      button('Unlock', band(5), { resourceId: 'org.example:id/cancel_order' }),
      button('Item 12', band(6)),
      button('Save all', band(7), { not: ['visible'] }),
    ),
  );

  test.each([
    [1, 1],
    ['2', 2],
    ['node:3', 3],
    ['Save', 1],
    ['SAVE AS', 2],
    ["don't allow", 3],
    ['email', 4],
    ['focused', 4],
    ['commit', 1],
    ['#search_button', 5],
    ['search', 5],
    [{ resource_id: 'org.example:id/commit' }, 1],
    [{ description: 'allow' }, 3],
    [{ text: '12' }, 7],
    [{ text: 'Sav', index: 1 }, 2],
    [{ id: 1, text: 'Save' }, 1],
  ])('%j names element %i', (target, id) => expect(find(target).id).toBe(id));

  test.each([
    ['lock', 'target_not_found'],
    ['Item 1', 'target_not_found'],
    ['order', 'target_not_found'],
    [{ resource_id: 'example' }, 'target_not_found'],
    [{ text: 'Save', index: 1 }, 'target_not_found'],
    [99, 'target_not_found'],
    [{ id: 1, text: 'Pay' }, 'target_changed'],
    ['Sav', 'target_ambiguous'],
    ['Save all', 'target_off_screen'],
    [' ', 'invalid_target'],
    ['node:x', 'invalid_target'],
    [1.5, 'invalid_target'],
    [{}, 'invalid_target'],
    [{ text: '' }, 'invalid_target'],
  ])('%j is refused with %s', (target, code) => expect(refused(target).split(':')[0]).toBe(code));

  test('waits see only what shows', () => {
    expect(['Sav', 'Save all', 2, 99].map((target) => findTargets(screen, target).length)).toEqual([2, 0, 1, 0]);
  });

  test('"focused" needs a field', () => {
    expect(open(page(button('OK', band(0), { is: ['focused'] }))).refused('focused')).toMatch(/^no_focused_input/);
  });

  test('an ambiguous one lists eight candidates, each with its row', () => {
    const rows = Array.from({ length: 10 }, (_, n) => row(`r${n}`, n * 200, `Name ${n}`));
    const message = open(page(list(rows))).refused('Delete');
    expect(message).toContain('10 elements match "Delete": 3 ("Delete") with "Name 0" at 900,100; 5 (');
    expect(message).toMatch(/"Name 7" at 900,1500; and 2 more\.$/);
  });

  test('positions are printed to scale, and touched in display pixels', () => {
    const ids = new ElementIds();
    const screen = ids.read(page(button('', band(1)), button('Go', band(2)), button('Go', band(3))), 0.5);
    expect(renderCompact(screen)).toContain('1 [@250,75]');
    expect(refusal(() => resolveTarget(screen, ids, 'Go'))).toContain('at 250,125');
    expect(touchPoint(screen, resolveTarget(screen, ids, 1))).toEqual({ x: 500, y: 150 });
  });

  test('nested duplicates are one match, and a joined line is one too', () => {
    const inside = [{ bounds: [0, 0, 100, 100], description: 'Home' }, text('Home', [100, 0, 300, 100])];
    const tab = group(band(0), inside, { is: ['clickable'], description: 'Home' });
    const { tap, find } = open(page(tab, row('a', 200, 'Ann', 'Hello')));
    expect([tap('Home').y, find('Ann | Hello').node.key]).toEqual([50, 'a']);
  });

  test('a name never collapses into the "Delete" that mentions it', () => {
    const contact = { ...row('a', 0, '', '', 'Delete Ann'), description: 'Ann, online' };
    expect(open(page(contact)).refused('Ann')).toMatch(/^target_ambiguous/);
  });
});

describe('touch points', () => {
  test('inside a dialog, in landscape', () => {
    const dialog = windowOf([button('OK', [1500, 600, 1700, 700])], { bounds: [600, 200, 1800, 800] });
    expect(open({ width: 2000, height: 1000, windows: [dialog] }).tap('OK')).toEqual({ x: 1600, y: 650 });
  });

  test('in the part that a list and the keyboard leave', () => {
    const rows = [button('Top', [0, 0, 1000, 400]), button('Low', [0, 1100, 1000, 1500]), button('Under', band(16))];
    const app = windowOf([list(rows, { bounds: [0, 300, 1000, 2000] })]);
    const { screen, tap, refused } = open(snapshotOf(app, keyboard));
    expect([tap('Top').y, tap('Low').y]).toEqual([350, 1150]);
    expect(refused('Under')).toBe('target_covered: Element 4 ("Under") is covered by the keyboard.');
    expect(openArea(screen, scrollerOf(screen))).toEqual([0, 300, 1000, 1200]);
  });

  test('clear of a floating button, whichever comes first in the tree', () => {
    const [rows, fab] = [list([button('Row', band(9))]), button('Add', [400, 850, 700, 1050])];
    for (const views of [
      [rows, fab],
      [fab, rows],
    ])
      expect(open(page(...views)).tap('Row')).toEqual({ x: 200, y: 950 });
  });

  test('drawing order beats the order of the tree', () => {
    const views = (order) => [
      button('Close', DISPLAY, { drawingOrder: order }),
      button('Pay', band(3), { drawingOrder: 2 }),
    ];
    expect(open(page(...views(3))).refused('Pay')).toBe('target_covered: Element 2 ("Pay") is covered by 1 ("Close").');
    expect(open(page(...views(1))).refused('Pay')).toBe('accepted');
  });

  test('a card that shows only its button is not tapped on that button', () => {
    const parts = [text('Ann', [0, -100, 1000, 0], { not: ['visible'] }), button('Delete', [0, 0, 1000, 98])];
    const card = group([0, 0, 1000, 100], parts, { is: ['clickable'], resourceId: 'card' });
    expect(open(page(card)).tap({ resource_id: 'card' }).y).toBe(99);
  });

  test('a disabled control refuses, through its caption too', () => {
    const pay = group(band(0), [text('Pay', band(0))], { is: ['clickable'], not: ['enabled'] });
    expect(open(page(pay)).refused('Pay')).toMatch(/^target_disabled/);
  });

  test('a control is named and tapped by its caption when that is cut off', () => {
    const tab = group(band(19), [text('Me', [0, 0, 0, 0])], { is: ['clickable'] });
    const { screen, tap } = open(page(tab));
    expect([renderCompact(screen), tap('Me').y]).toEqual(['# org.example\n1 [Me]', 1950]);
  });

  test('among any buttons inside and above, the point reaches the element, or there is none', () => {
    const span = fc.tuple(fc.nat(9), fc.integer({ min: 1, max: 8 }));
    const box = fc.tuple(span, span).map(([[x, w], [y, h]]) => [x, y, x + w, y + h].map((edge) => edge * 50));
    const holds = (inner, above) => {
      const buttons = (boxes) => boxes.map((bounds) => button('', bounds));
      const card = group([100, 100, 400, 400], [text('Card', [100, 100, 150, 150]), ...buttons(inner)], {
        is: ['clickable'],
      });
      const { screen } = open(page(card, ...buttons(above)));
      const free = (x, y) => ![...inner, ...above].some(([l, t, r, b]) => x >= l && x < r && y >= t && y < b);
      const cells = [100, 150, 200, 250, 300, 350];
      const tap = () => touchPoint(screen, screen.elements[1]);
      if (!cells.some((x) => cells.some((y) => free(x, y)))) {
        expect(refusal(tap)).toMatch(/^target_covered/);
        return;
      }
      const { x, y } = tap();
      expect(free(x, y) && Math.min(x, y) >= 100 && Math.max(x, y) < 400).toBe(true);
    };
    fc.assert(fc.property(fc.array(box, { maxLength: 4 }), fc.array(box, { maxLength: 6 }), holds), {
      seed: 1,
      numRuns: 300,
    });
  });
});

test('a field is found from its wrapper and from its label, and is not guessed', () => {
  const name = field('', band(0), { key: 'name', children: [text('Name', band(0))] });
  const form = group(DISPLAY, [group(band(0), [name], { resourceId: 'tag' }), field('', band(1))], {
    resourceId: 'form',
  });
  const { screen, find } = open(page(form, button('Send', band(5))));
  expect(['tag', 'Name'].map((target) => fieldOf(screen, find(target)).node.key)).toEqual(['name', 'name']);
  expect(refusal(() => fieldOf(screen, find('form')))).toMatch(/^target_ambiguous/);
  expect(refusal(() => fieldOf(screen, find('Send')))).toMatch(/^target_not_editable/);
});

test('the scroller is the nearest one that runs that way, or the main one', () => {
  const chips = [button('Red', [0, 0, 200, 100]), button('Blue', [200, 0, 400, 100])];
  const feed = list([list(chips, { key: 'chips', bounds: band(0) }), row('a', 200, 'Ann')], { key: 'feed' });
  const { screen, find } = open(page(list([feed], { key: 'pager', className: 'androidx.viewpager.widget.ViewPager' })));
  const key = (target, direction) => scrollerOf(screen, target && find(target), direction).node.key;
  expect([key(), key(undefined, 'down'), key(undefined, 'left')]).toEqual(['feed', 'feed', 'pager']);
  expect([key('Red'), key('Red', 'down'), key('Ann', 'right')]).toEqual(['chips', 'feed', 'pager']);
  expect(refusal(() => scrollerOf(open(page()).screen))).toMatch(/^target_not_scrollable/);
});
