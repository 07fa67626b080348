import { Jimp } from 'jimp';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { type Browser, startBrowser } from './support/browser.ts';
import { APPS, type Gateway, startGateway } from './support/gateway.ts';
import { type Phone, startPhone, until } from './support/phone.ts';

let phone: Phone;
let gateway: Gateway;
let browser: Browser;
let tab: Awaited<ReturnType<Browser['open']>>;
let page: typeof tab.page;

beforeAll(async () => {
  [phone, browser] = await Promise.all([startPhone(), startBrowser()]);
  gateway = await startGateway(phone.adb);
  tab = await browser.open(await gateway.vd('console', '--print'));
  ({ page } = tab);
});
afterEach(() => {
  expect(tab.problems).toEqual([]);
  expect(tab.requests.filter((url) => !url.replace('blob:', '').startsWith(gateway.origin))).toEqual([]);
});
afterAll(async () => {
  await browser?.stop();
  await gateway?.stop();
  await phone?.stop();
});

const picture = (display = 'default') => page.getByRole('img', { name: `Screen of ${display}` });
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const pick = (name) => page.getByRole('radio', { name, exact: true }).click();
const launch = (name, activity?) => gateway.ok('launch', { package: APPS[name], activity, observe: true });
const shows = (words) => until(`the screen shows ${words}`, async () => (await gateway.screen()).includes(words));
const drawn = (display?) => until('a frame is drawn', () => picture(display).getAttribute('data-frames'));
const elements = async () => JSON.parse(await gateway.screen({ format: 'json' })).elements;
const element = async (id) => (await elements()).find(({ resource_id }) => resource_id?.endsWith(`/${id}`));

/** Moves the mouse to a pixel of the display. */
async function moveTo(x, y, steps = 1) {
  const box = await picture().boundingBox();
  await page.mouse.move(box.x + (x / 1080) * box.width, box.y + (y / 2400) * box.height, { steps });
}

async function tap(id) {
  const [left, top, right, bottom] = (await element(id)).bounds;
  await moveTo((left + right) / 2, (top + bottom) / 2);
  await page.mouse.down();
  await page.mouse.up();
}

/** How bright the page's picture is at these pixels of the display, from 0 to 255. */
const brightness = (points) =>
  picture().evaluate(
    (canvas, points) =>
      points.map(([x, y]) => {
        const scale = canvas.width / 1080;
        const { data } = canvas.getContext('2d').getImageData(x * scale - 1, y * scale - 1, 3, 3);
        return Math.min(...data.filter((_, at) => at % 4 === 1));
      }),
    points,
  );

test('starts a display and opens an app on it, with the link gone from the address', async () => {
  await press('Start it now');
  await page.getByRole('button', { name: 'Feed' }).click();
  await shows('Post 1:');
  await drawn();
  expect(page.url()).toBe(`${gateway.origin}/`);
  expect(await page.context().cookies()).toEqual([]);
});

test('drags a list, which follows before the release, and the wheel scrolls it', async () => {
  await launch('feed');
  await drawn();
  const firstPost = async () => Number(/Post (\d+):/.exec(await gateway.screen())[1]);
  await moveTo(400, 1900);
  await page.mouse.down();
  await moveTo(400, 700, 12);
  await until('the list has moved', async () => (await firstPost()) > 2);
  await moveTo(400, 701);
  await page.mouse.up();
  await page.getByText(/^Dragged from/).waitFor();
  await until('the wheel brings it back', async () => {
    await page.mouse.wheel(0, -600);
    return (await firstPost()) === 1;
  });
});

test('types Chinese with an input method, and pastes', async () => {
  await launch('form');
  await tap('name');
  await page.keyboard.type('Hi, x');
  await page.keyboard.press('Backspace');
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'ni hao', selectionStart: 6, selectionEnd: 6 });
  await ime.send('Input.insertText', { text: '你好' });
  await page.context().grantPermissions(['clipboard-write', 'clipboard-read']);
  await page.evaluate(() => navigator.clipboard.writeText('，世界 🌏'));
  await page.keyboard.press('ControlOrMeta+V');
  await shows('世界');
  expect((await element('name')).text).toBe('Hi, 你好，世界 🌏');
  expect(await page.getByRole('list', { name: 'Recent actions' }).textContent()).not.toMatch(/你好|Hi,/);
});

test('draws a curve, which shows in the picture as it is drawn', async () => {
  await launch('sketch');
  const arc = Array.from({ length: 21 }, (_, at) => [140 + 40 * at, 1500 - 500 * Math.sin((at * Math.PI) / 20)]);
  await moveTo(...arc[0]);
  await page.mouse.down();
  for (const point of arc) await moveTo(...point);
  await until('the arc is in the picture', async () => {
    const [chord, ...onArc] = await brightness([[540, 1500], ...arc.slice(1, -1)]);
    return chord > 200 && onArc.every((level) => level < 140);
  });
  await page.mouse.up();
  await shows('Strokes: 1');
});

test("inspects an app's text as text, with ids over the picture", async () => {
  const markup = '<img src=x onerror=alert(1)><b>bold</b>';
  await launch('form');
  await gateway.ok('type', { target: { resource_id: 'name' }, text: markup });
  await pick('Inspector');
  const text = page.locator('pre');
  await until("the text is the agent's", async () => (await text.textContent()) === (await gateway.screen()));
  expect(await text.textContent()).toContain(markup);
  expect(await page.locator('aside img').count()).toBe(0);

  const { id, bounds } = await element('name');
  const box = await page.locator('.boxes > div', { hasText: new RegExp(`^${id}$`) }).boundingBox();
  const whole = await picture().boundingBox();
  expect(((box.y - whole.y) / whole.height) * 2400).toBeCloseTo(bounds[1], -1);
  await pick('Timeline');
});

test("marks the agent's tap, saves a screenshot, and says when an app pins portrait", async () => {
  await launch('form', '.Menu');
  await gateway.ok('click', { x: 500, y: 2200 });
  await page.locator('.marks circle[cx="500"][cy="2200"]').waitFor({ state: 'attached' });
  const [download] = await Promise.all([page.waitForEvent('download'), press('Screenshot')]);
  expect((await Jimp.read(await download.path())).bitmap).toMatchObject({ width: 1080, height: 2400 });

  await launch('awkward', '.Secure');
  await page.getByText('The picture is black').waitFor();
  await Promise.all([page.getByRole('alert').getByText('pins portrait').waitFor(), press('Rotate')]);
  await page.getByRole('textbox', { name: /^Type on default/ }).press('Escape');
  await shows('sample.form');
});

test('answers a question', async () => {
  const options = [{ label: 'Tea' }, { label: 'Coffee' }];
  const asking = gateway.ok('question', {
    request_id: 'order',
    questions: [
      { id: 'drink', question: 'Which <b>drinks</b>?', options, multi_select: true },
      { id: 'name', question: 'For whom?' },
    ],
  });
  const card = page.getByRole('form', { name: 'Question' });
  await card.getByText('Which <b>drinks</b>?').waitFor();
  for (const { label } of options) await card.getByLabel(label).check();
  expect(await card.getByRole('button', { name: 'Answer' }).isDisabled()).toBe(true);
  await card.getByRole('textbox').last().fill('小明');
  await page.keyboard.press('Enter');
  expect((await asking).answers).toMatchObject([
    { id: 'drink', selected: ['Tea', 'Coffee'] },
    { id: 'name', custom: '小明' },
  ]);
  await card.waitFor({ state: 'detached' });
});

test('shows displays side by side, stops one, and hands off', async () => {
  await launch('sketch');
  await gateway.ok('launch', { package: APPS.demos, display: 'second' });
  await pick('Side by side');
  await Promise.all([drawn(), drawn('second')]);
  await pick('second');
  await press('Stop this display');
  await page.getByText('“second” is not running').waitFor();

  await pick('default');
  await press('Hand off to the main screen');
  await drawn('main');
  expect((await gateway.ok('status')).mode).toBe('foreground');
  await press('Hand off to default');
  await drawn();
  expect(await gateway.ok('status')).toMatchObject({ mode: 'background', app: APPS.sketch });
  await page.getByLabel('Mode').selectOption('idle');
  await until('the mode is idle', async () => (await gateway.ok('status')).mode === 'idle');
});

test('fits 390 px, and is worked by keyboard', async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('radio', { name: 'default' }).focus();
  await page.keyboard.press('ArrowRight');
  await drawn('main');
  const overflowing = await page
    .locator('button, select, canvas')
    .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().right > 390).map((one) => one.ariaLabel));
  expect(overflowing).toEqual([]);
  await page.getByRole('textbox', { name: /^Type on main/ }).press('Tab');
  expect(await page.locator('button:focus').getAttribute('aria-label')).toBe('Back');
  await pick('default');
  await page.setViewportSize({ width: 1280, height: 800 });
});

test('an MJPEG stream shows a still screen in an <img>', async () => {
  const { page: other } = await browser.open(`${gateway.url()}/openapi.json`);
  const url = await gateway.vd('grant');
  await other.evaluate((src) => document.body.append(Object.assign(new Image(), { src })), url);
  await other.waitForFunction(() => document.images[0].naturalHeight === 1200);
  await other.close();
});

test("a tab is signed in by the token's URL, and not without it", async () => {
  const { page: other } = await browser.open(gateway.origin);
  await other.getByText('Not signed in').waitFor();
  await other.goto(gateway.url());
  await other.getByText('Connected').waitFor();
  expect(other.url()).toBe(`${gateway.origin}/`);
  await other.close();
});

test('survives a restart of the gateway, and is signed out by a new token', async () => {
  await gateway.kill();
  await page.getByRole('alert').getByText('The gateway does not answer').waitFor();
  await gateway.revive();
  await page.getByText('“default” is not running').waitFor();
  await launch('form', '.Menu');
  await drawn();
  await tap('counter');
  await shows('Count: 1');

  await gateway.vd('token', 'rotate');
  await page.getByText('Not signed in').waitFor();
  expect(gateway.log()).not.toContain('bug');
});
