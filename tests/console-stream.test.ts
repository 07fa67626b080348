import { Jimp } from 'jimp';
import { afterEach, describe, expect, test } from 'vitest';
import { phoneAndGateway } from './support/file-fixture.ts';
import { APPS, idOf } from './support/gateway.ts';
import { until } from './support/phone.ts';
import { connectViewer, type Viewer } from './support/viewer.ts';

const { phone, gateway } = await phoneAndGateway();
const viewers: Viewer[] = [];

afterEach(async () => {
  for (const { socket } of viewers.splice(0)) socket.terminate();
  await gateway.ok('stop');
});

async function connect(options = {}) {
  viewers.push(await connectViewer(gateway, options));
  return viewers.at(-1);
}

async function watch(options = {}) {
  const viewer = await connect({ size: 600, ...options });
  await until('a frame comes', async () => viewer.frames > 0);
  return viewer;
}

const launch = (name, activity?) => gateway.ok('launch', { package: APPS[name], activity });
const hidden = async () => (await phone.record()).displays.find(({ name }) => name === 'offstage-default');
const touches = async () => (await hidden()).input.filter(({ type }) => type === 'touch').map(({ action }) => action);
const shows = (words) => until(`the screen shows ${words}`, async () => (await gateway.screen()).includes(words));
const troubled = (viewer, code) => viewer.next((said) => said.type === 'trouble' && said.code === code);

/** Until the viewer has what a screenshot of its size gives now. */
const upToDate = (viewer) =>
  until('the viewer has the last frame', async () => {
    const response = await gateway.post('screenshot', { scale: 0.25, quality: 75 });
    return viewer.frame.equals(Buffer.from(await response.arrayBuffer()));
  });

describe('frames', () => {
  test('come at each size, and a viewer that stalls holds up nobody and still gets the last', async () => {
    await launch('motion');
    const [fast, large, slow] = [await watch(), await watch({ size: 1200 }), await connect()];
    slow.acknowledges = false;
    slow.send({ type: 'size', pixels: 600 });
    await until('the others run on', async () => slow.frames > 1 && fast.frames > 20 && large.frames > 10);
    expect(slow.frames).toBe(2);
    expect((await Jimp.fromBuffer(fast.frame)).bitmap).toMatchObject({ width: 270, height: 600 });
    expect((await Jimp.fromBuffer(large.frame)).bitmap).toMatchObject({ width: 540, height: 1200 });
    expect(fast.messages[0]).toMatchObject({ type: 'screen', width: 1080, height: 2400 });

    await launch('sketch');
    await upToDate(fast);
    slow.acknowledges = true;
    slow.send({ type: 'ack' });
    await upToDate(slow);
    expect(slow.frames).toBeLessThan(fast.frames - 15);
  });

  test('stop while the screen is still', async () => {
    await launch('sketch');
    const viewer = await watch();
    await until("none comes for longer than the feed's own check of a still screen", async () => {
      const { frames } = viewer;
      await gateway.call('wait_for', { text: 'nothing like it', timeout_ms: 2500 });
      return viewer.frames === frames;
    });
    await upToDate(viewer);
    expect(viewer.messages.map(({ type }) => type)).toEqual(['screen']);
  });

  test("a viewer waits for its display, holds it, and leaves the agent's mode alone", async () => {
    await gateway.kill('SIGTERM');
    await gateway.revive({ VD_IDLE_SECONDS: '1' });
    try {
      const viewer = await connect({ size: 600 });
      await troubled(viewer, 'no_display');
      await launch('sketch');
      await gateway.ok('mode', { mode: 'idle' });
      await gateway.ok('start', { display: 'unwatched' });
      await until('the other is released', async () => (await gateway.ok('displays')).displays.length === 1);
      await until('a frame comes', async () => viewer.frames > 0);
      expect(await gateway.ok('status')).toMatchObject({ status: 'running', mode: 'idle' });
      viewer.socket.close();
      await until('it is released', async () => (await gateway.ok('status')).status === 'stopped');
    } finally {
      await gateway.kill('SIGTERM');
      await gateway.revive();
    }
  });

  test("keep to the owner's limits, as does input", async () => {
    await launch('sketch');
    const [viewer, main] = [await watch(), await watch({ display: 'main' })];
    const refusal = async (who, code) => {
      await troubled(who, code);
      who.touch('down', 0.5, 0.5);
      who.send({ type: 'inspect', format: 'compact' });
      expect((await who.next(({ type }) => type === 'refused')).code).toBe(code);
      expect(await who.next(({ type }) => type === 'inspected')).toMatchObject({ trouble: { code } });
      who.send({ type: 'inspect' });
    };
    for (const [who, code, limit] of [
      [main, 'main_denied', ['main']],
      [viewer, 'app_denied', ['app', APPS.sketch]],
    ]) {
      await gateway.vd('deny', ...limit);
      const late = await connect({ size: 600, display: who === main ? 'main' : 'default' });
      await refusal(who, code);
      await troubled(late, code);
      expect(late.frames).toBe(0);
      await gateway.vd('allow', ...limit);
      await until('frames come again', async () => late.frames > 0);
    }
    await gateway.vd('deny', 'locked');
    await phone.sim('lock');
    await refusal(await connect({ size: 600 }), 'locked_denied');
    expect(await touches()).toEqual([]);
    await gateway.vd('allow', 'locked');
    await phone.sim('unlock');
  });
});

describe("a person's hand", () => {
  test('moves the finger before it lifts, and holds the queue until then', async () => {
    await launch('sketch');
    const viewer = await connect();
    viewer.touch('down', 0.2, 0.5);
    viewer.touch('move', 0.4, 0.5);
    await until('the move lands', async () => (await touches()).includes('move'));
    const tap = gateway.ok('click', { x: 900, y: 1500 });
    await gateway.screen();
    viewer.touch('down', 0.6, 0.6, 1);
    viewer.touch('up', 0.6, 0.6, 1);
    viewer.touch('up', 0.4, 0.5);
    await tap;
    expect(await touches()).toEqual(['down', 'move', 'pointer_down', 'pointer_up', 'up', 'down', 'up']);
    expect((await hidden()).input[1].points).toEqual([[432, 1200]]);
  });

  test('is lifted when its connection is lost, and clicks nothing', async () => {
    await launch('sketch');
    const viewer = await connect();
    viewer.touch('down', 0.5, 0.5);
    await until('the finger is down', async () => (await hidden()).fingersDown === 1);
    viewer.socket.terminate();
    await gateway.ok('click', { x: 900, y: 1500 });
    expect(await touches()).toEqual(['down', 'cancel', 'down', 'up']);
  });

  test('does not make a read lose nodes, although each key empties the cache that it walks', async () => {
    await launch('form');
    const viewer = await connect();
    await gateway.ok('click', { target: { resource_id: 'name' }, observe: true });
    const elements = async () => JSON.parse(await gateway.screen({ format: 'json' })).elements;
    const counts = new Set([(await elements()).length]);
    for (let round = 0; round < 25; round++) {
      await gateway.ok('type', { target: 'focused', text: '' });
      viewer.send({ type: 'text', text: 'x'.repeat(40) });
      await until('it is typed', async () => {
        const reads = await Promise.all([1, 2, 3].map(elements));
        for (const { length } of reads) counts.add(length);
        return reads[0].some(({ text }) => text?.length === 40);
      });
    }
    expect([...counts]).toHaveLength(1);
  });

  test('types every printable key, and keeps a password off the clipboard', async () => {
    await launch('form');
    await phone.sim('forget');
    const viewer = await connect();
    const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 126 - at));
    const textIn = async (id) =>
      JSON.parse(await gateway.screen({ format: 'json' })).elements.find((each) => each.resource_id?.endsWith(id)).text;
    await gateway.ok('click', { target: { resource_id: 'name' }, observe: true });
    viewer.send({ type: 'text', text: ascii });
    await until('it is typed', async () => (await textIn('/name'))?.length === ascii.length);
    expect(await textIn('/name')).toBe(ascii);

    await gateway.ok('click', { target: { resource_id: 'password' }, observe: true });
    viewer.send({ type: 'text', text: '密码pw' });
    await until('it is typed', async () => (await textIn('/password'))?.length === 4);
    await gateway.ok('click', { target: 'Submit' });
    await shows('password=密码pw');
    expect((await phone.record()).clipboardWrites).toEqual([]);
  });
});

test('the timeline has every action and no typed text, and taps are marked', async () => {
  await launch('form');
  const [viewer, control] = [await watch(), await connect({ kind: 'control' })];
  await gateway.ok('type', { target: { resource_id: 'password' }, text: 'hunter2' });
  await gateway.call('batch', { steps: [{ action: 'type', target: { resource_id: 'code' }, text: 'hunter2' }] });
  await gateway.ok('type', { target: { resource_id: 'name' }, text: 'hunter2', expect: { appears: 'hunter2' } });
  await gateway.ok('key', { key: 'KEYCODE_Q' });
  await gateway.ok('click', { x: 10, y: 2000 });
  expect((await viewer.next(({ type }) => type === 'marks')).strokes[0][0]).toEqual([10, 2000]);
  const [click] = (await control.next(({ entries }) => entries?.length === 1 && entries[0].action === 'click')).entries;
  expect(click).toMatchObject({ who: 'REST', display: 'default', detail: 'Tapped 10,2000.', ms: expect.any(Number) });

  const { entries } = await (await connect({ kind: 'control' })).next(({ type }) => type === 'entries');
  expect(entries.slice(-6).map(({ action, error }) => [action, error])).toEqual([
    ['type', undefined],
    ['type', 'verify_mismatch'],
    ['batch', 'verify_mismatch'],
    ['type', undefined],
    ['key', undefined],
    ['click', undefined],
  ]);
  expect(JSON.stringify(entries)).not.toMatch(/hunte|KEYCODE_Q/);
});

test("the inspector gives the agent's own text and ids", async () => {
  await launch('form', '.Menu');
  const viewer = await connect();
  const text = await gateway.screen();
  viewer.send({ type: 'inspect', format: 'compact' });
  const { screen } = await viewer.next((said) => said.screen?.text === text);
  const counter = screen.elements.find(({ id }) => id === idOf(text, 'Count: 0'));
  await gateway.ok('click', { x: counter.bounds[0] + 20, y: counter.bounds[1] + 20 });
  await viewer.next((said) => said.screen?.text.includes('Count: 1'));
});

describe('controls', () => {
  test('rotate turns the display and its stream, or says who pins it', async () => {
    await launch('sketch');
    const viewer = await watch();
    expect(await gateway.ok('rotate')).toMatchObject({ width: 2400, height: 1080 });
    await viewer.next(({ width }) => width === 2400);
    expect(await gateway.vd('rotate', 'portrait')).toBe('The display is in portrait.');

    await launch('form', '.Landscape');
    const pinned = await gateway.call('rotate');
    expect(pinned).toMatchObject({ error: { code: 'rotation_pinned' } });
    expect(pinned.message).toContain(`${APPS.form} pins landscape`);
    expect(await hidden()).toMatchObject({ rotation: 1, rotationFrozen: false });
  });

  test("the owner's rotation setting comes back when the gateway ends", async () => {
    await gateway.ok('launch', { package: APPS.form, activity: '.Landscape', display: 'main' });
    expect((await gateway.call('rotate', { display: 'main' })).error.code).toBe('rotation_pinned');
    await gateway.ok('launch', { package: APPS.sketch, display: 'main' });
    await gateway.ok('rotate', { display: 'main' });
    expect((await phone.record()).displays[0]).toMatchObject({ rotation: 1, rotationFrozen: true });
    await gateway.kill('SIGTERM');
    await gateway.revive();
    expect((await phone.record()).displays[0]).toMatchObject({ rotation: 0, rotationFrozen: false });
    expect((await phone.shell('settings get system user_rotation')).stdout.trim()).toBe('0');

    await gateway.ok('rotate', { display: 'main' });
    await phone.shell(`kill -9 ${(await gateway.ok('status')).pid}`);
    await until('the next daemon has undone it', async () => !(await phone.record()).displays[0].rotationFrozen);
    expect((await phone.record()).displays[0].rotation).toBe(0);
  });

  test('system controls reach the main screen, and only by name', async () => {
    const system = (control) => gateway.ok('system', { control, display: 'main' });
    await phone.sim('forget');
    expect((await gateway.call('system', { control: 'lock' })).error.code).toBe('main_only');
    for (const control of ['notifications', 'quick_settings', 'collapse', 'assistant']) await system(control);
    const { shade, systemKeys } = await phone.record();
    expect(shade.map(({ call }) => call)).toEqual([
      'expandNotificationsPanel',
      'expandSettingsPanel',
      'collapsePanels',
    ]);
    expect(systemKeys).toEqual([{ code: 219, display: 0 }]);
    expect((await system('lock')).message).toBe('The main screen is off and locked.');
    expect((await system('wake')).message).toBe('The main screen is on and locked.');
    expect(gateway.log()).not.toContain('bug');
  });
});
