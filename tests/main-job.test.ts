import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { diff, Jimp } from 'jimp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { phoneAndGateway } from './support/file-fixture.ts';
import { APPS, idOf, type Json, VD } from './support/gateway.ts';
import { until } from './support/phone.ts';

const TRICKY = "你好 🌏 'x' $(id)";

const { phone, gateway } = await phoneAndGateway();

interface Driver {
  launch(app: string): Promise<unknown>;
  tree(): Promise<string>;
  tap(x: number, y: number): Promise<unknown>;
  swipe(...path: number[]): Promise<unknown>;
  type(id: number, text: string): Promise<string>;
  back(): Promise<unknown>;
  picture(): Promise<Json>;
}

const drivers: Record<string, Driver> = {
  vd: {
    launch: (app) => gateway.vd('launch', app),
    tree: () => gateway.vd('tree'),
    tap: (x, y) => gateway.vd('tap', x, y),
    swipe: (...path) => gateway.vd('swipe', ...path),
    type: (id, text) => gateway.vd('type', id, text),
    back: () => gateway.vd('key', 4),
    picture: async () => Jimp.read((await gateway.vd('screenshot')).replace('Saved ', '')),
  },
  REST: {
    launch: (app) => gateway.ok('launch', { package: app }),
    tree: async () => (await gateway.ok('dump_ui')).data,
    tap: (x, y) => gateway.ok('click', { x, y }),
    swipe: (x1, y1, x2, y2, duration) => gateway.ok('swipe', { x1, y1, x2, y2, duration }),
    type: async (id, text) => (await gateway.ok('type', { target: String(id), text })).message,
    back: () => gateway.ok('key', { key: 'back' }),
    picture: () => gateway.screenshot(),
  },
};

function centreOf(tree: string, label: string) {
  const box = new RegExp(`^\\d+ \\w+ "${label}" (\\d+),(\\d+),(\\d+),(\\d+) c`, 'm').exec(tree)?.slice(1).map(Number);
  return box && ([(box[0] + box[2]) >> 1, (box[1] + box[3]) >> 1] as const);
}

const hidden = async () => (await phone.record()).displays.filter(({ id }: Json) => id !== 0);

describe.each(Object.entries(drivers))('through %s', (_, driver) => {
  test('the walk to TextFields and back leaves the main screen alone and spawns nothing', async () => {
    await gateway.ok('stop');
    const spawned = (await phone.record()).processes.spawned.length;
    await driver.launch('API Demos');
    const home = await driver.tree();
    const pictures = [await driver.picture()];
    await driver.tap(...centreOf(home, 'Views'));
    let tree = await driver.tree();
    expect(tree).toContain('"Auto Complete"');
    for (let swipes = 0; swipes < 10 && !tree.includes('"WebView"'); swipes++) {
      await driver.swipe(540, 2000, 540, 600, 300);
      tree = await driver.tree();
    }
    // The list may still be gliding.
    await until('the list rests', async () => {
      const earlier = tree;
      tree = await driver.tree();
      return tree === earlier;
    });
    pictures.push(await driver.picture());
    await driver.tap(...centreOf(tree, 'TextFields'));
    const field = idOf(await driver.tree(), 'id=edit ');
    pictures.push(await driver.picture());
    expect(JSON.parse(await driver.type(field, TRICKY))).toMatchObject({ ok: true, verified_text: TRICKY });
    expect(await driver.tree()).toContain(`${field} EditText "${TRICKY}"`);
    pictures.push(await driver.picture());
    await driver.back();
    expect(await driver.tree()).toContain('"TextFields"');

    for (const [at, picture] of pictures.entries()) {
      expect([picture.width, picture.height]).toEqual([1080, 2400]);
      if (at > 0) expect(diff(picture, pictures[at - 1]).percent).toBeGreaterThan(0);
    }
    const record = await phone.record();
    const main = record.displays.find(({ id }: Json) => id === 0);
    expect(main.input).toEqual([]);
    expect(main.taskHistory.map((task: Json) => task.package)).toEqual(['com.android.launcher3']);
    expect(record.processes.spawned).toHaveLength(spawned);
  });
});

describe('apps', () => {
  test('are listed by the contract, and vd adds the launch activity', async () => {
    const { data } = await gateway.ok('apps', { query: 'API demos' });
    expect(data).toBe(`total=1 users=[0] query="API demos"\nAPI Demos | ${APPS.demos}`);
    expect(await gateway.vd('apps', 'appium')).toContain(`API Demos | ${APPS.demos} | .ApiDemos`);
  });

  test.each([
    ['äRGER пРИВЕТ', APPS.awkward],
    ['A\u0308rger Привет', APPS.awkward],
    ['动态 feed', APPS.feed],
    [APPS.sketch, APPS.sketch],
  ])('%s launches %s', async (name, expected) => {
    expect(JSON.parse(await gateway.vd('launch', name, '--json')).component).toMatch(`${expected}/`);
  });

  test('a work profile has its own copy', async () => {
    await phone.sim('work-profile', APPS.motion);
    expect((await gateway.ok('apps', { q: 'motion' })).data).toContain(`Motion (分身) | ${APPS.motion} | user=10`);
    await gateway.ok('launch', { package: `${APPS.motion} --user 10` });
    expect((await hidden())[0].tasks[0]).toMatchObject({ package: APPS.motion, user: 10 });
    await gateway.ok('stop');
  });

  test('a named activity is started although its app shows', async () => {
    await gateway.ok('launch', { package: 'Form' });
    expect((await gateway.ok('launch', { package: 'Form' })).message).toContain('already showing');
    expect((await gateway.ok('launch', { package: 'Form', activity: '.Menu' })).component).toBe(`${APPS.form}/.Menu`);
    expect((await gateway.ok('launch', { package: `${APPS.form}/.FormActivity` })).component).toMatch(/FormActivity$/);
  });
});

test('a named activity comes to the front even if its task began with it', async () => {
  await gateway.ok('stop');
  for (const activity of ['.Menu', '.Second', '.Menu']) {
    expect(await gateway.ok('launch', { package: APPS.form, activity })).toMatchObject({
      component: `${APPS.form}/${activity}`,
      message: `Launched ${APPS.form} on the hidden display.`,
    });
  }
});

describe('text', () => {
  test.each([
    ['quotes and shell words', `"a" 'b' \`c\` $(id) \${HOME} \\ ; | & %s`],
    ['line breaks', 'one\ntwo\n\n\tthree '],
    ['right-to-left', 'שלום \u200fمرحبا'],
    ['emoji', '👩‍👩‍👧‍👦 🇩🇪 ❤️'],
    ['a leading dash', '--json'],
    ['nothing', ''],
  ])('with %s arrives exactly', async (_, text) => {
    await gateway.ok('launch', { package: 'Form', activity: '.FormActivity' });
    await gateway.vd('type', 'message', '--', text);
    const { elements } = JSON.parse((await gateway.ok('dump_ui', { format: 'json' })).data);
    expect(elements.find((element: Json) => element.resource_id?.endsWith('/message')).text ?? '').toBe(text);
  });

  test('from stdin stays out of the log, with the token', async () => {
    const { exitCode } = await gateway.run(['type', 'password', '--stdin'], { input: 'hunter2-secret\n' });
    expect(exitCode).toBe(0);
    await gateway.ok('click', { target: 'Submit', expect: 'password=hunter2-secret;' });
    expect(gateway.log()).not.toMatch(/hunter2/);
    expect(gateway.log()).not.toContain(gateway.token());
  });
});

describe('screenshots', () => {
  test('are full-size JPEG by default, and PNG, scaled or coarser on request', async () => {
    await gateway.ok('launch', { package: 'Sketch' });
    const get = async (query: string) => {
      const response = await fetch(`${gateway.url()}/api/screenshot${query}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      const { width, height } = await Jimp.fromBuffer(bytes);
      return {
        type: response.headers.get('content-type'),
        cache: response.headers.get('cache-control'),
        width,
        height,
        bytes,
      };
    };
    const plain = await get('');
    expect(plain).toMatchObject({ type: 'image/jpeg', cache: 'no-store', width: 1080, height: 2400 });
    expect(await get('?format=png&scale=0.25')).toMatchObject({ type: 'image/png', width: 270, height: 600 });
    expect((await get('?quality=10')).bytes.length).toBeLessThan(plain.bytes.length);
  });

  test('follow each change, and are saved for their owner alone', async () => {
    const file = join(gateway.folder, 'shot.png');
    for (const x of [200, 500, 800]) {
      await gateway.ok('swipe', { x1: x, y1: 1000, x2: x, y2: 1400, duration: 50 });
      await until('the stroke shows', async () => {
        await gateway.vd('screenshot', 'shot.png');
        return (await Jimp.fromBuffer(readFileSync(file))).getPixelColor(x, 1200) === 0x000000ff;
      });
    }
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('of a landscape app are upright', async () => {
    await gateway.ok('launch', { package: 'Form', activity: '.Landscape' });
    const picture = await gateway.screenshot({ format: 'png' });
    expect([picture.width, picture.height]).toEqual([2400, 1080]);
    // The title bar is the one coloured band, and belongs at the top.
    expect(picture.getPixelColor(2300, 40)).not.toBe(picture.getPixelColor(2300, 1070));
    expect(picture.getPixelColor(2300, 40)).toBe(picture.getPixelColor(1200, 10));
  });
});

test('the main screen works when a call names it', async () => {
  await gateway.ok('stop');
  const display = 'main';
  await gateway.ok('launch', { package: 'Form', activity: '.Menu', display });
  expect(await gateway.vd('tree', '--display', display)).toMatch(/^ok display=0 /);
  const before = await gateway.screenshot({ display });
  await gateway.ok('click', { target: 'counter', display, expect: 'Count: 1' });
  await until('the frame follows', async () => diff(before, await gateway.screenshot({ display })).percent > 0);
  expect((await gateway.post('screenshot', { display })).headers.get('content-type')).toBe('image/png');
  await gateway.ok('key', { key: 'HOME', display, expect: 'Home screen' });
  expect((await gateway.ok('status')).status).toBe('stopped');
});

test('status, start, restart and stop follow the contract', async () => {
  expect(await gateway.ok('status')).toMatchObject({ status: 'stopped', display_id: -1 });
  const refused = await gateway.post('screenshot');
  expect([refused.status, await refused.text()]).toEqual([404, expect.stringContaining('is not running')]);
  const started = await gateway.ok('start');
  expect(started).toMatchObject({ status: 'running', width: 1080, height: 2400, dpi: 420 });
  expect(await gateway.vd('start')).toContain(`Display ID: ${started.display_id}`);
  expect(await gateway.vd('restart')).not.toContain(`Display ID: ${started.display_id}\n`);
  expect(await gateway.vd('stop')).toContain('stopped');
});

test("shell is the owner's until they allow it, and keeps output and exit codes", async () => {
  const command = 'echo out; echo err >&2; exit 3';
  expect(await gateway.run(['shell', command])).toMatchObject({ exitCode: 3, stdout: expect.stringContaining('out') });
  const refused = await gateway.post('shell', { command });
  expect([refused.status, (await refused.json()).error.hint]).toEqual([
    403,
    expect.stringContaining('vd allow privileged'),
  ]);
  await gateway.vd('allow', 'privileged');
  const { output, ...rest } = await gateway.call('shell', { command });
  expect([output.split('\n').sort(), rest]).toMatchObject([['', 'err', 'out'], { success: false, exit_code: 3 }]);
  await gateway.vd('deny', 'privileged');
  expect((await gateway.post('shell', { command })).status).toBe(403);
});

describe('vd bench', () => {
  const compared = async () => {
    await gateway.ok('stop');
    const { rows } = JSON.parse(await gateway.vd('bench', '--runs', 1, '--json'));
    expect((await gateway.ok('displays')).displays).toEqual([]);
    return Object.fromEntries(rows.map(({ name, ours_ms, ratio }: Json) => [name, ours_ms > 0 && ratio > 0]));
  };

  test("compares with Android's own commands", async () => {
    expect(await compared()).toEqual({ tap: true, 'screen read': true, screenshot: true });
  });

  test('gives no ratio for a dump that gave up, although that exits with 0', async () => {
    await phone.shell(`am start -W -n ${APPS.motion}/.Ticker`);
    onTestFinished(() => phone.shell(`am force-stop ${APPS.motion}`));
    expect(await compared()).toEqual({ tap: true, 'screen read': false, screenshot: true });
  });
});

test("a dump from the phone's own uiautomator has the texts and places of a live read", async () => {
  await gateway.ok('stop');
  await phone.shell(`am start -W -n ${APPS.form}/.Menu`);
  onTestFinished(() => phone.shell(`am force-stop ${APPS.form}`));
  const { stdout: dump } = await phone.shell('uiautomator dump >/dev/null && cat /sdcard/window_dump.xml');
  const texts = (json: string) =>
    JSON.parse(json).elements.flatMap(({ text, bounds }: Json) => (text ? [[text, bounds]] : []));
  const saved = texts((await gateway.run(['tree', '--from', '-', '--format', 'json'], { input: dump })).stdout);
  expect(saved.map(([text]: Json) => text)).toContain('Second screen');
  expect(saved).toEqual(texts(await gateway.vd('tree', '--display', 'main', '--format', 'json')));
});

test("vd --timing splits a call's time, and keeps that off standard output", async () => {
  const { stdout, stderr } = await gateway.run(['shell', '--timing', 'sleep 0.2; echo done']);
  const [whole, android] = stderr.match(/[\d.]+/g).map(Number);
  expect([stdout, android >= 190, whole >= android]).toEqual(['done', true, true]);
});

describe('bad input', () => {
  test.each([
    [['launch', 'No Such App'], 1, 'unknown_app'],
    [['launch', 'x; echo $(id)'], 1, 'unknown_app'],
    [['launch', 'Form', '.Missing'], 1, 'unknown_activity'],
    [['tap', 1080, 5], 1, 'off_screen'],
    [['swipe', 5, 5, -1, 5], 1, 'off_screen'],
    [['tap', 99_999], 1, 'target_not_found'],
    [['key', 'POWER'], 1, 'key_refused'],
    [['tree', '--display', 'typo'], 1, 'unknown_display'],
    [['tree', '--device', 'typo'], 1, 'unknown_device'],
    [['tap', 'a', 'b'], 2, 'bad_input'],
    [['key', 'FROB'], 2, 'bad_input'],
    [['wait', ' ', '--gone'], 2, 'bad_input'],
    [['tap', 1, 1, '--expect', '{"gone":"\u200b"}'], 2, 'bad_input'],
    [['batch', '[{"action":"tap","x":1,"y":1,"expct":"Done"}]'], 2, 'bad_input'],
    [['frob'], 2, 'bad_input'],
  ])('vd %j exits with %i and %s', async (args, exitCode, code) => {
    const result = await gateway.run([...args, '--json']);
    expect([result.exitCode, JSON.parse(result.stdout)]).toMatchObject([
      exitCode,
      { success: false, message: expect.stringMatching(/\w/), error: { code, hint: expect.stringMatching(/\w/) } },
    ]);
  });

  test.runIf(process.platform === 'linux')(
    'output lost to a full disk is a failure, unlike a reader that leaves',
    async () => {
      const bash = (rest) =>
        execa('bash', ['-o', 'pipefail', '-c', `"$0" "$1" ${rest}`, process.execPath, VD], {
          env: gateway.env,
          reject: false,
        });
      expect(await bash('apps >/dev/full')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('ENOSPC') });
      expect(await bash('apps | true')).toMatchObject({ exitCode: 0, stderr: '' });
    },
  );

  test('input to a display with no app fails', async () => {
    await gateway.ok('restart');
    expect((await gateway.call('click', { x: 5, y: 5 })).error.code).toBe('no_window');
    expect((await gateway.call('key', { key: 'ENTER' })).error.code).toBe('no_window');
  });
});

test('a killed gateway leaves nothing on the phone, and the next one pushes no dex', async () => {
  await gateway.ok('launch', { package: 'Sketch' });
  await gateway.kill();
  await until('the daemon has ended', async () =>
    (await phone.record()).processes.live.every(({ argv }: Json) => !`${argv}`.includes('offstage')),
  );
  const record = await phone.record();
  expect(record.displays.map(({ id }: Json) => id)).toEqual([0]);
  expect(record.displays[0].tasks.map((task: Json) => task.package)).not.toContain(APPS.sketch);
  expect([record.uiAutomation, record.appOps, record.taskListeners]).toEqual([null, [], 0]);

  await phone.sim('noise', 'vendor: theme_compatibility.xml not found');
  await gateway.revive();
  await gateway.ok('launch', { package: 'Sketch' });
  const moves = (await phone.record()).processes.spawned.filter(({ argv }: Json) => argv[0].endsWith('mv'));
  expect(moves).toHaveLength(1);
});

test('after a pulled cable the first call says what was lost, and the next works', async () => {
  await phone.unplug();
  await until('the gateway has noticed', async () => (await gateway.call('status')).error?.code === 'no_device');
  await phone.plug();
  await until('the gateway has the phone', async () => (await gateway.call('status')).success);
  expect((await gateway.call('click', { x: 5, y: 5 })).error.code).toBe('display_gone');
  await gateway.ok('launch', { package: 'Sketch' });
  expect(await hidden()).toHaveLength(1);
});
