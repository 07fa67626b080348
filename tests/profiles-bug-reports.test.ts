import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { byId, type Desk, refusal, shows, startDesk } from './support/desk.ts';
import { APPS, type Gateway, type Json } from './support/gateway.ts';
import { type Phone, until } from './support/phone.ts';

/** Faults that other tools' users reported. Bugs 1, 3, 4 and 8 belong to one kind of phone: see profiles.test.ts. */

let desk: Desk;
let gateway: Gateway;
let phone: Phone;

beforeAll(async () => {
  desk = await startDesk({ profile: 'samsung' });
  ({ gateway, phone } = desk);
});
beforeEach(() => desk.reset());
afterAll(() => desk?.stop());

const awkward = (activity: string) => gateway.ok('launch', { package: APPS.awkward, activity });

// https://github.com/Genymobile/scrcpy/issues/6787
test('bug 2, black after ten seconds with the screen off: our group is kept awake, and only ours', async () => {
  await gateway.ok('launch', { package: APPS.sketch });
  const groups = async () => (await phone.record()).power.groups;
  const [, before] = await groups();
  await phone.sim('screen', 'off');
  // Beats are four seconds apart, so three of them outlast the keyguard's ten.
  await until(
    'the timeout has passed',
    async () => (await groups())[1].userActivityCalls > before.userActivityCalls + 3,
  );
  expect(await groups()).toMatchObject([{ awake: false, userActivityCalls: 0 }, { awake: true }]);
  expect((await gateway.post('screenshot')).headers.get('x-agent-notice')).toBeNull();
  await gateway.ok('click', { target: byId('pad'), expect: shows('Strokes: 1') });
});

// https://github.com/Genymobile/scrcpy/issues/5909
test('bug 5, an empty display is black: a black frame is explained as no app, a secure window or sleep', async () => {
  const { display_id } = await gateway.ok('start');
  const empty = await gateway.post('screenshot');
  expect([empty.status, await empty.text()]).toEqual([404, expect.stringContaining('no app is on it')]);
  await awkward('.Secure');
  const { tool } = await gateway.mcp('http', 'display=default');
  expect(await tool('screenshot')).toMatchObject({ text: expect.stringContaining('secure'), image: { type: 'image' } });
  expect(await gateway.screen()).toContain('Balance');
  await gateway.ok('key', { key: 'BACK', observe: true });
  expect(await refusal(gateway, 'screenshot')).toBe('no_app');
  await phone.sim('sleep', display_id);
  expect(await refusal(gateway, 'screenshot')).toBe('display_asleep');
});

// https://github.com/Genymobile/scrcpy/issues/4467
test("bug 6, Samsung's framework crashes on reading a display: it is read", async () => {
  expect(await gateway.ok('start')).toMatchObject({ width: 1080, height: 2400, dpi: 420 });
  expect((await phone.record()).processes.crashes).toEqual([]);
});

// https://github.com/Genymobile/scrcpy/issues/6224
test('bug 7, the clipboard fails on Samsung: it is set and read', async () => {
  await gateway.vd('clipboard', 'copied 文');
  expect([(await phone.record()).clipboard, await gateway.vd('clipboard')]).toEqual(['copied 文', 'copied 文']);
});

// https://github.com/openatx/uiautomator2/issues/1013
test('bug 9, "already registered": the conflict is named, and frames and taps still work', () =>
  desk.withGateway({}, async (rival) => {
    await rival.screen({ display: 'main' });
    const { display_id } = await gateway.ok('launch', { package: APPS.sketch });
    expect(await gateway.call('dump_ui')).toMatchObject({
      message: expect.stringContaining('Another tool'),
      error: { code: 'automation_busy' },
    });
    const blank = await gateway.screenshot({ scale: 0.25 });
    await gateway.ok('swipe', { x1: 300, y1: 1000, x2: 700, y2: 1400, duration: 50 });
    expect((await desk.owner.display(display_id)).input.every(({ delivered }: Json) => delivered)).toBe(true);
    await until(
      'the stroke shows',
      async () => !(await gateway.screenshot({ scale: 0.25 })).bitmap.data.equals(blank.bitmap.data),
    );
    await rival.vd('quit');
    expect(await gateway.screen()).toContain('Strokes: 1');
  }));

test('UiAutomation is given back when idle, and ids outlive that', () =>
  desk.withGateway({ VD_AUTOMATION_SECONDS: '0.2' }, async (brief) => {
    await brief.ok('launch', { package: APPS.form, activity: '.Menu' });
    const { elements } = JSON.parse((await brief.ok('dump_ui', { format: 'json' })).data);
    await until('it is given back', async () => (await phone.record()).uiAutomation === null);
    const { id } = elements.find((element: Json) => JSON.stringify(element).includes('Count: 0'));
    await brief.ok('click', { target: id, expect: shows('Count: 1') });
  }));

test('a list that a tap opens after such a pause still says that its rows click', () =>
  desk.withGateway({ VD_AUTOMATION_SECONDS: '1' }, async (brief) => {
    await brief.ok('launch', { package: APPS.demos });
    const { elements } = JSON.parse((await brief.ok('dump_ui', { format: 'json' })).data);
    const { bounds } = elements.find(({ text }: Json) => text === 'App');
    await until('it is given back', async () => (await phone.record()).uiAutomation === null);
    await brief.ok('click', { x: bounds[0] + 9, y: bounds[1] + 9 });
    // It waits for the new list by its frames, without UiAutomation.
    await brief.screenshot({ scale: 0.1 });
    await brief.ok('wait_for', { text: 'Alert Dialogs' });
    expect(await brief.screen()).toContain('[Alert Dialogs]');
  }));

// https://github.com/callstack/agent-device/issues/1254
test('bug 10, a stale tree of an app that sends no events: each read is fresh', async () => {
  await awkward('.Silent');
  await phone.sim('mute-events', APPS.awkward, 'on');
  for (const count of [1, 2]) {
    await gateway.ok('click', { target: byId('counter') });
    await gateway.ok('wait_for', { text: `Count: ${count}` });
  }
  await phone.sim('mute-events', APPS.awkward, 'off');
});

// https://github.com/droidrun/mobilerun-portal/issues/142
test('bug 11, an app gives an empty tree: that is flagged, and the screenshot is offered', async () => {
  await awkward('.NoTree');
  expect((await gateway.ok('dump_ui')).data).toContain('tree_blocked=1');
  expect(await gateway.screen()).toContain('take a screenshot');
});

// https://github.com/microsoft/accessibility-insights-for-android-service/issues/19
test('bug 12, padded screenshots: the width is exact at any stride, with no shear', async () => {
  for (const width of [481, 512]) {
    await gateway.ok('restart', { width, height: 900, dpi: 160 });
    await gateway.ok('launch', { package: APPS.sketch });
    await gateway.ok('swipe', { x1: 400, y1: 300, x2: 400, y2: 700, duration: 50, expect: shows('Strokes: 1') });
    const image = await gateway.screenshot({ format: 'png' });
    const isInk = (x: number, y: number) => image.getPixelColor(x, y) === 0xff;
    expect([image.width, isInk(400, 320), isInk(400, 680), isInk(380, 500), isInk(width - 1, 500)]).toEqual([
      width,
      true,
      true,
      false,
      false,
    ]);
  }
});

// https://github.com/appium/appium-uiautomator2-server/issues/577
test('bug 13, a field whose id is on its wrapper refuses text: the editable node is found and read back', async () => {
  await gateway.ok('launch', { package: APPS.form });
  const { message } = await gateway.ok('type', { target: byId('wrapped'), text: 'Countess' });
  expect(JSON.parse(message)).toMatchObject({ ok: true, verified_text: 'Countess' });
  await gateway.ok('click', { target: byId('submit'), expect: shows('nickname=Countess') });
});
