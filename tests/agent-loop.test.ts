import { describe, expect, test } from 'vitest';
import { phoneAndGateway } from './support/file-fixture.ts';
import { APPS, idOf, type Json } from './support/gateway.ts';
import { until } from './support/phone.ts';

const { phone, gateway } = await phoneAndGateway({ VD_AUTOMATION_SECONDS: '2' });

/** Opens an activity afresh, and returns its text. */
async function open(app: string, activity?: string): Promise<string> {
  await gateway.ok('stop');
  return (await gateway.ok('launch', { package: app, activity, observe: 'full' })).screen;
}

const touches = async () =>
  (await phone.record()).displays.flatMap(({ input }: Json) => input).filter(({ type }: Json) => type === 'touch');

async function refused(route: string, body: Json) {
  const before = (await touches()).length;
  const reply = await gateway.call(route, body);
  expect(await touches()).toHaveLength(before);
  return { code: reply.error?.code, message: reply.message };
}

describe('targets', () => {
  test('an ambiguous selector lists its candidates and does nothing', async () => {
    await open(APPS.feed);
    const { code, message } = await refused('click', { target: 'Delete' });
    expect([code, message]).toEqual(['target_ambiguous', expect.stringMatching(/\d+ \("Delete"\) with "Bruno"/)]);
  });

  test('text, description, resource id and index each select', async () => {
    await gateway.ok('click', { target: { text: 'Topic 1' }, expect: 'Tapped Topic 1' });
    await gateway.ok('click', { target: { description: 'new post' }, expect: 'Tapped New post' });
    await gateway.ok('click', { target: { resource_id: 'like', index: 1 }, expect: 'Liked post 2' });
  });

  test('a button half under the floating one is tapped where it shows', async () => {
    const { elements } = JSON.parse((await gateway.ok('dump_ui', { format: 'json' })).data);
    const named = (name: string) => elements.filter((each: Json) => each.resource_id?.endsWith(`/${name}`));
    const [[left, top, right, bottom]] = named('compose').map(({ bounds }: Json) => bounds);
    const under = named('delete').findIndex(
      ({ bounds: [l, t, r, b] }: Json) => l < right && r > left && t < bottom && b > top,
    );
    expect(under).toBeGreaterThan(0);
    await gateway.ok('click', { target: named('delete')[under].id, expect: `Deleted post ${under + 1}` });
  });

  test('an element that moved is tapped where it is, and a recycled row is refused', async () => {
    const screen = await open(APPS.feed);
    const [first, sixth] = [idOf(screen, '11 likes'), idOf(screen, '16 likes')];
    await gateway.ok('scroll', { amount: 0.4 });
    await gateway.ok('click', { target: sixth, expect: 'Liked post 6' });
    await gateway.ok('scroll', { until: 'Post 30' });
    for (const target of [first, first + 1, sixth]) {
      expect((await refused('click', { target })).code).toMatch(/^target_(gone|changed)$/);
    }
  });

  test('ids survive a pause in which UiAutomation was given back, but not a new display', async () => {
    const counter = idOf(await open(APPS.form, '.Menu'), 'Count: 0');
    await until('UiAutomation is released', async () => !(await phone.record()).uiAutomation);
    await gateway.ok('click', { target: counter, expect: 'Count: 1' });
    await open(APPS.form, '.Menu');
    expect((await refused('click', { target: counter })).code).toBe('target_gone');
  });

  test('a dialog takes taps, and what lies under it is refused', async () => {
    const counter = idOf(await gateway.screen(), 'Count: 0');
    const { screen } = await gateway.ok('click', { target: 'Confirm', observe: true, expect: 'Discard the draft?' });
    expect(screen).toMatch(/^# dialog/m);
    expect((await refused('click', { target: counter })).code).toMatch(/^target_(gone|covered)$/);
    await gateway.ok('click', { target: 'Keep', expect: 'Kept' });
    await gateway.ok('click', { target: counter, expect: 'Count: 1' });
  });

  test('taps are right in landscape', async () => {
    await gateway.ok('click', { target: 'Landscape', expect: 'Nothing pressed' });
    for (const side of ['Right', 'Left']) await gateway.ok('click', { target: side, expect: `Pressed ${side}` });
  });

  test('a disabled target is refused', async () => {
    await open(APPS.form);
    expect((await refused('click', { target: 'Unavailable' })).code).toBe('target_disabled');
  });
});

describe('observing', () => {
  const tap = (target: string, more = {}) => gateway.call('click', { target, observe: true, ...more });

  test('a small change comes as a diff, and no change is said', async () => {
    const id = idOf(await open(APPS.form, '.Menu'), 'Count: 0');
    expect(await tap('counter')).toMatchObject({ state: 'settled', screen: `# changes\n~ ${id} [Count: 1]` });
    expect(await tap('Do nothing')).toMatchObject({ success: true, state: 'unchanged', screen: '# nothing changed' });
    expect((await tap('counter', { observe: 'full' })).screen).toContain('[Do nothing]');
  });

  test('a toast is part of it', async () => {
    const reply = await tap('Toast', { expect: 'Saved to drafts' });
    expect(reply).toMatchObject({ success: true, toasts: ['Saved to drafts'] });
    expect(reply.screen).toContain('# toast "Saved to drafts"');
  });

  test('a progress indicator is waited out', async () => {
    expect(await tap('Load')).toMatchObject({ state: 'settled', screen: expect.stringContaining('Loaded 3 results') });
  });

  test('a new screen comes whole', async () => {
    expect((await tap('Second screen')).screen).toMatch(/^# dev.offstage.sample.form\n.*This is the second screen/ms);
  });

  test('a failed check says that the action happened', async () => {
    await open(APPS.form, '.Menu');
    const reply = await tap('counter', { expect: { appears: 'Count: 10', timeout_ms: 100 } });
    expect(reply).toMatchObject({ success: false, performed: true, error: { code: 'expectation_failed' } });
    expect(reply.message).toMatch(/^Tapped .*did not appear/);
    expect(reply.screen).toContain('Count: 1');
    expect(await tap('counter', { expect: { gone: 'Count: 1' } })).toMatchObject({ success: true });
  });

  test('a video does not hold it up, and a ticker is still moving', async () => {
    await open(APPS.motion);
    expect(await tap('counter')).toMatchObject({ state: 'settled', screen: expect.stringContaining('Count: 1') });
    await open(APPS.motion, '.Ticker');
    // On a loaded machine the ticker itself can stall for long enough to look settled.
    await until('it is seen moving', async () => (await tap('counter')).screen.startsWith('# still moving'));
  });

  test('a read after taps by coordinates waits for the last one, although a list acts late', async () => {
    await open(APPS.demos);
    await gateway.ok('click', { x: 540, y: 1630 });
    expect(await gateway.screen()).toContain('Auto Complete');
    // With a tap in between, the last read no longer stands.
    await gateway.ok('click', { x: 540, y: 30 });
    await gateway.ok('click', { x: 540, y: 340 });
    expect(await gateway.screen()).toContain('Screen Top');
  });

  test('a read gives the screen of that moment, whether or not it equals the last', async () => {
    const still = await open(APPS.feed, '.Nodes50');
    expect(await gateway.screen()).toBe(still);
    await gateway.ok('type', { target: 'Note', text: 'restless' });
    const reads = await Promise.all([1, 2, 3].map(() => gateway.screen()));
    expect(new Set(reads.map((screen) => /Read \d+/.exec(screen)[0])).size).toBe(3);
  });

  test('a large screen comes whole and in order, and cells that are new get new ids', async () => {
    await open(APPS.feed, '.Nodes5000');
    const cells = async () =>
      JSON.parse(await gateway.screen({ format: 'json' })).elements.filter(({ text }) => /^[ab]?\d+$/.test(text));
    const before = await cells();
    expect(before.map(({ text }) => Number(text))).toEqual(Array.from({ length: 5000 }, (_, at) => at + 1));

    await gateway.ok('type', { target: 'Note', text: 'renewing' });
    const after = await cells();
    expect(after.map(({ text, bounds }) => [text.slice(1), bounds])).toEqual(
      before.map(({ text, bounds }) => [text, bounds]),
    );
    expect(new Set([...before, ...after].map(({ id }) => id)).size).toBe(10_000);
    expect((await gateway.call('click', { target: after[9].id })).error.code).toBe('target_changed');
  });

  test('a change without an event is seen', async () => {
    await open(APPS.awkward, '.Silent');
    expect((await tap('counter')).screen).toContain('Count: 1');
  });

  test('a wait outlasts an app that hangs for a while', async () => {
    await phone.sim('hang', APPS.awkward, 'on');
    const waiting = gateway.call('wait_for', { text: 'Count: 1', timeout_ms: 60_000 });
    // Reads take turns, so the wait's own has failed by the time that this one has.
    expect((await gateway.call('dump_ui')).error.code).toBe('app_not_responding');
    await phone.sim('hang', APPS.awkward, 'off');
    expect(await waiting).toMatchObject({ success: true });
  });

  test('a blocked tree says so, and proves nothing gone', async () => {
    expect(await open(APPS.awkward, '.NoTree')).toContain('take a screenshot');
    const reply = await gateway.call('wait_for', { text: 'anything', gone: true, timeout_ms: 0 });
    expect([reply.success, reply.message]).toEqual([false, expect.stringContaining('cannot be read')]);
  });
});

describe('rows', () => {
  test('have their counters as numbers', async () => {
    await open(APPS.feed);
    const { rows } = await gateway.ok('rows');
    expect(rows.slice(0, 4).map(({ counters }: Json) => counters.at(-1).value)).toEqual([3, 1200, 12_000, 1234]);
  });

  test('a tap in one is checked by its counter', async () => {
    const like = { target: 'like', row: 'Post 3' };
    expect((await gateway.ok('click', { ...like, expect: { counter: 'likes' } })).message).toContain('from 13 to 14');
    const wrong = await gateway.call('click', { row: 0, expect: { counter: 'likes', timeout_ms: 100 } });
    expect(wrong).toMatchObject({ performed: true, error: { code: 'expectation_failed' } });
    const rounded = await gateway.call('click', { row: 1, expect: { counter: 'comments', timeout_ms: 100 } });
    expect(rounded.error.code).toBe('expectation_unverified');
    expect((await refused('click', { ...like, expect: { counter: 'shares' } })).code).toBe('counter_not_found');
  });
});

describe('scroll', () => {
  test('knows the top without a swipe, and goes sideways until an element shows', async () => {
    expect(await gateway.ok('scroll', { direction: 'up' })).toMatchObject({ swipes: 0, at_end: true });
    await gateway.ok('scroll', { direction: 'right', until: 'Topic 15' });
    await gateway.ok('click', { target: 'Topic 15', expect: 'Tapped Topic 15' });
  });

  test('skips no row, since it brings the list to rest where a quick swipe flings it', async () => {
    const posts = (screen: string) => Array.from(screen.matchAll(/Post (\d+):/g), ([, number]) => Number(number));
    let shown = posts(await open(APPS.feed));
    for (let page = 0; page < 3; page++) {
      const next = posts((await gateway.ok('scroll', { observe: 'full' })).screen);
      expect([next[0] > shown[0], next[0] <= shown.at(-1)]).toEqual([true, true]);
      shown = next;
    }
    await gateway.ok('swipe', { x1: 500, y1: 1800, x2: 500, y2: 1200, duration: 60 });
    await until('it has gone far', async () => posts(await gateway.screen())[0] > shown.at(-1) + 5);
  });

  test('stops at the end of the list', async () => {
    await open(APPS.demos);
    await gateway.ok('click', { target: 'Views', expect: 'Auto Complete' });
    const reply = await gateway.call('scroll', { until: 'No such demo' });
    expect(reply).toMatchObject({ success: false, at_end: true, error: { code: 'target_not_found' } });
    expect(await gateway.screen()).toContain('WebView3');
  });

  test('a tap is not swallowed by a list that springs back from its end', async () => {
    const swipe = { action: 'swipe', x1: 540, y1: 2000, x2: 540, y2: 1000, duration: 100 };
    await gateway.ok('batch', { steps: [swipe, { action: 'tap', target: 'TextFields' }], expect: 'Views/TextFields' });
  });
});

describe('gestures', () => {
  test('long press, double tap and pinch reach the app as such', async () => {
    await open(APPS.form, '.Gestures');
    await gateway.ok('click', { target: 'pad', long: true, expect: 'Long press' });
    // Android's detector goes by its own timer too, which a loaded machine can outrun.
    await until(
      'a double tap is seen',
      async () => (await gateway.call('click', { target: 'pad', double: true, expect: 'Double tap' })).success,
    );
    await gateway.ok('pinch', { target: 'pad', scale: 2, expect: 'Pinch 2.00' });
    await gateway.ok('pinch', { target: 'pad', scale: 0.5, expect: 'Pinch 0.50' });
  });

  test('drag drops on its target', async () => {
    await open(APPS.form, '.Drag');
    await gateway.vd('drag', 'Card', 'Trash', '--expect', 'Dropped on Trash');
  });

  test('two fingers draw a curve and a corner at once', async () => {
    await open(APPS.sketch);
    const corner = (y: number) => [
      [100, y],
      [500, y + 400],
      [900, y],
    ];
    await gateway.ok('gesture', {
      fingers: [{ points: corner(600), curve: true }, { points: corner(1400) }],
      expect: 'Strokes: 2',
    });
    const picture = await gateway.screenshot({ format: 'png' });
    const inked = (x: number, y: number) => picture.getPixelColor(x, y) === 0x000000ff;
    // Half way between two points, the curve bulges 25 px past the straight line, both ways.
    expect([inked(275, 825), inked(300, 800), inked(500, 1000)]).toEqual([true, false, true]);
    expect([inked(275, 1625), inked(300, 1600), inked(500, 1800)]).toEqual([false, true, true]);
  });

  test('a caller who leaves lifts the finger, and what waited behind is dropped', async () => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const held = gateway.post('click', { x: 500, y: 500, duration_ms: 60_000 }, { signal }).catch(() => {});
    await until('the finger is down', async () => (await touches()).at(-1).action === 'down');
    const queued = gateway.post('click', { x: 77, y: 777 }, { signal }).catch(() => {});
    await gateway.ok('status');
    leaving.abort();
    await Promise.all([held, queued]);
    await gateway.ok('click', { x: 88, y: 888 });
    expect((await touches()).slice(-3).map(({ action, points }: Json) => `${action} ${points}`)).toEqual([
      'cancel 500,500',
      'down 88,888',
      'up 88,888',
    ]);
  });
});

describe('typing', () => {
  const type = async (target: string | undefined, text: string, more = {}) => {
    const reply = await gateway.call('type', { target, text, ...more });
    return { success: reply.success, ...JSON.parse(reply.data) };
  };

  test('says when no field has the focus', async () => {
    await open(APPS.form, '.Menu');
    expect(await type(undefined, 'x')).toMatchObject({ success: false, ok: false, error: 'no_focused_input' });
    expect(await type('Toast', 'x')).toMatchObject({ success: false, error: 'target_not_editable' });
  });

  test('reports a masked password and a length filter', async () => {
    await open(APPS.form);
    const secret = await type('password', 'hunter2');
    expect(secret).toMatchObject({ success: true, error: 'verify_unavailable', reason: 'masked' });
    expect(JSON.stringify([secret, await gateway.screen()])).not.toContain('hunter2');
    expect(await type('code', '1234567')).toMatchObject({
      success: false,
      error: 'verify_mismatch',
      verified_text: '12345',
    });
  });

  test('clears and submits', async () => {
    await type('name', 'Ada');
    expect(await type('name', '')).toMatchObject({ success: true, before_text: 'Ada', verified_text: '' });
    expect((await type('search', 'tea', { submit: true, expect: 'Searched: tea' })).success).toBe(true);
  });

  test("pastes into a field that refuses, and restores the owner's clipboard", async () => {
    await phone.sim('clipboard', 'the owner copied this');
    for (const text of ['first', '第二']) {
      expect(await type('paste_only', text)).toMatchObject({ success: true, mode: 'paste', verified_text: text });
    }
    expect(await type('paste_only', '')).toMatchObject({ success: false, error: 'inject_rejected' });
    expect(await gateway.vd('clipboard')).toBe('the owner copied this');
  });

  test('pastes where the app shows no field, and says that it is unverified', async () => {
    await open(APPS.awkward);
    await gateway.ok('click', { target: 'no_tree' });
    expect(await type(undefined, '你好')).toMatchObject({ mode: 'paste', error: 'verify_unavailable' });
    await gateway.ok('key', { key: 'BACK', expect: 'Pasted: 你好' });
    const { clipboard, clipboardWrites } = await phone.record();
    expect(clipboard).toBe('the owner copied this');
    expect(
      clipboardWrites.filter((write: Json) => write.package === 'com.android.shell' && write.previewShown),
    ).toEqual([]);
  });

  test('the clipboard can be set, but not by a token holder', async () => {
    await gateway.vd('clipboard', 'é 🌏');
    expect((await phone.record()).clipboard).toBe('é 🌏');
    expect((await gateway.call('clipboard')).error.code).toBe('privileged_denied');
  });
});

describe('batch', () => {
  const tap = { action: 'tap', target: 'counter' };

  test('stops at the first failure, and says which steps ran', async () => {
    await open(APPS.form, '.Menu');
    const reply = await gateway.call('batch', {
      steps: [tap, tap, { action: 'click', target: 'Missing' }, tap],
      observe: true,
    });
    expect(reply).toMatchObject({ success: false, completed: 2, error: { code: 'target_not_found' } });
    expect(reply.steps.map(({ success }: Json) => success)).toEqual([true, true, false]);
    expect([reply.message, reply.screen]).toEqual([
      expect.stringContaining('Step 3 failed'),
      expect.stringContaining('Count: 2'),
    ]);
  });

  test.each([
    [{ action: 'swipe', x1: 1 }, 'bad_input'],
    [{ action: 'batch', steps: [] }, 'bad_input'],
    [{ ...tap, display: 'main' }, 'bad_input'],
    [{ action: 'shell', command: 'id' }, 'privileged_denied'],
  ])('runs nothing when a later step is %j', async (step, code) => {
    expect((await refused('batch', { steps: [tap, step] })).code).toBe(code);
  });

  test('waits between steps', async () => {
    const steps = [{ action: 'tap', target: 'Load' }, { action: 'wait_for', text: 'Loaded 3 results' }, tap];
    expect(
      (await gateway.run(['batch', '--stdin', '--expect', 'Count: 3'], { input: JSON.stringify(steps) })).exitCode,
    ).toBe(0);
    expect((await gateway.call('wait_for', { text: 'Never', timeout_ms: 50 })).error.code).toBe('wait_timeout');
  });

  test('draws 105 strokes', async () => {
    await open(APPS.sketch);
    const rays = Array.from({ length: 105 }, (_, at) => (radius: number, turn = 0) => {
      const angle = ((at + turn) * 2 * Math.PI) / 105;
      return [Math.round(540 + radius * Math.cos(angle)), Math.round(1300 + radius * Math.sin(angle))];
    });
    const steps = rays.map((ray) => ({
      action: 'gesture',
      fingers: [{ points: [ray(200), ray(500)], duration_ms: 16 }],
    }));
    expect(await gateway.ok('batch', { steps, expect: 'Strokes: 105' })).toMatchObject({ completed: 105 });
    const picture = await gateway.screenshot({ format: 'png' });
    const colours = (radius: number, turn: number) =>
      new Set(rays.map((ray) => picture.getPixelColor(...ray(radius, turn))));
    expect([colours(250, 0), colours(480, 0)]).toEqual([new Set([0x000000ff]), new Set([0x000000ff])]);
    expect([colours(450, 0.5), colours(150, 0)]).toEqual([new Set([0xffffffff]), new Set([0xffffffff])]);
  });
});

test('a deep link opens its screen', async () => {
  await gateway.vd('launch', '--url', 'offstage-sample://form/item/7', '--expect', 'Item 7');
  expect((await gateway.call('launch', { url: 'nothing-opens://this' })).error.code).toBe('unknown_link');
});
