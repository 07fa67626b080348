import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { byId, type Desk, LAUNCHER, type Owner, refusal, startDesk, tapOnIcon } from './support/desk.ts';
import { stopAdbd } from './support/faults/faults.ts';
import { APPS, type Gateway, type Json } from './support/gateway.ts';
import { type Phone, startAdbServer, until } from './support/phone.ts';

let desk: Desk;
let gateway: Gateway;
let owner: Owner;
let phone: Phone;

beforeAll(async () => {
  desk = await startDesk();
  ({ gateway, owner, phone } = desk);
});
beforeEach(() => desk.reset());
afterAll(() => desk?.stop());

const launch = (app: string, more = {}) => gateway.ok('launch', { package: app, ...more });
const appOps = async () => (await phone.record()).appOps;
const mutedAre = (...apps: string[]) =>
  until(`exactly [${apps}] are muted`, async () => String(await owner.muted()) === String(apps.sort()));

describe('the owner notices nothing', () => {
  test('while an agent taps, types and plays sound', async () => {
    await owner.opens(APPS.sketch);
    await phone.sim('forget');
    expect((await launch(APPS.awkward, { activity: '.Noisy' })).notice).toBeUndefined();
    expect(await gateway.screen()).toContain('Audio focus: denied');
    await launch(APPS.form);
    await gateway.ok('click', { target: byId('name') });
    await gateway.ok('type', { text: 'Ada' });
    await gateway.ok('key', { key: 'TAB' });
    await gateway.ok('stop');
    const { audio, uiAutomations } = await phone.record();
    expect(audio.map(({ kind }: Json) => kind)).toEqual(['focus', 'play']);
    expect(uiAutomations.map(({ suppressesServices }: Json) => suppressesServices)).toEqual([false]);
    await owner.noticedNothing();
    expect((await owner.display(0)).focusedApp).toBe(APPS.sketch);
    expect(await owner.appsOn(0)).toEqual([APPS.sketch, LAUNCHER]);
    expect(await appOps()).toEqual([]);
  });

  test('of HOME and RECENTS, which are emulated and keep the apps as they were', async () => {
    await launch(APPS.form);
    await gateway.ok('type', { target: byId('name'), text: 'kept' });
    const { display_id } = await launch(APPS.sketch);
    expect((await gateway.ok('key', { key: 'RECENTS', observe: 'full' })).screen).toContain('kept');
    await gateway.ok('key', { key: 3 });
    expect(await owner.appsOn(display_id)).toEqual([]);
    expect((await gateway.ok('dump_ui')).data).toContain('no_windows=1');
    expect(await owner.muted()).toEqual([APPS.form, APPS.sketch]);
    expect((await gateway.ok('key', { key: 'APP_SWITCH', observe: 'full' })).screen).toContain('kept');
    expect((await launch(APPS.sketch, { observe: 'full' })).screen).toContain('Strokes');
    for (const key of ['POWER', 'VOLUME_UP', 'ALT+TAB'])
      expect(await refusal(gateway, 'key', { key })).toBe('key_refused');
    await gateway.ok('key', { key: 'HOME' });
    await gateway.ok('stop');
    expect(await owner.hiddenDisplays()).toEqual([]);
    await owner.noticedNothing();
  });
});

test('the end of UiAutomation leaves the rotation lock as it is, not as it was', async () => {
  await launch(APPS.sketch);
  await owner.opens(APPS.form);
  await gateway.ok('rotate', { display: 'main', orientation: 'landscape' });
  await gateway.ok('stop');
  const { uiAutomation, displays } = await phone.record();
  expect([uiAutomation, displays[0].rotationFrozen]).toEqual([null, true]);
  await gateway.ok('rotate', { display: 'main', orientation: 'auto' });
});

describe('muting', () => {
  test('follows a hand-off both ways', async () => {
    await launch(APPS.awkward);
    await gateway.ok('handoff', { to: 'main' });
    expect(await appOps()).toEqual([]);
    expect((await gateway.ok('click', { target: byId('noisy'), observe: 'full' })).screen).toContain('granted');
    await phone.sim('play', APPS.awkward, 'on');
    await gateway.ok('handoff');
    await phone.sim('play', APPS.awkward, 'off');
    expect(await owner.muted()).toEqual([APPS.awkward]);
    await gateway.screen();
  });

  test("covers an app that another opened, and leaves the owner's own choice as it was", async () => {
    await phone.shell(`appops set ${APPS.form} TAKE_AUDIO_FOCUS deny; appops set ${APPS.awkward} PLAY_AUDIO ignore`);
    const before = await appOps();
    await launch(APPS.awkward);
    await gateway.ok('click', { target: byId('open_form') });
    await mutedAre(APPS.awkward, APPS.form);
    await gateway.ok('stop');
    expect(new Set(await appOps())).toEqual(new Set(before));
    await phone.shell(
      `appops set ${APPS.form} TAKE_AUDIO_FOCUS foreground; appops set ${APPS.awkward} PLAY_AUDIO allow`,
    );
    expect(await appOps()).toEqual([]);
  });

  test("never silences the owner's music", async () => {
    await phone.sim('play', APPS.feed, 'on');
    expect(await gateway.call('launch', { package: APPS.feed })).toMatchObject({
      message: expect.stringContaining('playing'),
      error: { code: 'app_in_use' },
    });
    await launch(APPS.feed, { take: true });
    expect(await owner.muted()).toEqual([]);
    // A pause between two songs.
    await phone.sim('play', APPS.feed, 'off');
    await launch(APPS.form);
    expect(await owner.muted()).toEqual([APPS.form]);
    await gateway.ok('stop');
    await launch(APPS.feed);
    expect(await owner.muted()).toEqual([APPS.feed]);
  });
});

describe("the owner's app", () => {
  test('is refused while they use it, unless the call takes it', async () => {
    await owner.opens(APPS.form);
    expect(await refusal(gateway, 'launch', { package: APPS.form })).toBe('app_in_use');
    expect(await refusal(gateway, 'launch', { url: 'offstage-sample://form/item/7' })).toBe('app_in_use');
    expect([await owner.front(), await owner.muted()]).toEqual([APPS.form, []]);
    const { display_id } = JSON.parse(await gateway.vd('launch', APPS.form, '--take', '--json'));
    expect([await owner.front(), await owner.appsOn(display_id)]).toEqual([LAUNCHER, [APPS.form]]);
  });

  test('is not in use while the screen is off', async () => {
    await owner.opens(APPS.form);
    await phone.sim('screen', 'off');
    await launch(APPS.form);
    expect(await owner.muted()).toEqual([APPS.form]);
  });

  test('goes straight back when a hidden app opens it', async () => {
    await owner.opens(APPS.form);
    await launch(APPS.awkward);
    const { notice, screen } = await gateway.ok('click', { target: byId('open_form'), observe: 'full' });
    expect(notice).toContain(`The owner is using ${APPS.form}`);
    expect(screen).toContain('Open Form');
    expect([await owner.front(), await owner.muted()]).toEqual([APPS.form, [APPS.awkward]]);
  });

  test('is theirs, with sound, once they open it', async () => {
    await launch(APPS.form);
    await owner.opens(APPS.form);
    await mutedAre();
    expect((await gateway.ok('dump_ui')).notice).toContain('has left the hidden display');
    await gateway.ok('stop');
    expect(await owner.front()).toBe(APPS.form);
  });
});

test('an activity that escapes to the main screen is brought back and reported', async () => {
  await owner.opens(APPS.sketch);
  const { display_id } = await launch(APPS.awkward);
  const { notice } = await gateway.ok('click', { target: byId('escape'), observe: true });
  expect(notice).toContain('.Escaped opened on the main screen, and was brought back');
  expect((await owner.display(display_id)).tasks[0].activities).toEqual([`${APPS.awkward}/.Escaped`]);
  await gateway.ok('stop');
  expect(await owner.appsOn(0)).toEqual([APPS.sketch, LAUNCHER]);
});

describe('a borrowed task with a half-written message', () => {
  const killDaemon = async () => phone.shell(`kill -9 ${(await owner.daemons()).join(' ')}`);
  const restored = () =>
    until('the phone is as it was', async () => {
      const [ops, displays, front] = [await appOps(), await owner.hiddenDisplays(), await owner.front()];
      return ops.length === 0 && displays.length === 0 && front === APPS.sketch;
    });

  beforeEach(async () => {
    await owner.opens(APPS.form);
    await gateway.ok('wait_for', { display: 'main', text: 'Submit', timeout_ms: 60_000 });
    await gateway.ok('type', { display: 'main', target: byId('message'), text: 'Dear Grace, I' });
    await owner.opens(APPS.sketch);
    expect((await launch(APPS.form, { observe: 'full' })).screen).toContain('Dear Grace, I');
    await launch(APPS.awkward);
    expect(await owner.muted()).toEqual([APPS.awkward, APPS.form]);
  });

  async function expectKept() {
    await owner.opens(APPS.form);
    await gateway.ok('wait_for', { display: 'main', text: 'Dear Grace, I', timeout_ms: 60_000 });
    expect((await phone.shell('ls /data/local/tmp')).stdout).not.toContain('undo');
  }

  test.each<[string, () => Promise<unknown>]>([
    ['`vd stop`', () => gateway.vd('stop')],
    ['a killed gateway', () => gateway.kill().then(gateway.revive)],
    ['a pulled cable', () => phone.unplug().then(phone.plug)],
  ])("goes back behind the owner's app after %s, and our own task is closed", async (_name, end) => {
    await end();
    await restored();
    expect(await owner.appsOn(0)).toEqual([APPS.sketch, APPS.form, LAUNCHER]);
    await expectKept();
  });

  test('survives a killed daemon, which is put right without a call', async () => {
    await killDaemon();
    await restored();
    expect(await refusal(gateway, 'click', { x: 500, y: 500 })).toBe('display_gone');
    expect((await owner.display(0)).input.filter(({ type }: Json) => type === 'touch')).toEqual([]);
    await expectKept();
  });

  const loseAdbd = () =>
    stopAdbd({
      gateway,
      unplug: phone.unplug,
      async killDaemon() {
        await killDaemon();
        expect([APPS.awkward, APPS.form]).toContain(await owner.front());
      },
    });

  test('survives a restart of adbd, as on a change of USB mode, which is put right without a call', async () => {
    await loseAdbd();
    await phone.plug();
    await restored();
    await expectKept();
  });

  test('gets its sound back when adbd returns much later, and what is in front by then stays there', async () => {
    await loseAdbd();
    await sleep(10_000);
    await phone.plug();
    await mutedAre();
    await gateway.ok('apps');
    expect(await owner.front()).toBe(APPS.awkward);
  });

  test('survives the death of both, and the next command gives the sound back', async () => {
    // Stopped first, so that it neither notices the daemon's death nor tells the daemon of its own.
    process.kill(gateway.pid(), 'SIGSTOP');
    await killDaemon();
    await gateway.kill();
    expect(await owner.muted()).toEqual([APPS.awkward, APPS.form]);
    await phone.shell('echo "{" > /data/local/tmp/offstage-undo-1.json');
    await gateway.revive();
    await gateway.vd('status');
    expect(await appOps()).toEqual([]);
    await expectKept();
  });

  test('stays in front if the owner opened it while the cable was out', async () => {
    await phone.unplug();
    const hands = await startAdbServer();
    const shell = async (command: string) => (await hands.run(['shell', command])).stdout;
    try {
      await hands.run(['connect', phone.serial]);
      await until(
        'the daemon has ended',
        async () => JSON.parse(await shell('sim record')).processes.live.length === 0,
      );
      await shell(tapOnIcon(APPS.form));
    } finally {
      await hands.stop();
    }
    await phone.plug();
    await until('a new daemon runs', async () => (await gateway.call('status')).success);
    await gateway.ok('apps');
    expect(await owner.front()).toBe(APPS.form);
  });
});
