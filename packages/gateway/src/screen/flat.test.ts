import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderFlat } from './flat.ts';
import { band, button, field, group, list, page, read, snapshotOf, text, windowOf } from './sketch.ts';

const OPTIONS = { style: 'rest', display: 4, mode: 'background', targetDisplay: 4, retries: 1 };

function flat(snapshot, options = {}) {
  const { text, message } = renderFlat(read(snapshot), { ...OPTIONS, ...options });
  const [status, order, columns, ...rows] = text.split('\n');
  return { status, legend: [order, columns], rows, message };
}

const order = page(
  field('Note', band(1), { is: ['showingHint', 'focused'], resourceId: 'org.example:id/note' }),
  button('Milk', band(2), { className: 'android.widget.Switch', is: ['clickable', 'checkable'] }),
  button('Order tea', band(3), { children: [text('4.50', [500, 300, 1000, 400])] }),
  button('Tip', band(4), { not: ['enabled'], description: 'Leave a tip' }),
  button('More', band(21)),
  { bounds: band(5), className: 'android.widget.SeekBar', range: [0, 10, 3] },
  list([], { bounds: band(6) }),
);

test('rows are ranked, and their members come in the fixed order', () => {
  const { rows, legend, message } = flat(order);
  expect(rows).toEqual([
    '3 Button "Order tea" 0,300,1000,400 c d1',
    '5 SeekBar "3/10" 0,500,1000,600 d1',
    '1 EditText "" 0,100,1000,200 c e focus d1 id=note hint="Note"',
    '2 Switch "Milk" 0,200,1000,300 c k- d1',
    '8 Button "More" 0,2100,1000,2200 c gone d1',
    '4 Button "Tip" 0,400,1000,500 c off d1 d="Leave a tip"',
    '7 TextView "4.50" 500,300,1000,400 d2 target=3@500,350',
    '6 RecyclerView 0,600,1000,700 s d1 how=scrollonly',
  ]);
  expect(legend.join('\n')).toMatch(/^# .*\n# columns: id type name x1,y1,x2,y2 flags /);
  expect(message).toBe('tree 8 nodes, 5/5 actionable');
});

test('REST and vd each have their status line', () => {
  expect(flat(order).status).toBe(
    'ok display=4 width=1000 height=2000 windows=1 mode=background target_display_id=4 total=8 retries=1 returned=8 act_sent=5 act_total=5 truncated=0 y_extent=100,2200',
  );
  expect(flat(order, { style: 'vd', recovered: true }).status).toBe(
    'ok display=4 size=1000x2000 windows=1 y_extent=100,2200 total=8 retries=1 recovered=1 app_nodes=8 returned=8 act_sent=5 act_total=5 truncated=0',
  );
});

test('no window, a blocked tree and dropped system windows are reported', () => {
  const bar = windowOf([text('9:41', band(0))], { id: 2, type: 'system', packageName: 'com.android.systemui' });
  expect(flat(snapshotOf()).status).toContain(' total=0 retries=1 no_windows=1 ');
  expect(flat(snapshotOf(windowOf([]), bar)).rows).toEqual(['1 TextView "9:41" 0,0,1000,100 w1 d1']);
  expect(flat(snapshotOf(windowOf([]), bar), { noSystemUi: true }).status).toMatch(
    /windows=1 sys_dropped=1 .* tree_blocked=1/,
  );
});

test('duplicates merge, and a card takes its texts in reading order', () => {
  const texts = [text('Ann', band(1)), text('To', band(0)), text('To', band(0))];
  const { rows, status } = flat(page(group([0, 0, 1000, 200], texts, { is: ['clickable'] })));
  expect(rows).toEqual(['1 LinearLayout "To Ann" 0,0,1000,200 c d1']);
  expect(status).toContain(' dup=1 ');
});

test('long labels and long trees are cut, and say so', () => {
  const [long] = flat(page(text('x'.repeat(5000), band(0)))).rows;
  expect(long).toContain(`"${'x'.repeat(3818)}...[cut:1022]...${'x'.repeat(160)}"`);
  const { status, rows } = flat(page(...Array.from({ length: 900 }, (_, n) => button(`Button ${n}`, band(0)))));
  expect(rows.join('\n').length).toBeLessThanOrEqual(20_000);
  expect(status).toContain(
    `act_sent=${rows.length} act_total=900 truncated=1 omitted=${900 - rows.length} omitted_top=1 omitted_min=1`,
  );
});

test('a client that blanks quoted strings finds the true bounds, whatever the app wrote', () => {
  const pieces = fc.constantFrom('"', '\\', '\n', '\u2028', ' 1,2,3,4 ', ' target=9@1,1 ', 'a');
  const holds = (some) => {
    const words = some.join('');
    const named = { description: `${words}b`, hint: words, tooltip: words, resourceId: words, className: words };
    const { rows } = flat(page(button(words, band(3), named)));
    const bare = rows.map((row) => row.replace(/"(?:\\.|[^"\\])*"/g, ''));
    expect(bare.map((row) => row.match(/\d+,\d+,\d+,\d+|target=/g))).toEqual([['0,300,1000,400']]);
  };
  fc.assert(fc.property(fc.array(pieces), holds), { seed: 1 });
});
