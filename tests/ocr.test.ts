import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { OCR_PACKAGES } from '../packages/gateway/src/ocr/packages.ts';
import { distDir, root } from '../tools/setup/paths.ts';
import { phoneAndGateway } from './support/file-fixture.ts';
import { APPS, idOf, isolatedVd, type Json } from './support/gateway.ts';
import { until } from './support/phone.ts';

const { phone, gateway } = await phoneAndGateway({ VD_AUTO_OCR: '1' });

const open = (activity: string) => gateway.ok('relaunch', { package: APPS.awkward, activity });
const shows = (text: string, more = {}) => gateway.ok('wait_for', { text, ocr: true, timeout_ms: 60_000, ...more });

beforeAll(async () => {
  await gateway.vd('allow', 'privileged');
  await open('.Painted');
});

test('find_text reads English and Chinese from an app with no tree, in reading order', async () => {
  await shows('Last tap: none');
  const { items, width } = await gateway.ok('find_text');
  expect(width).toBe(1080);
  const texts = items.map(({ text }: Json) => text);
  expect(texts.slice(-6, -1)).toEqual(['Send money', 'Cancel order', '发送消息', 'Delete', 'Delete']);
  expect((await gateway.ok('find_text', { query: '消息' })).items).toMatchObject([{ text: '发送消息' }]);
});

test('tap_text lands on the letters, and on the words asked for within a line', async () => {
  const expectRow = (row: number) => ({ expect: { appears: `row ${row}`, timeout_ms: 60_000 } });
  await gateway.ok('tap_text', { query: '发送消息', ...expectRow(3) });
  const { x, bounds } = await gateway.ok('tap_text', { query: 'ORDER', ...expectRow(2) });
  expect(x).toBeGreaterThan(bounds[0] + 0.6 * (bounds[2] - bounds[0]));
  await gateway.vd('tap-text', 'Delete', '--index', 1);
  expect((await shows('row 5')).item.confidence).toBeGreaterThan(0.5);
});

test('it taps nothing that is ambiguous, absent or too faint', async () => {
  const refusal = async (body: object) => (await gateway.call('tap_text', body)).error?.code;
  expect(await refusal({ query: 'Delete' })).toBe('target_ambiguous');
  expect(await refusal({ query: 'Delete', index: 2 })).toBe('target_not_found');
  expect(await refusal({ query: 'end' })).toBe('target_not_found');
  expect(await refusal({ query: 'Send money', min_confidence: 1 })).toBe('low_confidence');
  expect(await refusal({ query: ' ' })).toBe('bad_input');
  await shows('row 5');
  const late = await gateway.call('wait_for', { text: 'Delete', gone: true, ocr: true, timeout_ms: 0 });
  expect(late.error.code).toBe('wait_timeout');
});

test('the screen text offers the lines as elements, whose ids last and can be tapped', async () => {
  const screen = await gateway.screen();
  expect(screen).toContain('from OCR');
  const [target, status] = [idOf(screen, 'Send money'), idOf(screen, 'row 5')];
  await gateway.ok('click', { target, expect: { gone: 'row 5', appears: 'row 1', timeout_ms: 60_000 } });
  expect(idOf(await gateway.screen(), 'Send money')).toBe(target);
  expect((await gateway.call('click', { target: status })).error.code).toBe('target_gone');
  const flat = (await gateway.ok('dump_ui')).data;
  expect(idOf(flat, 'Send money')).toBe(target);
  expect(flat).toContain('tree_blocked=1');
});

test("an MCP client's positions are those of its scaled images", async () => {
  const { tool } = await gateway.mcp('http', 'tools=all');
  const [, x, y] = / at (\d+),(\d+)/.exec((await tool('find_text', { query: 'Cancel order' })).text) ?? [];
  await tool('tap', { x: Number(x), y: Number(y) });
  await shows('row 2');
});

test('a denied app is not read, a black frame proves nothing gone, and an app with a tree gets no OCR lines', async () => {
  await gateway.vd('deny', 'app', APPS.awkward);
  expect((await gateway.call('find_text')).error.code).toBe('app_denied');
  await gateway.vd('allow', 'app', APPS.awkward);
  await open('.Secure');
  expect((await gateway.call('wait_for', { text: 'Balance', gone: true, ocr: true, timeout_ms: 0 })).success).toBe(
    false,
  );
  expect(await gateway.screen()).not.toContain('OCR');
  expect((await gateway.call('shutdown')).error.code).toBe('not_emulator');
});

test.skipIf(process.platform === 'win32')('the OCR process ends with a gateway that is killed', async () => {
  const pid = Number((await execa('pgrep', ['-P', `${gateway.pid()}`, '-f', 'ocr.cjs'])).stdout);
  await gateway.kill();
  // Ended, or ended and not yet reaped.
  await until('it has ended', async () =>
    /^(Z.*)?$/.test((await execa('ps', ['-o', 'stat=', '-p', `${pid}`], { reject: false })).stdout),
  );
  await gateway.revive();
});

test('without OCR the error says how to add it, and adding it needs no restart', async () => {
  await gateway.vd('quit');
  const { folder, home, env, stop } = await isolatedVd(phone.adb, { VD_AUTO_OCR: '1', NODE_PATH: undefined });
  // Away from the checkout, whose packages it would find.
  cpSync(distDir, join(folder, 'dist'), { recursive: true, filter: (file) => !file.endsWith('.zip') });
  const vd = (...args: string[]) =>
    execa(process.execPath, [join(folder, 'dist/vd.cjs'), ...args], { env, reject: false });
  try {
    await vd('launch', APPS.awkward, '.Painted');
    const { stderr } = await vd('tap-text', 'Send money');
    expect(stderr).toContain(`npm install --prefix "${join(home, 'ocr')}"`);
    expect((await vd('tree', '--format', 'compact')).stdout).toContain('take a screenshot');
    const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    for (const name of Object.keys(OCR_PACKAGES)) expect(stderr).toContain(`${name}@${devDependencies[name]}`);
    mkdirSync(join(home, 'ocr'));
    symlinkSync(join(root, 'node_modules'), join(home, 'ocr/node_modules'));
    expect((await vd('find-text')).stdout).toContain('none');
  } finally {
    await stop();
  }
});
