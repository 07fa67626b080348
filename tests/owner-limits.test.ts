import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { byId, type Desk, type Owner, refusal, startDesk } from './support/desk.ts';
import { APPS, type Gateway, type Json } from './support/gateway.ts';
import { type Phone, until } from './support/phone.ts';

let desk: Desk;
let gateway: Gateway;
let owner: Owner;
let phone: Phone;
/** What puts the switches back after a test. */
const undo: string[][] = [];

beforeAll(async () => {
  desk = await startDesk();
  ({ gateway, owner, phone } = desk);
});
beforeEach(() => desk.reset());
afterEach(async () => {
  for (const command of undo.splice(0)) await gateway.vd(...command);
});
afterAll(() => desk?.stop());

async function set(verb: 'allow' | 'deny', ...what: string[]) {
  undo.push([verb === 'allow' ? 'deny' : 'allow', ...what]);
  await gateway.vd(verb, ...what);
}

const TAP = { x: 500, y: 1200 };
const USES: [string, object][] = [
  ['dump_ui', {}],
  ['rows', {}],
  ['wait_for', { text: 'Name' }],
  ['screenshot', {}],
  ['click', TAP],
  ['swipe', { x1: 300, y1: 1000, x2: 300, y2: 500 }],
  ['type', { text: 'x' }],
  ['key', { key: 'BACK' }],
  ['action', { action: 'observe' }],
  ['batch', { steps: [{ action: 'click', ...TAP }] }],
  ['batch', { steps: [{ action: 'dump_ui' }] }],
];

/** Every way to read, see or touch the display is refused, and no input reaches any. */
async function expectShut(code: string, display?: string) {
  await phone.sim('forget');
  for (const [route, body] of USES) expect(await refusal(gateway, route, { ...body, display }), route).toBe(code);
  expect((await phone.record()).displays.flatMap(({ input }: Json) => input)).toEqual([]);
}

test('the switches start at their defaults, and no token or MCP client can change them', async () => {
  expect(JSON.parse(await gateway.vd('allow', '--json'))).toMatchObject({
    switches: { privileged: false, main: true, locked: true, disturb: false, reveal: false },
    denied_apps: [],
  });
  expect((await gateway.post('allow', { what: 'privileged' })).status).toBe(404);
  const { client } = await gateway.mcp('http', 'tools=all');
  const tools = (await client.listTools()).tools.map(({ name }) => name);
  expect(tools.filter((name) => ['allow', 'deny', 'token', 'url', 'shell'].includes(name))).toEqual(['shell']);
  const batch = await gateway.call('batch', { steps: [{ action: 'allow', what: 'privileged' }] });
  expect(batch.error.code).toBe('bad_input');
});

test('`privileged` guards the shell and the clipboard, in a batch too', async () => {
  const steps = [
    { action: 'launch', package: APPS.form },
    { action: 'shell', command: 'echo hi' },
  ];
  for (const [route, body] of [['shell', { command: 'echo hi' }], ['clipboard'], ['batch', { steps }]] as Json) {
    const response = await gateway.post(route, body);
    expect([response.status, await response.text()]).toEqual([403, expect.stringContaining('vd allow privileged')]);
  }
  expect((await phone.record()).runningApps).not.toContain(APPS.form);
  await set('allow', 'privileged');
  expect((await gateway.ok('batch', { steps })).steps[1].output).toBe('hi\n');
});

test('`main` shuts the main screen by name, by mode and by hand-off, and ends a lease', async () => {
  await owner.opens(APPS.form);
  await gateway.ok('mode', { mode: 'foreground' });
  await set('deny', 'main');
  await expectShut('main_denied', 'main');
  expect(await refusal(gateway, 'launch', { display: 'main', package: APPS.sketch })).toBe('main_denied');
  expect(await refusal(gateway, 'mode', { mode: 'fg' })).toBe('main_denied');
  for (const to of ['main', 'hidden']) expect(await refusal(gateway, 'handoff', { to })).toBe('main_denied');
  expect(await refusal(gateway, 'launch', { package: APPS.form, take: true })).toBe('main_denied');
  expect(await owner.front()).toBe(APPS.form);
  await gateway.ok('launch', { package: APPS.sketch });
  await owner.noticedNothing();
});

test('`locked` stops all work while the phone is locked', async () => {
  await gateway.ok('launch', { package: APPS.form });
  await set('deny', 'locked');
  await set('allow', 'privileged');
  await gateway.screen();
  await phone.sim('lock');
  await expectShut('locked_denied');
  const others = { launch: { package: APPS.sketch }, key: { key: 'HOME' }, handoff: {}, shell: { command: 'true' } };
  for (const [route, body] of Object.entries(others)) expect(await refusal(gateway, route, body)).toBe('locked_denied');
  await phone.sim('unlock');
  expect(await gateway.screen()).toContain('Submit');
});

describe('a denied app', () => {
  test('cannot be launched by any name, and the limit outlives the gateway', async () => {
    await set('deny', 'app', 'Form');
    await gateway.kill('SIGTERM');
    await gateway.revive();
    const ways = [
      { package: APPS.form },
      { package: 'form', take: true },
      { package: `${APPS.form}/.Menu` },
      { url: 'offstage-sample://form/item/7' },
      { package: APPS.form, display: 'main' },
    ];
    for (const way of ways) expect(await refusal(gateway, 'launch', way)).toBe('app_denied');
    const { tool } = await gateway.mcp('http');
    expect((await tool('batch', { steps: [{ action: 'launch', package: 'Form' }] })).text).toContain(
      `vd allow app ${APPS.form}`,
    );
    expect((await phone.record()).runningApps).not.toContain(APPS.form);
  });

  test('is shut when it was there first, and a launch is the way out', async () => {
    await gateway.ok('launch', { package: APPS.form });
    await gateway.screenshot();
    await set('deny', 'app', APPS.form);
    await expectShut('app_denied');
    expect(await refusal(gateway, 'handoff', { to: 'main' })).toBe('app_denied');
    expect((await gateway.ok('launch', { package: APPS.sketch, observe: true })).screen).not.toContain('Submit');
    expect(await refusal(gateway, 'key', { key: 'RECENTS' })).toBe('no_app');
  });

  test('is shut when another app opens it, in the middle of a batch', async () => {
    await set('deny', 'app', APPS.form);
    await gateway.ok('launch', { package: APPS.awkward });
    const steps = [
      { action: 'click', target: byId('open_form'), observe: 'full' },
      { action: 'click', ...TAP },
    ];
    const reply = await gateway.call('batch', { steps });
    expect(reply).toMatchObject({ completed: 1, error: { code: 'app_denied' } });
    expect(JSON.stringify(reply)).not.toContain('Submit');
    await expectShut('app_denied');
  });

  test('is shut when the owner has it on the main screen, and stays out of the report of `vd doctor`', async () => {
    await set('deny', 'app', APPS.form);
    await owner.opens(APPS.form);
    await expectShut('app_denied', 'main');
    expect(await refusal(gateway, 'handoff')).toBe('app_denied');
    const report = await gateway.vd('doctor', '--json');
    expect(JSON.parse(report).checks).toContainEqual(expect.objectContaining({ code: 'app_denied' }));
    expect(report).not.toContain(APPS.form);
  });
});

describe('`reveal`', () => {
  const LIST = 'enabled_accessibility_services';
  const settings = async () => (await phone.record()).secureSettings;
  const open = (activity: string) => gateway.ok('launch', { package: APPS.awkward, activity });

  test.each([
    ['no service', `settings delete secure ${LIST}; settings delete secure accessibility_enabled`],
    [
      "the owner's screen reader",
      `settings put secure ${LIST} a.b/.Reader; settings put secure accessibility_enabled 1`,
    ],
  ])('shows a hidden tree, and restores the settings exactly with %s on', async (_name, setUp) => {
    await phone.shell(setUp);
    const before = await settings();
    await open('.Shy');
    expect(await gateway.screen()).not.toContain('Now you see me');
    await set('allow', 'reveal');
    expect(await gateway.screen()).toContain('Now you see me');
    expect(await settings()).toEqual(before);
  });

  test('restores them after the daemon is killed during a read of the main screen', async () => {
    const before = await settings();
    await gateway.ok('launch', { display: 'main', package: APPS.awkward, activity: '.NoTree' });
    await set('allow', 'reveal');
    const [daemon] = await owner.daemons();
    const reading = gateway.call('wait_for', { display: 'main', text: 'never there', timeout_ms: 120_000 });
    // One command, so that the kill falls within the read that was seen.
    const killIfOn = `settings get secure ${LIST} | grep SelectToSpeak && kill -9 ${daemon}`;
    await until('the daemon is killed with the service on', async () => (await phone.shell(killIfOn)).code === 0);
    expect((await reading).success).toBe(false);
    await until('the settings are back', async () => (await settings())[LIST] === before[LIST]);
    expect(await settings()).toEqual(before);
  });
});

describe('`vd doctor`', () => {
  test('tries everything, leaves no trace, and reports no personal data', async () => {
    await phone.sim('clipboard', 'the secret');
    await owner.opens(APPS.sketch);
    await phone.sim('forget');
    const json = await gateway.vd('doctor', '--json');
    const { checks } = JSON.parse(json);
    const optional = /^(companion app|hook:)/;
    expect(checks.filter(({ name, result }: Json) => result !== 'works' && !optional.test(name))).toEqual([]);
    expect(checks.map(({ name }: Json) => name)).toEqual(
      expect.arrayContaining(['hidden display', 'launch', 'screenshot', 'screen text', 'touch', 'mute', 'moving apps']),
    );
    const serialno = (await phone.shell('getprop ro.serialno')).stdout.trim();
    for (const secret of ['secret', 'sample', phone.serial, serialno, gateway.token(), gateway.home]) {
      expect(json).not.toContain(secret);
    }
    const { appOps, releasedDisplays, clipboard } = await phone.record();
    expect([appOps, clipboard, await owner.hiddenDisplays()]).toEqual([[], 'the secret', []]);
    const tried = releasedDisplays.flatMap(({ input }: Json) => input.map(({ type }: Json) => type));
    expect(new Set(tried)).toEqual(new Set(['touch', 'key']));
    await owner.noticedNothing();
  });

  test('leaves Settings to an owner who has it open, and says so', async () => {
    await phone.shell('monkey -p com.android.settings 1');
    expect(await gateway.vd('doctor')).toMatch(/^skipped +launch \(app_in_use\): .*Leave it on the phone/m);
    expect(await owner.front()).toBe('com.android.settings');
  });
});
