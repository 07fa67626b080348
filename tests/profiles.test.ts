import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { byId, type Desk, LAUNCHER, refusal, shows, startDesk } from './support/desk.ts';
import { APPS, type Json } from './support/gateway.ts';
import { until } from './support/phone.ts';

const holds = (...held: string[]): Json =>
  Object.fromEntries(
    ['silent', 'keeps_activities', 'keyboard_hidden', 'works_locked', 'works_screen_off'].map((name) => [
      name,
      held.includes(name),
    ]),
  );
const TRUSTED = ['keeps_activities', 'keyboard_hidden', 'works_locked'];
const EVERYTHING = holds(...TRUSTED, 'works_screen_off', 'silent');

/** The table in docs/compatibility.md. */
const ROWS = {
  'android-11': holds(),
  'android-13': holds(...TRUSTED, 'works_screen_off'),
  'android-14': EVERYTHING,
  'android-15': EVERYTHING,
  'android-16': EVERYTHING,
  'android-17': holds(...TRUSTED, 'silent'),
  'no-trusted-display': holds(),
  'injection-blocked': EVERYTHING,
};

describe.each(Object.entries(ROWS))('%s', (profile, row) => {
  let desk: Desk;
  const only = (name: string) => (profile === name ? test : () => {});
  const doctor = async () => {
    const { exitCode, stdout } = await desk.gateway.run(['doctor', '--json']);
    const checks = JSON.parse(stdout).checks as Json[];
    return { exitCode, checks: Object.fromEntries(checks.map((check) => [check.name, check])) };
  };

  beforeAll(async () => {
    desk = await startDesk({ profile });
  });
  afterAll(() => desk?.stop());

  test('`status` says what holds before any display is started', async () => {
    expect(await desk.gateway.ok('status')).toMatchObject({ status: 'stopped', holds: row });
    expect(await desk.owner.hiddenDisplays()).toEqual([]);
    await desk.owner.noticedNothing();
  });

  only('no-trusted-display')('bug 1, a trusted display is refused: it steps down and says what was lost', async () => {
    const { exitCode, checks } = await doctor();
    expect(exitCode).toBe(0);
    expect(checks['hidden display']).toMatchObject({ result: 'limited', code: 'disturb_denied' });
    expect(checks['keeps activities']).toMatchObject({ result: 'limited', fix: expect.stringContaining('trusted') });
    expect(await desk.gateway.vd('status')).toContain('silent: no, keeps activities: no');
  });

  only('injection-blocked')("input is refused until the vendor's setting is on, which the doctor names", async () => {
    const { exitCode, checks } = await doctor();
    expect([exitCode, checks.screenshot.result]).toEqual([1, 'works']);
    expect(checks.touch).toMatchObject({ result: 'fails', fix: expect.stringContaining('(Security settings)') });
    await desk.gateway.ok('launch', { package: APPS.sketch });
    expect((await desk.gateway.call('click', { x: 5, y: 5 })).error).toEqual({
      code: 'injection_blocked',
      hint: checks.touch.fix,
    });
    await desk.gateway.ok('stop');
    await desk.phone.sim('injection', 'on');
  });

  if (!row.silent) {
    test('a hidden display needs `vd allow disturb`', async () => {
      const { error } = await desk.gateway.call('launch', { package: APPS.form });
      expect(error).toEqual({ code: 'disturb_denied', hint: expect.stringContaining('vd allow disturb') });
      await desk.owner.noticedNothing();
      await desk.gateway.vd('allow', 'disturb');
    });
  }

  test('the main job runs, and disturbs the owner exactly as far as `status` said', async () => {
    const { gateway, owner, phone } = desk;
    const { display_id } = await gateway.ok('launch', { package: APPS.form });
    await gateway.ok('click', { target: byId('name') });
    await gateway.ok('type', { target: byId('name'), text: 'Ada 张三' });
    await gateway.ok('click', { target: byId('submit'), expect: shows('name=Ada 张三') });
    expect((await gateway.screenshot({ scale: 0.25 })).bitmap).toMatchObject({ width: 270, height: 600 });
    expect(await owner.muted()).toEqual([APPS.form]);
    await gateway.ok('click', { target: byId('more'), expect: shows('Second screen') });

    const { displays, topFocusChanges, keyboardShows } = await phone.record();
    expect(
      {
        silent: topFocusChanges.length === 0,
        keeps_activities: displays[0].taskHistory.length === 0,
        keyboard_hidden: keyboardShows.every(({ display }: Json) => display !== 0),
      },
      JSON.stringify({ topFocusChanges, keyboardShows }),
    ).toEqual({ silent: row.silent, keeps_activities: row.keeps_activities, keyboard_hidden: row.keyboard_hidden });
    expect([displays[0].input, await owner.appsOn(0)]).toEqual([[], [LAUNCHER]]);
    expect(await gateway.ok('status')).toMatchObject({ display_id, holds: row });
  });

  only('android-11')('bug 4, the next activity opens on the main screen: it is moved back and reported', async () => {
    const { notice } = await desk.gateway.ok('click', { target: byId('second'), expect: shows('This is the second') });
    expect(notice).toContain('.Second opened on the main screen, and was brought back');
    expect(await desk.owner.front()).toBe(LAUNCHER);
    await desk.gateway.ok('key', { key: 'BACK', expect: shows('Count: 0') });
  });

  only('android-16')('bug 8, a listener has methods that the daemon never saw: events still arrive', async () => {
    await desk.gateway.ok('launch', { package: APPS.sketch });
    await desk.owner.opens(APPS.sketch);
    // Only an event can tell the gateway of this, since no call is made.
    await until('its sound is back', async () => !(await desk.owner.muted()).includes(APPS.sketch));
    expect(desk.gateway.log()).not.toContain('AbstractMethodError');
    await desk.phone.shell(`am force-stop ${APPS.sketch}`);
  });

  only('android-17')('bug 3, the display shares the main power group: it is kept awake only by calls', async () => {
    const { gateway, phone, owner } = desk;
    expect(await owner.hiddenDisplays()).toMatchObject([{ group: 0 }]);
    const nudges = async () => (await phone.record()).power.groups[0].userActivityCalls;
    const before = await nudges();
    await until('a call keeps it awake', async () => (await gateway.screen()) && (await nudges()) > before);
    // Longer than an own group's heartbeat, which here would keep the owner's screen on for ever.
    await phone.shell('settings put system screen_off_timeout 4500');
    await until('the phone sleeps', async () => !(await gateway.ok('status')).awake);
    await phone.shell('settings put system screen_off_timeout 1800000; sim unlock');
    await gateway.ok('wait_for', { text: 'Count: 0', timeout_ms: 60_000 });
  });

  test('it works locked, and with the screen off, exactly if `status` said so', async () => {
    const { gateway, phone } = desk;
    const tap = async () => (await gateway.call('click', { target: byId('counter') })).error?.code;
    await phone.shell('sim locked-timeout 600000; sim lock');
    expect(await tap()).toBe(row.works_locked ? undefined : 'phone_locked');
    await phone.sim('screen', 'off');
    expect(await tap()).toBe(row.works_screen_off ? undefined : 'display_asleep');
    expect(await gateway.ok('status')).toMatchObject({ locked: true, awake: row.works_screen_off });
    if (!row.works_screen_off) expect(await refusal(gateway, 'screenshot')).toBe('display_asleep');
    await phone.sim('unlock');
    const taps = Number(row.works_locked) + Number(row.works_screen_off);
    await gateway.ok('wait_for', { text: `Count: ${taps}` });
  });

  test('a hand-off keeps the state, and a stop leaves nothing behind', async () => {
    const { gateway, owner, phone } = desk;
    await gateway.ok('launch', { package: APPS.sketch });
    await gateway.ok('click', { target: byId('pad'), expect: shows('Strokes: 1') });
    await gateway.ok('handoff', { to: 'main' });
    expect(await gateway.screen()).toContain('Strokes: 1');
    await gateway.screenshot({ scale: 0.1 });
    await gateway.ok('handoff');
    await gateway.ok('stop');
    expect([await owner.appsOn(0), (await phone.record()).appOps]).toEqual([[LAUNCHER, APPS.sketch], []]);
  });
});
