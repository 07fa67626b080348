import { createHash, createHmac, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { Jimp } from 'jimp';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { buildApk } from '../tools/build/apk.ts';
import { COMPANION_HOME } from '../tools/build/companion.ts';
import { sign } from '../tools/build/signing.ts';
import { cacheDir, distDir, root } from '../tools/setup/paths.ts';
import { APPS, type Gateway, type Json, startGateway } from './support/gateway.ts';
import { COMPANION, ownerOf } from './support/owner.ts';
import { type Phone, startPhone, until } from './support/phone.ts';

const ASKING = 'The agent has a question';
const NEEDED = 'The agent needs you to take over';
const WORKING = 'Working out of sight';
const CAPSULE = 'Send to background';
const TEA = { question: 'Which tea?', options: [{ label: 'Green', description: 'Light' }, { label: 'Black' }] };
const OTHER_KEY = { keystore: join(cacheDir, 'keys/samples.p12'), version: { code: 1, name: '1.0' } };

let phone: Phone;
let gateway: Gateway;
let owner: ReturnType<typeof ownerOf>;

const codeOf = async (route: string, body?: unknown) => (await gateway.call(route, body)).error?.code;
const openMenu = () => gateway.ok('launch', { package: APPS.form, activity: '.Menu' });
const finding = async (name: string) =>
  (await gateway.vd('companion')).split('\n').find((line) => line.slice(8).startsWith(name));
const displayOf = async (app: string) =>
  (await phone.record()).displays.find(({ tasks }) => tasks.some((task) => task.package === app))?.id;

beforeAll(async () => {
  const folders: [string] = [join(root, 'tests/fixtures/neighbour')];
  phone = await startPhone({ apks: [await buildApk({ name: 'neighbour', folders, ...OTHER_KEY })] });
  gateway = await startGateway(phone.adb);
  owner = ownerOf(phone);
});

afterEach(async () => {
  await gateway.vd('resume');
  await gateway.ok('mode', { mode: 'idle' });
  await gateway.call('stop');
  await phone.shell(`am force-stop ${APPS.form}; input keyevent HOME`);
  expect((await phone.record()).crashes ?? []).toEqual([]);
});

afterAll(async () => {
  await gateway?.stop();
  await phone?.stop();
});

test('every string has its Chinese', () => {
  const names = (folder: string) =>
    readFileSync(join(COMPANION_HOME, 'res', folder, 'strings.xml'), 'utf8').match(/name="\w+"/g);
  expect(names('values-zh')).toEqual(names('values'));
});

describe('before it is installed', () => {
  test('nothing needs it, and what does says so', async () => {
    await openMenu();
    expect(await gateway.ok('notify', { title: 'Done', is_completed: true })).toMatchObject({ shown: false });
    expect(await codeOf('takeover', { reason: 'Pay' })).toBe('no_companion');
    expect(await finding('companion app')).toMatch(/^skipped.*vd companion install/);
  });

  test('an open question keeps its display from being released as idle', async () => {
    const hasty = await startGateway(phone.adb, { VD_IDLE_SECONDS: '0.2' });
    try {
      const asked = hasty.call('question', { request_id: 'held', questions: [TEA] });
      await until('the question is open', async () => (await hasty.ok('questions')).open.length > 0);
      await hasty.ok('start');
      await hasty.ok('start', { display: 'other' });
      await until('the other is released', async () => (await hasty.ok('status', { display: 'other' })).display_id < 0);
      expect((await hasty.ok('status')).status).toBe('running');
      await hasty.ok('question/cancel', { request_id: 'held' });
      await asked;
    } finally {
      await hasty.stop();
    }
  });

  test('an app with our name and another key is never started', async () => {
    const twin = join(gateway.folder, 'twin.apk');
    await sign(OTHER_KEY.keystore, join(distDir, 'companion.apk'), twin);
    await phone.run(['install', twin]);
    expect(await codeOf('notify', { title: 'Hello' })).toBe('companion_foreign');
    expect((await gateway.run(['companion', 'install'])).stderr).toContain('signed with another key');
    expect((await phone.record()).runningApps).not.toContain(COMPANION);
    await gateway.vd('companion', 'uninstall');
  });
});

describe('once installed', () => {
  beforeAll(() => gateway.vd('companion', 'install'));

  test('it has its permissions, and can be updated', async () => {
    expect(await gateway.vd('companion', 'install')).toContain('ready');
    expect((await gateway.vd('companion')).match(/^works +companion/gm)).toHaveLength(3);
    expect(await finding('hook: keyboard')).toMatch(/^skipped.*not_loaded/);
  });

  test('no other app can start its components', async () => {
    const manifest = readFileSync(join(COMPANION_HOME, 'AndroidManifest.xml'), 'utf8');
    const names = Array.from(manifest.matchAll(/<(?:service|activity|receiver) android:name="(.+?)"/g), ([, n]) => n);
    const guarded = names.filter((name) => name !== '.HomeActivity');
    await phone.shell(`am start -n dev.offstage.neighbour/.Neighbour --es components ${guarded.join()}`);
    await owner.sees(`Tried${' refused'.repeat(5)}`);
  });

  test('it does not open on a hidden display', async () => {
    const { display_id } = await gateway.ok('start');
    await phone.sim('forget');
    await phone.shell(`am start --display ${display_id} -n ${COMPANION}/.HomeActivity`);
    await until('it has come and gone', async () => {
      const { tasks, taskHistory } = (await phone.record()).displays.find(({ id }) => id === display_id);
      return JSON.stringify(taskHistory).includes(COMPANION) && tasks.length === 0;
    });
  });

  test('a question wakes the killed app, and taps on the card answer it and the next', async () => {
    await phone.shell(`am force-stop ${COMPANION}`);
    const extras = { question: 'With?', multi_select: true, options: [{ label: 'Milk' }, { label: '<b>糖</b>' }] };
    const first = gateway.ok('question', { request_id: 'first', questions: [TEA, extras] });
    expect(await owner.notified(ASKING)).toMatchObject({ text: 'Which tea?', importance: 4 });
    const second = gateway.vd('ask', 'For whom?');
    await owner.tapNotification(ASKING);
    await owner.sees(`${ASKING} · 1 more waiting`);
    await owner.tap('Green');
    await owner.tap('Black');
    expect((await owner.sees('Send')).enabled).toBe(false);
    for (const words of ['Milk', '<b>糖</b>', 'Send']) await owner.tap(words);
    expect((await first).answers).toEqual([
      { id: 'q_0', selected: ['Black'] },
      { id: 'q_1', selected: ['Milk', '<b>糖</b>'] },
    ]);
    await owner.tap('Type an answer');
    await phone.shell('input text Ada');
    await owner.sees('Ada');
    await owner.tap('Send');
    expect(await second).toBe('Ada');
    await until('no notification is left', async () => (await owner.notifications()).length === 0);
  });

  test('an agent on the main screen cannot use the card, which closes when the answer comes from elsewhere', async () => {
    await gateway.ok('mode', { mode: 'foreground' });
    const asked = gateway.ok('question', { request_id: 'tea', questions: [TEA] });
    const { x, y } = await owner.sees('Green');
    expect([await codeOf('click', { x, y }), await codeOf('dump_ui')]).toEqual(['owner_only', 'owner_only']);
    expect(await codeOf('launch', { package: COMPANION })).toBe('owner_only');
    await gateway.ok('answer', { request_id: 'tea', answers: [{ id: 'q_0', selected: ['Green'] }] });
    await asked;
    await owner.seesNo('Green');
  });

  test("the glow is on the owner's screen only, takes no touch, and the capsule hands off", async () => {
    await gateway.ok('launch', { package: APPS.form, activity: '.Menu', display: 'main' });
    const bare = await gateway.screenshot({ display: 'main' });
    await gateway.ok('mode', { mode: 'foreground' });
    const capsule = await owner.sees(CAPSULE);
    const differs = (image: Json) =>
      [
        [2, 1200],
        [capsule.x, capsule.y - 40],
      ].map(([x = 0, y = 0]) => image.getPixelColor(x, y) !== bare.getPixelColor(x, y));
    await until('both are drawn', async () => differs(await Jimp.fromBuffer(await owner.screen())).every(Boolean));
    expect(differs(await gateway.screenshot())).toEqual([false, false]);
    await owner.sees(CAPSULE);
    expect(await gateway.screen()).not.toContain(CAPSULE);
    await gateway.ok('click', { x: capsule.x, y: capsule.y });
    await gateway.ok('click', { target: 'Count: 0', expect: { appears: 'Count: 1' } });
    expect((await gateway.call('status')).mode).toBe('foreground');

    // The card lies over the agent's app, and stays with the owner.
    const skipped = codeOf('question', { request_id: 'over', questions: [TEA] });
    await owner.sees('Green');
    await owner.tap(CAPSULE);
    await owner.notified(WORKING);
    await owner.seesNo(CAPSULE);
    const { data, notice } = await gateway.ok('dump_ui');
    expect([data, notice]).toEqual([expect.stringContaining('Count: 1'), expect.stringContaining('handed off')]);
    expect(await displayOf(APPS.form)).toBeGreaterThan(0);
    await owner.tap('Skip');
    expect(await skipped).toBe('question_cancelled');
  });

  test('Stop refuses input, across a restart of the gateway, until the owner resumes', async () => {
    await openMenu();
    expect(await owner.notified(WORKING)).toMatchObject({ ongoing: true });
    const holding = gateway.call('click', { target: 'Do nothing', duration_ms: 60_000 });
    await until('a finger is down', async () => (await phone.record()).displays.some((d) => d.fingersDown > 0));
    await owner.pressAction('Stop');
    expect((await holding).success).toBe(false);
    await owner.notified('Stopped');
    expect(await codeOf('click', { target: 'Count: 0' })).toBe('owner_stopped');
    expect((await gateway.run(['shell', 'input keyevent HOME'])).stderr).toContain('owner_stopped');
    expect(await gateway.screen()).toContain('Count: 0');

    await gateway.kill('SIGTERM');
    await until('the notification goes with the gateway', async () => !(await owner.notification('Stopped')));
    await gateway.revive();
    expect(await codeOf('launch', { package: APPS.form })).toBe('owner_stopped');
    await phone.shell(`am start -n ${COMPANION}/.HomeActivity`);
    await owner.tap('Resume');
    await owner.seesNo('Resume');
    await openMenu();
  });

  test('a take-over goes to the main screen, out of reach, and comes back', async () => {
    await openMenu();
    const hidden = await displayOf(APPS.form);
    const declined = codeOf('takeover', { reason: 'Sign in' });
    await owner.pressAction('Decline');
    expect(await declined).toBe('takeover_declined');
    await until('the request is gone', async () => !(await owner.notification(NEEDED)));

    const taking = gateway.ok('takeover', { reason: 'Pay for the tea' });
    expect((await owner.notified(NEEDED)).text).toBe('Pay for the tea');
    expect(await displayOf(APPS.form)).toBe(hidden);
    await owner.tapNotification(NEEDED);
    await owner.tap('Count: 0');
    await owner.sees('Count: 1');
    const attempts = [
      codeOf('dump_ui'),
      codeOf('dump_ui', { display: 'main' }),
      codeOf('click', { display: 'main', x: 500, y: 500 }),
      codeOf('handoff'),
      codeOf('launch', { display: 'thief', package: APPS.form, take: true }),
      gateway.post('screenshot', { display: 'main' }).then(({ headers }) => headers.get('x-error-code')),
    ];
    expect(await Promise.all(attempts)).toEqual(attempts.map(() => 'taken_over'));
    await gateway.ok('stop', { display: 'thief' });

    await phone.sim('kill', COMPANION);
    await owner.tap('Done, hand back');
    await taking;
    expect(await displayOf(APPS.form)).toBe(hidden);
    expect(await gateway.screen()).toContain('Count: 1');
  });

  test('the owner keeps a task that was taken over when the caller leaves', async () => {
    await openMenu();
    const caller = new AbortController();
    const taking = gateway.post('takeover', { reason: 'Pay' }, { signal: caller.signal }).catch(() => 'left');
    await owner.tapNotification(NEEDED);
    await owner.sees('Count: 0');
    caller.abort();
    expect(await taking).toBe('left');
    expect(await codeOf('dump_ui', { display: 'main' })).toBe('taken_over');
    await owner.pressAction('Done');
    await until('the task is back', async () => (await displayOf(APPS.form)) > 0);
  });

  test.each([
    ['SIGKILL', () => owner.tap('Done, hand back')],
    ['SIGTERM', () => gateway.vd('resume')],
  ] as const)('a take-over outlasts a gateway that ends by %s, and its end does too', async (signal, handBack) => {
    await openMenu();
    const taking = gateway.post('takeover', { reason: 'Pay' }).catch(() => 'cut');
    await owner.tapNotification(NEEDED);
    await owner.sees('Count: 0');
    await gateway.kill(signal);
    await taking;
    await owner.seesNo('Done, hand back');
    await gateway.revive();

    expect(await codeOf('dump_ui', { display: 'main' })).toBe('taken_over');
    expect(await codeOf('launch', { display: 'thief', package: APPS.form, take: true })).toBe('taken_over');
    expect((await gateway.run(['shell', 'true'])).stderr).toContain('taken_over');
    await gateway.ok('start', { display: 'thief' });
    expect(await codeOf('takeover', { display: 'thief', reason: 'Mine' })).toBe('takeover_open');
    expect(await displayOf(APPS.form)).toBe(0);

    await handBack();
    await until('agents may look', async () => (await gateway.call('dump_ui', { display: 'main' })).success);
    await gateway.kill('SIGTERM');
    await gateway.revive();
    expect(await gateway.screen({ display: 'main' })).toContain('Count: 0');
  });

  test.each(['stopped', 'taken'])('no call gets by while the file `%s` cannot be read', async (name) => {
    const file = join(gateway.home, name);
    await gateway.kill('SIGTERM');
    rmSync(file, { force: true });
    mkdirSync(file);
    await gateway.revive();
    const codes = [await codeOf('start'), await codeOf('start'), (await gateway.run(['shell', 'true'])).exitCode];
    rmSync(file, { recursive: true });
    expect(codes).toEqual(['bad_state', 'bad_state', 1]);
    await openMenu();
  });

  test('a process that the owner starts gets the Binder, and a frozen one is thawed', async () => {
    await phone.shell(`am force-stop ${COMPANION}; am start -n ${COMPANION}/.HomeActivity`);
    await owner.sees('No agent is working.');
    expect(await gateway.vd('doctor')).toMatch(/^limited main screen \(owner_only\).*^works +companion app/ms);
    await phone.shell('input keyevent HOME');
    await phone.sim('freeze', COMPANION);
    await gateway.vd('notify', 'Thawed', 'and well');
    expect(await owner.notification('Thawed')).toMatchObject({ text: 'and well', channel: 'done' });
  });

  describe('its WebViews', () => {
    const HARNESS = 'http://127.0.0.1:3080';
    const secret = randomBytes(32).toString('base64url');
    const calls = async (name: string): Promise<string[][]> =>
      ((await phone.record()).webviews ?? []).filter(({ call }) => call === name).map(({ args }) => args);
    const next = async (name: string, count = 1) =>
      until(`the app calls ${name}`, async () => (await calls(name))[count - 1]);

    async function openBanner(title: string, session_id: string) {
      await gateway.ok('notify', { title, session_id, is_completed: true });
      await phone.sim('forget');
      await owner.tapNotification(title);
    }

    /** DeepSeek Harness's check of a cookie, as its source has it. */
    function accepts(header: string, key: string, authority: string): boolean {
      const [name, value = ''] = header.split(';')[0]?.split('=') ?? [];
      const [version, body = '', mac] = value.split('.');
      const claims = JSON.parse(Buffer.from(body, 'base64url').toString());
      return (
        name === `dsh-auth-${createHash('sha256').update(authority).digest('base64url')}` &&
        mac === createHmac('sha256', Buffer.from(key, 'base64url')).update(body).digest('base64url') &&
        [version, claims.version, claims.authority].join() === `v1,1,${authority}` &&
        claims.issuedAt <= Date.now() &&
        Date.now() < claims.expiresAt &&
        claims.expiresAt - claims.issuedAt <= 30 * 86_400_000
      );
    }

    test('a banner opens its conversation, signed in, and the next switches without a reload', async () => {
      expect(await gateway.call('auth/secret', { secret })).toEqual({ success: true });
      await gateway.ok('notify', { title: 'Ordering', session_id: 'one', total: 4, completed: 1 });
      expect(await owner.notification('Ordering')).toMatchObject({ progress: 1, progressMax: 4, importance: 2 });
      await openBanner('Ordered', 'one');
      expect(await next('loadUrl')).toEqual([`${HARNESS}/?ov=1&session=one`]);
      expect(await owner.notification('Ordering')).toBeUndefined();
      const [url, cookie = ''] = await next('setCookie');
      expect([url, accepts(cookie, secret, '127.0.0.1:3080')]).toEqual([HARNESS, true]);
      expect(accepts(cookie, randomBytes(32).toString('base64url'), '127.0.0.1:3080')).toBe(false);
      expect(accepts(cookie, secret, '127.0.0.1:3081')).toBe(false);
      expect(JSON.stringify(await phone.record()) + gateway.log()).not.toContain(secret);

      const awkward = '"\');throw 1//\\\u2028</script>&会话';
      await openBanner('Paid', awkward);
      const [script = ''] = await next('evaluateJavascript');
      const seen: string[] = [];
      const localStorage = { setItem: (key: string, value: string) => seen.push(key, JSON.parse(value).sessionId) };
      runInNewContext(script, { localStorage, window: { DSH_SWITCH_SESSION: (id: string) => seen.push(id) } });
      expect(seen).toEqual(['dsh.sessions.current', awkward, awkward]);
      expect(await calls('loadUrl')).toEqual([]);
    });

    test('the console stays on its origin, and a done banner is skipped while it shows that conversation', async () => {
      await openBanner('Read', 'two');
      await next('evaluateJavascript');
      for (const url of [`${HARNESS}0/`, `${HARNESS}@example.com/`, 'https://example.com/', 'file:///data']) {
        expect(await phone.sim('webview', 'navigate', COMPANION, url), url).toBe('blocked');
      }
      expect(await phone.sim('webview', 'navigate', COMPANION, `${HARNESS}/?ov=1`)).toBe('loaded');
      const shown = async () => (await gateway.ok('notify', { session_id: 'three', is_completed: true })).shown;
      await phone.sim('webview', 'call', COMPANION, 'reportSession', 'three');
      await until('the banner is skipped', async () => !(await shown()));
      await phone.sim('webview', 'call', COMPANION, 'exit');
      await until('the banner shows again', shown);
    });

    test('a launch URL is loaded first, and only loopback is accepted', async () => {
      expect((await gateway.post('auth/secret', { secret, url: 'http://example.com:3080' })).status).toBe(400);
      await gateway.ok('auth/secret', { launch_url: 'http://localhost:4000/?token=once' });
      await openBanner('Launched', 'four');
      await next('loadUrl', 2);
      const loaded = ['http://localhost:4000/?token=once', 'http://localhost:4000/?ov=1&session=four'];
      expect([(await calls('loadUrl')).flat(), await calls('setCookie')]).toEqual([loaded, []]);
    });

    test('the ongoing notification opens the live console with a one-time code', async () => {
      await openMenu();
      await phone.sim('forget');
      await owner.tapNotification(WORKING);
      const [url = ''] = await next('loadUrl');
      expect(url).toMatch(`${gateway.origin}/#code=`);
      expect(url).not.toContain(gateway.token());
      expect((await phone.run(['reverse', '--list'])).stdout).toContain(`tcp:${gateway.port} tcp:${gateway.port}`);
    });
  });
});
