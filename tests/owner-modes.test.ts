import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { byId, type Desk, LAUNCHER, type Owner, refusal, startDesk } from './support/desk.ts';
import { APPS, type Gateway, idOf, type Json } from './support/gateway.ts';
import { until } from './support/phone.ts';

let desk: Desk;
let gateway: Gateway;
let owner: Owner;

beforeAll(async () => {
  desk = await startDesk();
  ({ gateway, owner } = desk);
});
beforeEach(() => desk.reset());
afterAll(() => desk?.stop());

const modeOf = async (display?: string, of = gateway) => (await of.ok('mode', { display })).mode;
const report = (status: string, session_id?: string, display?: string) =>
  gateway.call('task_event', { type: 'agent_status', status, session_id, display });

describe('modes', () => {
  test('are named as the contract names them, and `status` follows', async () => {
    const names = { FG: 'foreground', standby: 'idle', '0': 'foreground', '-1': 'idle', virtual: 'background' };
    for (const [name, mode] of Object.entries(names)) {
      const { target_display_id } = await gateway.ok('mode', { mode: name });
      const status = await gateway.ok('status');
      expect(status).toMatchObject({ mode, target_display_id });
      expect(target_display_id).toBe({ foreground: 0, idle: -1, background: status.display_id }[mode]);
    }
    expect(await (await fetch(`${gateway.url()}/api/mode?mode=none`)).json()).toMatchObject({ mode: 'idle' });
  });

  test('a hand-off moves the app both ways with its state, and says so once', async () => {
    await owner.opens(APPS.form);
    expect(await gateway.vd('mode', 'foreground')).toContain('main screen');
    await gateway.ok('wait_for', { text: 'Submit', timeout_ms: 60_000 });
    await gateway.ok('type', { target: byId('message'), text: 'half a thought' });

    const away = JSON.parse(await gateway.vd('handoff', '--json'));
    expect(away).toMatchObject({ mode: 'background', migrated_component: `${APPS.form}/.FormActivity` });
    expect((await owner.display(away.target_display_id)).tasks[0].id).toBe(away.migrated_task_id);
    expect(await owner.front()).toBe(LAUNCHER);
    expect((await gateway.post('screenshot')).headers.get('x-agent-notice')).toBeNull();
    const first = await gateway.ok('dump_ui');
    expect(first.notice).toContain('handed off');
    expect(first.data).toContain('half a thought');
    expect((await gateway.ok('dump_ui')).notice).toBeUndefined();

    await gateway.vd('handoff', 'main');
    expect(await owner.front()).toBe(APPS.form);
    expect((await gateway.ok('dump_ui')).data).toMatch(/^ok display=0 [\s\S]*half a thought/);
  });

  test('a hand-off leaves the launcher where it is', async () => {
    const reply = await (await fetch(`${gateway.url()}/api/handoff`)).json();
    expect(reply).toMatchObject({ success: true, mode: 'background', migrated_component: '', migrated_task_id: 0 });
    await owner.noticedNothing();
    await gateway.ok('dump_ui');
  });

  test.each([
    ['a hand-off', () => gateway.ok('handoff')],
    ['the end of the work', () => report('idle')],
  ])('%s stops a batch and lifts its finger from the main screen', async (_name, takeBack) => {
    await owner.opens(APPS.sketch);
    await gateway.ok('mode', { mode: 'foreground' });
    const press = { action: 'click', x: 500, y: 1200 };
    const batch = gateway.call('batch', { steps: [{ ...press, duration_ms: 60_000 }, press] });
    await until('the finger is down', async () => (await owner.display(0)).fingersDown);
    await takeBack();
    expect(await batch).toMatchObject({ success: false, completed: 0 });
    const { fingersDown, input } = await owner.display(0);
    expect([fingersDown, input.filter(({ action }: Json) => action === 'down').length]).toEqual([0, 1]);
  });

  test('a wait stops reading the main screen when foreground mode ends', async () => {
    await owner.opens(APPS.sketch);
    await gateway.ok('mode', { mode: 'foreground' });
    const steps = [
      { action: 'click', x: 500, y: 1200 },
      { action: 'wait_for', text: 'never there', timeout_ms: 120_000 },
    ];
    const batch = gateway.call('batch', { steps });
    await until('the stroke is drawn', async () => (await gateway.screen({ display: 'main' })).includes('Strokes: 1'));
    await gateway.ok('mode', { mode: 'idle' });
    expect((await batch).error.code).toBe('mode_changed');
  });

  test('only one display at a time has the main screen', async () => {
    await gateway.ok('mode', { display: 'first', mode: 'foreground' });
    expect(await refusal(gateway, 'mode', { mode: 'foreground' })).toBe('main_in_use');
    expect(await modeOf()).toBe('idle');
  });
});

describe('foreground is a lease', () => {
  test('that ends with the last work of its display', async () => {
    await report('running', 'a');
    await report('running', 'b');
    await report('running', 'c', 'other');
    await gateway.ok('mode', { mode: 'foreground' });
    await gateway.call('task_event', { type: 'tool_end', status: 'idle' });
    await report('error', 'a');
    expect(await modeOf()).toBe('foreground');
    expect(await report('ready', 'b')).toMatchObject({ ok: true });
    expect(await modeOf()).toBe('idle');

    await gateway.ok('mode', { display: 'other', mode: 'foreground' });
    await report('idle');
    expect(await modeOf('other')).toBe('foreground');
    await report('idle', 'c');
    expect(await modeOf('other')).toBe('idle');
  });

  test('that ends when `session/watch` closes', async () => {
    const watch = `${gateway.url()}/api/session/watch`;
    expect((await fetch(watch)).status).toBe(400);
    const watching = await fetch(`${watch}?session_id=s&session_title=Tea`);
    expect(watching.status).toBe(200);
    await gateway.ok('mode', { mode: 'foreground' });
    await report('idle', 'another');
    expect(await modeOf()).toBe('foreground');
    await watching.body?.cancel();
    await until('the mode is idle', async () => (await modeOf()) === 'idle');
  });

  test.each(['stdio', 'http'] as const)('that ends when its MCP client over %s leaves', async (over) => {
    const { client, tool } = await gateway.mcp(over, ...(over === 'http' ? ['tools=all'] : ['--tools', 'all']));
    await tool('mode', { mode: 'foreground' });
    expect(await modeOf()).toBe('foreground');
    await client.close();
    await until('the mode is idle', async () => (await modeOf()) === 'idle');
  });

  test('that runs out without a call, however often it is asked about', () =>
    desk.withGateway({ VD_FOREGROUND_SECONDS: '0.5' }, async (brief) => {
      expect((await brief.ok('mode', { mode: 'foreground' })).mode).toBe('foreground');
      await until(
        'the lease ends',
        async () => (await brief.ok('status')) && (await modeOf(undefined, brief)) === 'idle',
      );
      const reply = await brief.call('click', { x: 500, y: 500 });
      expect(reply).toMatchObject({ success: false, notice: expect.stringContaining('Foreground mode ended') });
      await owner.noticedNothing();
    }));
});

test('an idle display is released, never during a call, and the next call says so', () =>
  desk.withGateway({ VD_IDLE_SECONDS: '0.5' }, async (brief) => {
    await brief.ok('start');
    const released = () => until('the display is released', async () => (await owner.hiddenDisplays()).length === 0);
    await released();
    const steps = [
      { action: 'launch', package: APPS.form },
      { action: 'wait_for', text: 'never there', timeout_ms: 1500 },
    ];
    const relaunched = await brief.call('launch', { package: APPS.form });
    expect(relaunched).toMatchObject({ success: true, notice: expect.stringContaining('released after 0.5 seconds') });
    await until('`status` says so', async () => (await brief.ok('status')).status === 'stopped');
    await released();
    const { power, uiAutomation, taskListeners } = await until('the phone can doze', async () => {
      const record = await desk.phone.record();
      return record.appOps.length === 0 && record;
    });
    expect([power.groups.length, power.wakeLocks, uiAutomation, taskListeners]).toEqual([1, [], null, 0]);
    expect(await brief.call('click', { x: 5, y: 5 })).toMatchObject({
      message: expect.stringContaining('so that the phone can sleep'),
      error: { code: 'display_gone' },
    });
    expect(await brief.call('batch', { steps })).toMatchObject({ completed: 1, error: { code: 'wait_timeout' } });
    await owner.noticedNothing();
  }));

test('`raw`, `no_system_ui` and `view_state` answer as the contract says', async () => {
  await gateway.ok('launch', { package: APPS.form, activity: '.Menu' });
  const text = async (path: string) => {
    const response = await fetch(`${gateway.url()}/api/${path}`);
    expect(response.headers.get('content-type')).toContain('text/plain');
    return response.text();
  };
  expect(await text('apps?raw=1&q=SKETCH')).toMatch(new RegExp(`^total=1 .*\nSketch \\| ${APPS.sketch}`));
  expect(await text('dump_ui?raw=1&no_system_ui=1')).toMatch(/^ok display=\d+ [\s\S]*"Second screen"/);
  expect(await gateway.call('view_state', { foreground: true, session_id: 's' })).toMatchObject({ ok: true });
});

/** The requests of AcidGr/dsh-preset-mobile-use, with `AGENT_VD_SERVER=$(vd url)` and no other credentials. */
describe("Agent Mobile Use's preset", () => {
  let server: string;
  beforeAll(async () => {
    server = await gateway.vd('url');
  });

  async function request(path: string, body?: object) {
    const init = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(`${server}/api/${path}`, init);
    // It can make nothing of any other status.
    expect(response.status, path).toBe(200);
    return response;
  }
  const ask = async (path: string, body?: object): Promise<Json> => (await request(path, body)).json();
  const tree = async (): Promise<string> => (await ask('dump_ui?no_system_ui=1')).data;

  /** Where it taps for a row: at the row's `target=`, or else in the middle of its bounds. */
  function pointOf(flat: string, words: string) {
    const row = flat.split('\n').find((line) => line.startsWith(`${idOf(flat, words)} `)) as string;
    const numbers = (pattern: RegExp) => pattern.exec(row)?.[1]?.split(',').map(Number) as Json;
    const [left, top, right, bottom] = numbers(/ (\d+,\d+,\d+,\d+)/);
    const [x, y] = numbers(/ target=\d+@(\d+,\d+)/) ?? [(left + right) >> 1, (top + bottom) >> 1];
    return { x, y };
  }

  test('at 58b9d2f: one route for each step', async () => {
    await ask('task_event', { type: 'agent_status', status: 'running', session_id: 'one', session_title: '填表' });
    await ask('task_event', { type: 'tool_start', tool: 'mobile', summary: '[list_apps]', timestamp: Date.now() });
    expect((await ask('apps', { query: 'form' })).data).toContain(`Form | ${APPS.form}`);
    expect(await ask('launch', { package: APPS.form, activity: '' })).toMatchObject({ success: true });
    await ask('task_event', { type: 'tool_end', tool: 'mobile', success: true, duration_ms: 9, timestamp: Date.now() });

    const form = await tree();
    expect(form).not.toMatch(/tree_blocked=1|no_windows=1|\btotal=0\b/);
    const typed = await ask('type', { text: '张三', target: String(idOf(form, 'id=name')) });
    expect(JSON.parse(typed.message)).toMatchObject({ ok: true, verified_text: '张三', cost_ms: expect.any(Number) });
    await ask('click', pointOf(form, 'id=message'));
    expect(JSON.parse((await ask('type', { text: 'hello', target: 'focused' })).message).ok).toBe(true);
    await ask('click', pointOf(form, 'id=submit'));
    expect(await tree()).toMatch(/Submitted: name=张三;.* message=hello;/);

    await ask('launch', { package: APPS.form, activity: '.Gestures' });
    await ask('click', { ...pointOf(await tree(), 'id=pad'), duration_ms: 1000 });
    expect(await tree()).toContain('"Long press"');
    await ask('key', { key: 'BACK' });
    expect(await tree()).toContain('Submitted');
    await ask('launch', { package: APPS.sketch, activity: '' });
    await ask('swipe', { x1: 300, y1: 1000, x2: 700, y2: 1400, duration: 300 });
    expect(await tree()).toContain('Strokes: 1');

    expect((await request('screenshot')).headers.get('content-type')).toBe('image/jpeg');
    expect(await ask('status')).toMatchObject({ status: 'running', mode: 'background', width: 1080, height: 2400 });
    await ask('task_event', { type: 'agent_status', status: 'idle' });
    expect(await ask('mode', { mode: 'idle' })).toMatchObject({ success: true, mode: 'idle', target_display_id: -1 });
    await ask('task_event', { type: 'session_disposed', session_id: 'one', timestamp: Date.now() });
    // The next turn finds the app as it was left.
    expect(await tree()).toContain('Strokes: 1');
    await owner.noticedNothing();
  });

  test('at 0063af9: every step through `action`, with its `session/watch` refused', async () => {
    const act = (step: object) => ask('action', step);
    expect((await fetch(`${gateway.origin}/api/session/watch?session_id=two&session_title=`)).status).toBe(401);
    await ask('task_event', { type: 'agent_status', status: 'running', session_id: 'two', session_title: '' });
    expect(await ask('mode', { mode: 'background' })).toMatchObject({ success: true, migrated_component: '' });

    const form = (await act({ action: 'launch_app', text: `${APPS.form}/.FormActivity --user 0` })).data;
    const typed = await act({ action: 'type', target: String(idOf(form, 'id=name')), text: 'Ada' });
    expect(typed).toMatchObject({ success: true, data: expect.stringContaining('"Ada"') });
    const tapped = await act({ action: 'click', target: String(idOf(form, 'id=submit')) });
    expect(tapped.data).toContain('Submitted: name=Ada;');
    const { x, y } = pointOf(form, 'id=more');
    expect((await act({ action: 'click', coordinate: [x, y], target: '1' })).data).toContain('Second screen');
    expect((await act({ action: 'key', text: 'BACK' })).data).toContain('Submitted');
    expect(await act({ action: 'type', target: String(idOf(form, 'id=submit')), text: 'x' })).toMatchObject({
      success: false,
    });
    await act({ action: 'launch_app', text: APPS.sketch, mode: 'visual' });
    expect((await request('screenshot')).headers.get('content-type')).toBe('image/jpeg');
    expect((await act({ action: 'swipe', coordinate: [300, 1000], end_coordinate: [700, 1400] })).data).toContain(
      'Strokes: 1',
    );
    expect((await act({ action: 'wait', duration_ms: 1 })).data).toContain('Strokes: 1');
    await owner.noticedNothing();

    expect((await ask('mode', { mode: 'foreground' })).migrated_component).toBe(`${APPS.sketch}/.SketchActivity`);
    expect((await act({ action: 'observe' })).data).toMatch(/mode=foreground[\s\S]*Strokes: 1/);
    await gateway.vd('handoff');
    const notice = (await request('action', { action: 'observe' })).headers.get('x-agent-notice') as string;
    expect(decodeURIComponent(notice.replaceAll('+', ' '))).toContain('handed off');
    await ask('task_event', { type: 'agent_status', status: 'idle', session_id: 'two', session_title: '' });
    expect((await ask('status')).mode).toBe('idle');
  });
});
