import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { byId, ownerOf, refusal, shows, stopDisplays } from './support/desk.ts';
import { APPS, type Gateway, idOf, type Json, startGateway } from './support/gateway.ts';
import { type AdbServer, type Phone, startAdbServer, startPhone, until } from './support/phone.ts';

let adb: AdbServer;
let gateway: Gateway;
let one: Phone;
let two: Phone;

beforeAll(async () => {
  adb = await startAdbServer();
  [one, two] = await Promise.all([startPhone({ adb }), startPhone({ adb, profile: 'android-14' })]);
  gateway = await startGateway(adb);
  await Promise.all([one, two].map((phone) => ownerOf(phone).warmUp()));
});
afterEach(async () => {
  for (const phone of [one, two]) {
    await stopDisplays(gateway, phone.serial);
    await phone.sim('forget');
  }
});
afterAll(async () => {
  await gateway?.stop();
  await Promise.all([one?.stop(), two?.stop()]);
  await adb?.stop();
});

const devices = async (): Promise<Json[]> => (await gateway.ok('devices')).devices;
const downsOf = ({ input }: Json): number[][] =>
  input.filter(({ action }: Json) => action === 'down').map(({ points }: Json) => points[0]);

/** A second address for the phone, whose line can go dead without closing. */
async function secondCable(phone: Phone) {
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(Number(phone.serial.split(':')[1]), '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const serial = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  await adb.run(['connect', serial]);
  return {
    serial,
    hang: () => sockets.map((socket) => socket.unpipe().pause()),
    async remove() {
      await adb.run(['disconnect', serial]);
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

test('eight agents on eight displays of two phones each finish their own task', async () => {
  const ROUNDS = 3;
  const counter = { target: byId('counter'), done: `Count: ${ROUNDS}` };
  const tasks = [
    { app: `${APPS.form}/.Menu`, ...counter },
    { app: `${APPS.awkward}/.Secure`, ...counter },
    { app: APPS.sketch, target: byId('pad'), done: `Strokes: ${ROUNDS}` },
    { app: APPS.feed, target: byId('compose'), done: 'Tapped New post' },
  ];
  // Eight first starts at once would measure the computer that runs the phones.
  await Promise.all(
    [one, two].map(async ({ serial: device }) => {
      for (const { app } of tasks) await gateway.ok('launch', { device, package: app });
      await gateway.ok('stop', { device });
    }),
  );
  const agents = [one, two].flatMap((phone) => tasks.map((task) => ({ phone, ...task })));
  const finished = await Promise.all(
    agents.map(async ({ phone, app, target, done }, number) => {
      // The width tells the agents apart, and with it the middle of what each one taps.
      const width = 600 + 40 * number;
      const display = `agent-${number % tasks.length}`;
      const address = { device: phone.serial, display };
      const { display_id } = await gateway.ok('start', { ...address, width, height: 1200, dpi: 240 });
      const { tool } = await gateway.mcp('http', `device=${phone.serial}`, `display=${display}`);
      const steps: [string, Json][] = [
        ['launch', { package: app }],
        ...Array(ROUNDS).fill(['tap', { target }]),
        ['wait_for', { text: done, timeout_ms: 120_000 }],
      ];
      for (const [name, input] of steps) {
        const { failed, text } = await tool(name, input);
        expect(failed, text).toBe(false);
      }
      return { phone, display_id, width, app };
    }),
  );
  for (const { phone, display_id, width, app } of finished) {
    const display = await ownerOf(phone).display(display_id);
    expect(display).toMatchObject({ width, height: 1200, dpi: 240, taskHistory: [{ package: app.split('/')[0] }] });
    const downs = downsOf(display);
    expect(downs).toEqual(Array(ROUNDS).fill(downs[0]));
  }
  for (const phone of [one, two]) await ownerOf(phone).noticedNothing();
  expect((await gateway.vd('displays', '--device', two.serial)).split('\n')).toEqual(
    expect.arrayContaining([expect.stringMatching(`^agent-2\tid \\d+\t840x1200\tbackground\t${APPS.sketch}$`)]),
  );
});

describe('displays of one phone', () => {
  const on = (display: string, body = {}) => ({ device: one.serial, display, ...body });

  test('each have their own size, mode and ids, and a typo opens none', async () => {
    await gateway.ok('start', on('small', { width: 481, height: 800 }));
    await gateway.ok('launch', on('small', { package: APPS.sketch }));
    const clear = idOf(await gateway.screen(on('small')), 'Clear');
    await gateway.ok('start', on('large'));
    expect((await gateway.call('click', on('large', { target: clear }))).success).toBe(false);
    expect((await gateway.ok('click', on('small', { target: clear }))).message).toContain('Clear');
    await gateway.ok('mode', on('large', { mode: 'foreground' }));
    expect((await gateway.ok('displays', { device: one.serial })).displays).toMatchObject([
      { display: 'small', width: 481, mode: 'background', app: APPS.sketch },
      { display: 'large', width: 1080, mode: 'foreground' },
    ]);
    expect(await refusal(gateway, 'start', on('small', { width: 600 }))).toBe('display_exists');
    expect(await gateway.ok('restart', on('small', { height: 900 }))).toMatchObject({ width: 481, height: 900 });
    expect(await refusal(gateway, 'click', on('smal', { x: 1, y: 1 }))).toBe('unknown_display');
  });

  test('simultaneous MCP clients get one each, and cannot pull an app from another unasked', async () => {
    const clients = [
      await gateway.mcp('stdio', '--device', one.serial),
      await gateway.mcp('stdio', '--device', one.serial),
      await gateway.mcp('http', `device=${one.serial}`),
    ];
    const [first, second, third] = clients as Json;
    await first.tool('launch', { package: APPS.form });
    const screens = await Promise.all([
      first.tool('screen'),
      second.tool('launch', { package: APPS.sketch }),
      third.tool('launch', { package: APPS.feed }),
    ]);
    expect(screens.map(({ text }) => /Submit|Strokes|New post/.exec(text)?.[0])).toEqual([
      'Submit',
      'Strokes',
      'New post',
    ]);
    expect((await third.tool('launch', { package: APPS.form })).text).toContain('in use on the display "default"');
    await third.tool('launch', { package: APPS.form, take: true });
    expect((await first.tool('screen')).text).toContain('was taken to the display');
    await second.client.close();
    await until('its display ends', async () => (await ownerOf(one).hiddenDisplays()).length === 2);
    await Promise.all([first.client.close(), third.client.close()]);
  });

  test('a hung app delays no other', async () => {
    await gateway.ok('launch', on('hung', { package: APPS.form }));
    await gateway.ok('launch', on('well', { package: APPS.sketch }));
    await one.sim('hang', APPS.form, 'on');
    const leave = new AbortController();
    let answered = false;
    const stuck = gateway.post('click', on('hung', { x: 5, y: 1200, duration_ms: 60_000 }), { signal: leave.signal });
    const ended = stuck.then(() => (answered = true)).catch(() => {});
    const read = refusal(gateway, 'dump_ui', on('hung'));
    await gateway.ok('click', on('well', { x: 500, y: 1200, expect: shows('Strokes: 1') }));
    await gateway.screenshot(on('hung', { scale: 0.1 }));
    expect((await gateway.ok('status', on('hung'))).status).toBe('running');
    expect(answered).toBe(false);
    expect(await read).toBe('app_not_responding');
    leave.abort();
    await one.sim('hang', APPS.form, 'off');
    await ended;
  });

  test('input is ordered, and past the length of the queue it is refused at once', async () => {
    const { display_id } = await gateway.ok('launch', on('busy', { package: APPS.sketch }));
    const leave = new AbortController();
    const hold = { x: 1, y: 1200, duration_ms: 60_000 };
    const holding = gateway.post('click', on('busy', hold), { signal: leave.signal }).catch(() => {});
    await until('the finger is down', async () => (await ownerOf(one).display(display_id)).fingersDown);
    const pairs = Array.from({ length: 65 }, (_, at) => {
      const steps = [1200, 1300].map((y) => ({ action: 'click', x: 10 + at, y }));
      return gateway.post('batch', on('busy', { steps }));
    });
    expect((await Promise.race(pairs)).status).toBe(429);
    leave.abort();
    await holding;
    expect((await Promise.all(pairs)).filter(({ status }) => status === 200)).toHaveLength(64);
    const downs = downsOf(await ownerOf(one).display(display_id)).slice(1);
    expect(downs).toHaveLength(128);
    expect(downs).toEqual(downs.map((_, at) => [downs[at & ~1]?.[0], at % 2 ? 1300 : 1200]));
  });

  test('past the other limits too, a call is refused', async () => {
    const small = { width: 240, height: 240 };
    const starts = await Promise.all(Array.from({ length: 9 }, (_, at) => gateway.call('start', on(`d${at}`, small))));
    expect(starts.flatMap(({ error }) => error?.code ?? [])).toEqual(['too_many_displays']);
    expect(await ownerOf(one).hiddenDisplays()).toHaveLength(8);
    const fingers = Array(2).fill({ points: Array(1001).fill([1, 1]) });
    expect((await gateway.call('gesture', on('d0', { fingers }))).message).toContain('at most 2000 points');
    expect(await refusal(gateway, 'type', on('d0', { text: 'x'.repeat(1 << 20) }))).toBe('too_large');
  });
});

describe('several phones', () => {
  test('are listed, and a call must name one', async () => {
    const lines = await gateway.vd('devices');
    expect(lines).toMatch(new RegExp(`^${one.serial}\tdevice\t.*API 35$`, 'm'));
    expect(lines).toMatch(new RegExp(`^${two.serial}\tdevice\t.*API 34$`, 'm'));
    expect(await refusal(gateway, 'status')).toBe('several_devices');
    expect(await refusal(gateway, 'status', { device: 'nobody' })).toBe('unknown_device');
    expect((await gateway.run(['status'], { env: { ANDROID_SERIAL: two.serial } })).stdout).toContain('API 34');
  });

  test('come and go, and one that adb lists twice counts once', async () => {
    await gateway.ok('launch', { device: two.serial, package: APPS.form });
    await two.unplug();
    await until('one phone is left', async () => (await devices()).length === 1);
    const alias = one.serial.replace('127.0.0.1', 'localhost');
    await adb.run(['connect', alias]);
    await until('the alias is seen', async () => (await devices())[0].aliases.includes(alias));
    expect(await devices()).toHaveLength(1);
    const { display_id } = await gateway.ok('launch', { package: APPS.sketch });
    expect(await gateway.ok('status', { device: alias })).toMatchObject({ display_id, device: one.serial });
    expect(await ownerOf(one).daemons()).toHaveLength(1);
    await adb.run(['disconnect', alias]);

    await two.plug();
    await until('it is back', async () => (await gateway.call('status', { device: two.serial })).success);
    expect(await refusal(gateway, 'dump_ui', { device: two.serial })).toBe('display_gone');
    await gateway.ok('launch', { device: two.serial, package: APPS.form });
  });

  test('one that hangs delays no other', async () => {
    const cable = await secondCable(two);
    const fresh = await startGateway(adb);
    try {
      cable.hang();
      let answered = false;
      const stuck = fresh.call('status', { device: cable.serial }).finally(() => (answered = true));
      await fresh.ok('mode', { device: one.serial });
      expect(answered).toBe(false);
      expect((await fresh.ok('devices')).devices).toContainEqual({
        serial: cable.serial,
        state: 'unresponsive',
        aliases: [],
      });
      await cable.remove();
      expect((await stuck).success).toBe(false);
    } finally {
      await cable.remove();
      await fresh.stop();
    }
  });
});
