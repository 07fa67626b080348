import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { distance, Jimp } from 'jimp';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { root } from '../tools/setup/paths.ts';
import { startAdbServer, until } from './support/adb-server.ts';
import { fakeProject, fakeSdk } from './support/android-sdk.ts';
import { startDsh } from './support/dsh.ts';
import { APPS, isolatedVd, type Json } from './support/gateway.ts';

/** The real DSH calls all 20 tools. The phone is the emulator that the first test boots and the last shuts down. */
let adb, sdk, cli, dsh, chat, serial;

beforeAll(async () => {
  adb = await startAdbServer();
  sdk = fakeSdk(adb);
  cli = await isolatedVd(adb, { ...sdk.env, VD_AUTO_OCR: '1' });
  dsh = await startDsh(cli);
});
afterAll(async () => {
  await dsh?.stop();
  await cli?.stop();
  sdk?.stop();
  await adb?.stop();
});
beforeEach(async () => {
  chat = await dsh.chat();
});
afterEach(() => chat.finish());

const shell = async (command: string) => (await adb.run(['-s', serial, 'shell', command])).stdout;
const flat = (nodes: Json[]): Json[] => nodes.flatMap((node) => [node, ...flat(node.children)]);
async function node(name: string, args = {}) {
  const { tree } = await chat.ok('android_ui_tree', args);
  return flat(tree).find(({ resourceId }) => resourceId?.endsWith(`/${name}`));
}
const open = (app: string, activity: string) => cli.vd('launch', '--display', 'main', app, activity);
const middleOf = ({ x, y, w, h }: Json) => ({ x: (x + w / 2) / 1080, y: (y + h / 2) / 2400 });

test('the first call starts the gateway, and android_boot an emulator once the owner allows it', async () => {
  expect(await cli.vd('quit')).toBe('No gateway runs.');
  expect(await chat.ok('android_devices')).toEqual({ devices: [], count: 0, online: [], avds: ['Pixel_8', 'Broken'] });
  expect(await chat.refusal('android_screenshot')).toContain('No phone is connected');
  expect(await chat.refusal('android_boot', { device: 'Pixel' })).toContain('AVDs: Pixel_8, Broken');
  expect(await chat.refusal('android_boot', { device: 'Pixel_8' })).toContain('`vd allow privileged`');
  // The plugin brings a `vd` of its own.
  await dsh.run('plugin', '--profile', 'web', 'exec', 'vd', 'allow', 'privileged');
  const booted = await chat.ok('android_boot', { device: 'Pixel_8' });
  serial = booted.device.serial;
  expect(booted).toMatchObject({ booted: true, streaming: true, device: { androidVersion: '15', state: 'device' } });
  expect(await chat.ok('android_boot', { serial })).toMatchObject({ booted: false, state: 'streaming' });
  expect(await chat.ok('android_devices')).toMatchObject({
    online: [serial],
    devices: [{ serial, kind: 'emulator', avdName: 'Pixel_8', sdk: 35, streaming: true }],
  });
});

describe('the screen', () => {
  test('a vision model gets a smaller screenshot, and a text-only model none', async () => {
    await chat.ok('android_launch_app', { packageName: APPS.form });
    const blind = await chat.call('android_screenshot');
    const shot = JSON.parse(blind.text);
    expect(blind.images).toEqual([]);
    expect(shot).toMatchObject({ width: 1080, height: 2400, device: { serial } });
    expect(statSync(shot.path)).toMatchObject({ size: shot.bytes, mode: 0o100600 });
    const saved = await Jimp.fromBuffer(readFileSync(shot.path));
    expect([saved.mime, saved.width]).toEqual(['image/png', 1080]);

    const seeing = await dsh.chat({ vision: true });
    const [url] = (await seeing.call('android_screenshot')).images;
    const seen = await Jimp.fromBuffer(Buffer.from(url.split(',')[1], 'base64'));
    expect([seen.width, seen.height]).toEqual([576, 1280]);
    expect(distance(seen, saved)).toBeLessThan(0.05);
    const tapped = await seeing.call('android_tap_element', { identifier: 'name' });
    expect(tapped.images).toHaveLength(1);
    expect(JSON.parse(tapped.text).screenText).toBeUndefined();
    await seeing.finish();
  });

  test('android_interact taps, types, presses, swipes and scrolls', async () => {
    await open(APPS.form, '.FormActivity');
    const tapped = await chat.ok('android_interact', { action: 'tap', ...middleOf((await node('message')).bounds) });
    expect(tapped).toMatchObject({ action: 'tap', width: 1080, screenText: expect.stringContaining('Message') });
    await chat.ok('android_interact', { action: 'type', text: `it's "$HOME" ` });
    await chat.ok('android_interact', { action: 'type', text: '你好!' });
    await chat.ok('android_interact', { action: 'button', name: 'delete' });
    expect(await node('message')).toMatchObject({ text: `it's "$HOME" 你好`, focused: true, type: 'EditText' });
    await chat.ok('android_interact', { action: 'type', text: 'new', replace: true });
    expect((await node('message')).text).toBe('new');

    await chat.ok('android_launch_app', { name: 'sket' });
    const json = { fromX: 0.3, fromY: 0.5, toX: 1, toY: 0.6, duration: 0.1 };
    expect((await chat.ok('android_interact', { action: 'gesture', json })).screenText).toContain('Strokes: 1');

    await open(APPS.feed, '.FeedActivity');
    const scrolled = await chat.ok('android_interact', { action: 'scroll', direction: 'down' });
    expect(scrolled.screenText).toMatch(/Post \d+:/);
    expect(scrolled.screenText).not.toContain('Post 1:');
  });

  test('android_ui_tree filters, prunes and stays within its size', async () => {
    await open(APPS.form, '.FormActivity');
    const { tree, screen, nodeCount } = await chat.ok('android_ui_tree', { filter: 'UNAVAIL', serial });
    expect([screen, nodeCount]).toEqual([{ width: 1080, height: 2400 }, flat(tree).length]);
    expect(flat(tree).filter(({ children }) => children.length === 0)).toMatchObject([
      { type: 'Button', enabled: false },
    ]);
    expect((await chat.ok('android_ui_tree', { filter: 'zebra' })).hint).toMatch(/None of the screen's \d+ nodes/);
    await open(APPS.feed, '.FeedActivity');
    const roots = await chat.ok('android_ui_tree', { max_depth: 0 });
    expect(roots.nodeCount).toBe(roots.tree.length);
    expect((await chat.ok('android_ui_tree')).nodeCount).toBeGreaterThan(roots.nodeCount);
    await open(APPS.feed, '.Nodes500');
    const large = await until('the app is read in full', async () => {
      const read = await chat.ok('android_ui_tree');
      return read.hint?.includes('deepest') && read;
    });
    expect(large).toMatchObject({ truncated: true, nodeCount: flat(large.tree).length });
    expect(JSON.stringify(large.tree).length).toSatisfy((bytes: number) => bytes > 39_000 && bytes <= 40_001);
  });

  test('android_tap_element takes both spellings, and hits a button in a dialog', async () => {
    await open(APPS.form, '.Menu');
    const asked = await chat.ok('android_tap_element', { resource_id: 'confirm', expect_text: 'Discard the draft?' });
    expect(asked).toMatchObject({ action: 'tap-element', expected: { mode: 'appear', matched: true } });
    expect(asked.element.resourceId).toBe(`${APPS.form}:id/confirm`);
    const kept = await chat.ok('android_tap_element', { label: 'Keep', expect_gone: 'Discard the draft?' });
    expect(kept).toMatchObject({
      expected: { mode: 'disappear', matched: true },
      screenText: expect.stringContaining('Kept'),
    });
    expect(kept.tap.y).toBeCloseTo(middleOf(kept.element.bounds).y, 2);
    expect((await node('status')).text).toBe('Kept');
    // The tap happened, so an unmet expectation is a result and no error.
    const counted = await chat.ok('android_tap_element', {
      identifier: 'counter',
      text: 'Count',
      expect_text: 'Count: 9',
    });
    expect(counted).toMatchObject({ expected: { matched: false }, screenText: expect.stringContaining('Count: 1') });
    await chat.ok('android_tap_element', { id: counted.element.id });
    expect((await node('counter')).text).toBe('Count: 2');
  });

  test('android_ui_rows reads counters, and android_tap_row checks one', async () => {
    await chat.ok('android_launch_app', { package_name: APPS.feed, relaunch: true });
    const { rows, rowCount } = await chat.ok('android_ui_rows');
    expect(rowCount).toBe(rows.length);
    expect(rows[0]).toMatchObject({ index: 0, label: expect.stringContaining('Post 1:'), frame: { x: 0, w: 1080 } });
    expect(rows.slice(0, 4).map(({ counts }) => counts[1].value)).toEqual([3, 1200, 12_000, 1234]);
    const like = { x: 0.2, y: 0.7, expect_count: { key: 'likes', delta: 1 } };
    const liked = await chat.ok('android_tap_row', { index: 1, ...like });
    expect(liked.countCheck).toEqual({ key: 'likes', delta: 1, before: 12, after: 13, verified: true, changed: true });
    expect(liked.tap.x).toBe(0.2);
    expect(await chat.refusal('android_tap_row', { row: 99 })).toContain('no row 99');
    const stars = { key: 'stars', delta: 1 };
    expect(await chat.refusal('android_tap_row', { row: 0, ...like, expect_count: stars })).toContain('no counter');
    expect((await node('status')).text).toBe('Liked post 2');
    expect((await chat.ok('android_tap_row', { row: 2 })).screenText).toContain('Opened post 3');
    const far = await chat.ok('android_tap_element', { label: 'Post 12', allow_offscreen: true });
    expect(far.screenText).toContain('Opened post 12');
  });

  test('a named display is hidden, and leaves the main screen alone', async () => {
    const place = { display: 'backstage' };
    expect(await chat.refusal('android_ui_tree', place)).toContain('unknown_display');
    expect(await chat.ok('android_launch_app', { name: 'Motion', ...place })).toMatchObject({
      ...place,
      launched: true,
    });
    await chat.ok('android_interact', { action: 'tap', ...middleOf((await node('counter', place)).bounds), ...place });
    expect((await node('counter', place)).text).toBe('Count: 1');
    expect((await node('status')).text).toBe('Opened post 12');
    await cli.vd('stop', 'backstage');
  });

  test('bad arguments are named, and nothing is touched', async () => {
    const cases = [
      ['android_screenshot', { device: 'nowhere' }, 'No phone has the serial "nowhere"'],
      ['android_ui_tree', { device: 'nowhere' }, 'No phone has the serial "nowhere"'],
      ['android_ui_tree', { devise: serial }, 'no parameter "devise"'],
      ['android_interact', { action: 'tap', x: 540, y: 0.5 }, '`x`: expected a fraction from 0 to 1'],
      ['android_interact', { action: 'scroll' }, '`direction` is required'],
      ['android_tap_row', { row: 0, index: 1 }, 'given twice'],
      ['android_tap_element', { label: 'Delete' }, 'target_ambiguous'],
      ['android_tap_element', { label: 'Topic 1', expect_text: 'a', expect_gone: 'b' }, 'not both'],
      ['android_launch_app', { name: 'sample' }, `${APPS.feed}, ${APPS.form}`],
      ['android_meminfo', { package_name: 'a.b; log -t Injected x' }, 'bad_input'],
    ] as const;
    for (const [tool, args, why] of cases) expect(await chat.refusal(tool, args)).toContain(why);
    expect((await node('status')).text).toBe('Opened post 12');
  });
});

test('OCR explains how to add it, and then finds, taps and awaits text in an app with no tree', async () => {
  expect(await chat.refusal('android_tap_text', { query: 'Topic 1' })).toContain('npm install');
  const inTree = await chat.ok('android_wait_for', { text: 'Opened post 12' });
  expect(inTree).toMatchObject({ matched: true, note: expect.stringContaining('Only the UI tree') });
  mkdirSync(join(cli.home, 'ocr'));
  symlinkSync(join(root, 'node_modules'), join(cli.home, 'ocr/node_modules'), 'junction');

  await open(APPS.awkward, '.Painted');
  const { items, screen } = await chat.ok('android_find_text', { query: 'cancel' });
  expect([screen, items]).toMatchObject([{ width: 1080 }, [{ text: 'Cancel order' }]]);
  expect(items[0].rect).toSatisfy(({ x, y, w, h }: Json) => x < 80 && w > 250 && y < 450 && y + h > 450);
  const tapped = await chat.ok('android_tap_text', { query: '发送消息', expect_text: 'row 3' });
  expect(tapped).toMatchObject({ action: 'tap-text', text: '发送消息', expected: { matched: true } });
  expect(tapped.tap.y).toBeCloseTo(607 / 2400, 1);
  expect(await chat.refusal('android_tap_text', { query: 'Delete' })).toContain('shows 2 times');
  const shown = await chat.ok('android_wait_for', { text: 'Last tap' });
  expect(shown).toMatchObject({ matched: true, item: { text: expect.stringMatching(/row ?3/) } });
  expect((await chat.ok('android_wait_for', { text: 'Delete', mode: 'disappear', timeout_ms: -1 })).matched).toBe(
    false,
  );
});

describe('an app under development', () => {
  const app = { package_name: APPS.awkward };

  test('android_list_apps goes by labels too, and lists system apps when asked', async () => {
    const { apps } = await chat.ok('android_list_apps', { query: 'привет' });
    expect(apps).toMatchObject([{ packageName: APPS.awkward, label: 'Ärger Привет', system: false, versionCode: 1 }]);
    const missed = await chat.ok('android_list_apps', { query: 'systemui' });
    expect(missed).toMatchObject({ count: 0, candidates: expect.arrayContaining([APPS.form]) });
    const system = await chat.ok('android_list_apps', { query: 'systemui', include_system: true });
    expect(system.apps).toMatchObject([{ packageName: 'com.android.systemui', system: true }]);
  });

  test('its process, memory and facts agree with the phone', async () => {
    await chat.ok('android_launch_app', { packageName: APPS.awkward, relaunch: true });
    const pid = Number(await shell(`pidof ${APPS.awkward}`));
    const processes = await chat.ok('android_processes', { filter: 'awkward' });
    expect(processes).toMatchObject({ count: 1, processes: [{ pid, name: APPS.awkward }] });
    const info = await chat.ok('android_app_info', { bundle_id: APPS.awkward });
    expect(info).toMatchObject({ installed: true, running: true, pid, minSdk: 30, versionCode: 1, system: false });
    expect((await chat.ok('android_app_info', { package_name: 'no.such.app' })).installed).toBe(false);
    const memory = await chat.ok('android_meminfo', app);
    expect(memory).toMatchObject({ packageName: APPS.awkward, pid });
    expect(memory.javaHeapKb).toBeGreaterThan(0);
    expect(memory.topCategories.reduce((sum: number, { pssKb }: Json) => sum + pssKb, 0)).toBe(memory.totalPssKb);
  });

  test('a tap that crashes it is a result, and its logs and backtrace outlive it', async () => {
    const thrown = 'IllegalStateException: The Crash button was pressed';
    const tapped = await chat.ok('android_tap_element', { identifier: 'crash', expect_text: 'never shown' });
    expect(tapped).toMatchObject({ action: 'tap-element', crash: { exception: expect.stringContaining(thrown) } });
    const trace = await chat.ok('android_backtrace', app);
    expect(trace).toMatchObject({ engine: 'logcat-crash', packageName: APPS.awkward, lineCount: trace.lines.length });
    expect(trace.lines).toContain(`java.lang.${thrown}`);
    const logs = await chat.ok('android_logs', { ...app, buffer: 'crash', duration: '1h', grep: 'Crash button' });
    expect(logs).toMatchObject({ mode: 'snapshot', lineCount: 1, lines: [expect.stringContaining(thrown)] });
    await shell('log -t Follow old');
    const followed = await chat.ok('android_logs', { mode: 'follow', duration_seconds: 1, tag: 'Follow' });
    expect(followed).toMatchObject({ window: 'follow 1s', lines: [] });
  });

  test("android_build_run shows its progress, launches the variant, and gives a failure's tail", async () => {
    const project = await fakeProject();
    writeFileSync(join(project.folder, 'hold'), '');
    const building = chat.ok('android_build_run', {
      projectPath: relative(dsh.work, project.folder),
      variant: 'freeDebug',
    });
    const state = async (): Promise<Json> => (await fetch(`${dsh.origin}/offstage/state`)).json();
    await until('the capsule has the progress', async () => (await state()).build?.includes('compileFreeDebugKotlin'));
    rmSync(join(project.folder, 'hold'));
    expect(await building).toMatchObject({ state: 'launched', packageName: APPS.feed, task: ':app:assembleFreeDebug' });
    expect((await node('status')).text).toBe('Nothing tapped');
    writeFileSync(join(project.folder, 'broken'), '');
    expect(await chat.refusal('android_build_run', { projectPath: project.folder })).toContain('Unresolved reference');
    project.stop();
  });
});

test("the owner's switches bind the tools, and each refusal names the command that lifts it", async () => {
  const cases = [
    [['privileged'], 'android_logs', {}],
    [['main'], 'android_interact', { action: 'tap', x: 0.5, y: 0.5 }],
    [['app', APPS.feed], 'android_screenshot', {}],
  ] as const;
  for (const [what, tool, args] of cases) {
    await cli.vd('deny', ...what);
    expect(await chat.refusal(tool, args)).toContain(`\`vd allow ${what.join(' ')}\``);
    await cli.vd('allow', ...what);
  }
});

test('android_shutdown ends the emulator', async () => {
  expect(await chat.ok('android_shutdown', { device: 'Pixel_8' })).toMatchObject({
    state: 'shutdown',
    device: { serial },
  });
  expect((await chat.ok('android_devices')).online).toEqual([]);
});
