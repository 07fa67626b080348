import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { fakeSdk } from './support/android-sdk.ts';
import { startBrowser } from './support/browser.ts';
import { installDsh, startDsh } from './support/dsh.ts';
import { APPS, type Json, startGateway } from './support/gateway.ts';
import { ownerOf } from './support/owner.ts';
import { startPhone, until } from './support/phone.ts';

/** The plugin in DSH's own page. The gateway runs already, so the plugin has to find it. */
let phone, sdk, gateway, dsh, browser, page, problems, first;

beforeAll(async () => {
  [phone, browser] = await Promise.all([startPhone(), startBrowser()]);
  sdk = fakeSdk(phone.adb);
  gateway = await startGateway(phone.adb, sdk.env);
  dsh = await startDsh(gateway);
  first = await dsh.chat();
  ({ page, problems } = await browser.open(`${dsh.origin}/?session=${first.sessionId}`));
});
afterAll(async () => {
  await browser?.stop();
  await dsh?.stop();
  await gateway?.stop();
  sdk?.stop();
  await phone?.stop();
});

const panel = () => page.getByRole('complementary', { name: 'Android' }).first();
const picture = (display = 'main') => page.getByRole('img', { name: `Screen of ${display}` });
const card = (tool: string, text: string) => page.locator(`[data-tool=android_${tool}]`, { hasText: text });
const capsule = (text: string) => page.locator('.offstage-capsule', { hasText: text });
const frames = async () => Number(await picture().getAttribute('data-frames'));

async function openChat(options = {}) {
  const chat = await dsh.chat(options);
  await page.evaluate((id: string) => window.DSH_SWITCH_SESSION(id), chat.sessionId);
  await page.getByText(chat.prompt).last().waitFor();
  return chat;
}

describe('the panel', () => {
  test('android_boot opens it beside the conversation, live, and a click taps the phone', async () => {
    await capsule('Android').or(capsule('Offstage Simulator')).waitFor();
    await gateway.ok('launch', { package: APPS.form, activity: '.Menu', display: 'main' });
    const { tree } = await first.ok('android_ui_tree', { filter: 'Count: 0' });
    await first.ok('android_boot', { device: phone.serial });
    await until('a frame is drawn', frames);
    const [side, chat] = await Promise.all(
      [panel(), card('boot', 'Offstage Simulator')].map((one) => one.boundingBox()),
    );
    expect(side.x + side.width).toBe(1280);
    expect(chat.x + chat.width).toBeLessThan(side.x);
    expect(chat.height).toBeLessThan(30);

    const leaf = (node: Json): Json => (node.children[0] ? leaf(node.children[0]) : node);
    const [{ x, y, w, h }, size, before] = [leaf(tree[0]).bounds, await picture().boundingBox(), await frames()];
    await picture().click({
      position: { x: ((x + w / 2) / 1080) * size.width, y: ((y + h / 2) / 2400) * size.height },
    });
    await gateway.ok('wait_for', { text: 'Count: 1', display: 'main', timeout_ms: 60_000 });
    await until('the tap is drawn', async () => (await frames()) > before);
  });

  test("its picker offers the offline AVDs, within the owner's switch", async () => {
    const pick = () => panel().getByLabel('Phone', { exact: true }).selectOption({ label: 'Broken (start it)' });
    await pick();
    await panel().getByText('vd allow privileged').waitFor();
    await gateway.vd('allow', 'privileged');
    await pick();
    await panel().getByText('The system image is missing').waitFor();
  });

  test('cards say what happened, and they and the capsule lead to the display that was used', async () => {
    await first.refusal('android_shutdown', { device: phone.serial });
    await card('shutdown', 'not_emulator').getByRole('img', { name: 'failed' }).waitFor();
    await first.ok('android_launch_app', { name: 'Sketch', display: 'backstage' });
    await card('launch_app', 'Sketch · Offstage Simulator · backstage').getByRole('button').click();
    await picture('backstage').waitFor();
    await capsule('Offstage Simulator · backstage').click();
    await panel().waitFor({ state: 'detached' });
    await first.finish();
  });

  test('in Code mode the tools are typed, give values and images, and have the same cards', async () => {
    const chat = await openChat({ preset: 'code', vision: true });
    expect(JSON.stringify((await chat.request()).messages)).not.toMatch(/android_\w+: unknown/);
    const code =
      'await tools.android_screenshot({}); return (await tools.android_ui_tree({ filter: "Count" })).nodeCount';
    const { text, images } = await chat.call('run_code', { description: 'Look', code });
    expect(images).toHaveLength(1);
    await card('ui_tree', `Count · ${Number(text)} nodes · Offstage Simulator`).waitFor();
    await capsule('Offstage Simulator').click();
    await until('a frame is drawn', frames);
    await chat.finish();
  });

  test('in a narrow window it lies over the conversation', async () => {
    await page.setViewportSize({ width: 393, height: 800 });
    expect(await panel().boundingBox()).toMatchObject({ x: 0, width: 393 });
    expect((await page.locator('[data-shell-overlay]').boundingBox()).width).toBe(393);
    await page.getByRole('button', { name: 'Close the Android panel' }).click();
    await page.setViewportSize({ width: 1280, height: 800 });
    expect(problems).toEqual([]);
  });

  test("its routes refuse other sites and hosts, and anything but the gateway's own capability", async () => {
    const base = `${dsh.origin}/offstage`;
    const grant = (query: string, headers = {}) => fetch(`${base}/grant?${query}`, { method: 'POST', headers });
    const { path }: Json = await (await grant('kind=image&display=main')).json();
    expect((await fetch(`${base}/${path}`)).headers.get('content-type')).toBe('image/png');
    for (const forged of [path.replace('=main', '=backstage'), path.replace('image', 'mjpeg'), 'console/image']) {
      expect((await fetch(`${base}/${forged}`)).status).toBe(401);
    }
    expect((await grant('kind=session')).status).toBe(400);
    expect((await fetch(`${base}/api/status`)).status).toBe(404);
    expect((await grant('kind=image', { origin: 'http://other.test' })).status).toBe(403);
    for (const headers of [{ host: `other.test:${dsh.port}` }, { 'sec-fetch-site': 'same-site' }]) {
      expect((await once(get(`${base}/${path}`, { headers }), 'response'))[0].statusCode).toBe(403);
    }
    const stream: Json = await (await grant('kind=stream&display=main')).json();
    const refusalOf = async (to: string, origin: string) =>
      (await once(new WebSocket(`${base}/${to}`, { origin }), 'error'))[0].message;
    expect(await refusalOf(stream.path, 'http://other.test')).toContain('403');
    expect(await refusalOf('console/stream?display=main', dsh.origin)).toContain('401');
  });
});

describe('with the companion app', () => {
  const ASKING = 'The agent has a question';
  const questions = [{ id: 'tea', question: 'Which tea?', options: [{ label: 'Green' }, { label: 'Black' }] }];
  let owner;
  beforeAll(async () => {
    owner = ownerOf(phone);
    await gateway.vd('companion', 'install');
  });

  test('a question is on the phone and in the browser at once, and either answer closes the other', async () => {
    const chat = await openChat();
    const inBrowser = page.getByRole('region', { name: 'Which tea?' });
    const byPhone = chat.ok('ask_user_question', { questions });
    await inBrowser.waitFor();
    await owner.tapNotification(ASKING);
    await owner.tap('Something else');
    await phone.shell('input text Mint');
    await owner.sees('Mint');
    await owner.tap('Send');
    expect(await byPhone).toEqual({ answers: [{ id: 'tea', selected: [], custom: 'Mint' }] });
    await inBrowser.waitFor({ state: 'detached' });

    await until('the first is withdrawn', async () => !(await owner.notification(ASKING)));
    const byBrowser = chat.ok('ask_user_question', { questions });
    await owner.notified(ASKING);
    await inBrowser.getByRole('radio', { name: 'Black' }).click();
    await inBrowser.getByRole('button', { name: 'Submit' }).click();
    expect(await byBrowser).toEqual({ answers: [{ id: 'tea', selected: ['Black'] }] });
    await until('the second is withdrawn', async () => !(await owner.notification(ASKING)));
    await dsh.rpc('session.cancel', { sessionId: chat.sessionId });
  });

  test("a finished turn posts a banner, and the app's own address and script open its conversation", async () => {
    /** Ends a conversation, taps its banner, and returns what the app then tells its WebView. */
    async function finishAndTap(words: string, call: string) {
      const chat = await dsh.chat();
      await chat.finish(words);
      expect(await owner.notified('Done')).toMatchObject({ text: words });
      await owner.tapNotification('Done');
      const { args } = await until(call, async () => (await phone.record()).webviews?.find((one) => one.call === call));
      return { ...chat, told: args[0] };
    }
    const reported: string[] = [];
    await page.exposeFunction('report', (id: string) => reported.push(id));
    await page.addInitScript('window.DSHOverlayBridge = { reportSession: (id) => report(id) }');

    const tea = await finishAndTap('The tea is ordered.', 'loadUrl');
    expect(tea.told).toBe(`${dsh.origin}/?ov=1&session=${tea.sessionId}`);
    await page.goto(tea.told);
    await page.getByText('The tea is ordered.').waitFor();
    await page.evaluate('window.neverReloaded = true');

    const bill = await finishAndTap('The bill is paid.', 'evaluateJavascript');
    await page.evaluate(bill.told);
    await page.getByText('The bill is paid.').waitFor();
    expect(await page.getByText('The tea is ordered.').count()).toBe(0);
    expect(await page.evaluate('window.neverReloaded')).toBe(true);
    expect(reported.slice(-2)).toEqual([tea.sessionId, bill.sessionId]);
    expect(problems).toEqual([]);
  });

  test("a headless run posts its banner before it ends, and its subagent's end posts none", async () => {
    const { run, patch, model } = await installDsh(gateway, 'headless');
    const running = run('--profile', 'headless', '--patch', patch, 'Pack');
    const delegated = model
      .turn('Pack')
      .call('subagent', { description: 'Fold', prompt: 'Fold the shirts', run_in_background: false });
    await model.turn('Fold the shirts').finish('Folded.');
    expect((await delegated).text).toContain('Folded.');
    await model.turn('Pack').finish('Packed.');
    await running;
    model.stop();
    await owner.notified('Done');
    expect((await owner.notifications()).filter(({ title }) => title === 'Done')).toMatchObject([{ text: 'Packed.' }]);
  });
});
