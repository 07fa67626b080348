import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { Jimp } from 'jimp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { projectFiles } from '../tools/lint/files.ts';
import { ensureAdb } from '../tools/setup/adb.ts';
import { oldestNode } from '../tools/setup/other-node.ts';
import { cacheDir, distDir, root } from '../tools/setup/paths.ts';
import { canRunWine } from '../tools/setup/wine.ts';
import { sampleApk } from './support/android-sdk.ts';
import { APPS, idOf, isolatedVd } from './support/gateway.ts';
import { freePort, startPhone, until } from './support/phone.ts';
import { startWindows, windowsPath } from './support/windows.ts';

/** The user's own, without the workspace's Node 24 in front. */
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const folder = mkdtempSync(join(tmpdir(), 'offstage-install-'));
let phone;
let tarball;

beforeAll(async () => {
  phone = await startPhone();
  await npm(['pack', '--pack-destination', folder], root);
  tarball = join(folder, readdirSync(folder)[0]);
});
afterAll(async () => {
  await phone?.stop();
  rmSync(folder, { recursive: true });
});

const npm = (args, cwd = folder) => execa('npm', args, { cwd, env: { PATH, OFFSTAGE_CACHE: cacheDir } });

async function install(name, ...args) {
  const prefix = join(folder, name);
  await npm(['install', '--global', '--no-audit', '--prefer-offline', '--prefix', prefix, ...args]);
  const installed = join(prefix, 'lib/node_modules/offstage');
  expect(readdirSync(installed)).not.toContain('node_modules');
  // The plugin and the root module are packages of their own.
  const built = readdirSync(distDir).filter((file) => !file.startsWith('offstage-'));
  expect(readdirSync(join(installed, 'dist'))).toEqual(built);
  return prefix;
}

/** The installed `vd`, with nothing on PATH but it, adb and this Node. */
async function installedVd(prefix, node) {
  const tools = join(prefix, 'tools');
  mkdirSync(tools);
  symlinkSync(node ?? (await which('node', { path: PATH })), join(tools, 'node'));
  symlinkSync(await ensureAdb(), join(tools, 'adb'));
  const cli = await isolatedVd(phone.adb);
  onTestFinished(cli.stop);
  const { VD_HOME, PORT, ANDROID_ADB_SERVER_PORT } = cli.env;
  const env = {
    VD_HOME,
    PORT,
    ANDROID_ADB_SERVER_PORT,
    HOME: cli.folder,
    PATH: [join(prefix, 'bin'), tools].join(delimiter),
  };
  const run = (args, input) => execa('vd', args, { cwd: cli.folder, env, extendEnv: false, input, reject: false });
  return { run, cwd: cli.folder };
}

async function mainJob({ run, cwd }) {
  const withInput = async (input, ...args) => {
    const { exitCode, stdout, stderr } = await run(args.map(String), input);
    if (exitCode !== 0) throw new Error(`vd ${args[0]} exited with ${exitCode}: ${stderr}`);
    return stdout;
  };
  const vd = (...args) => withInput('', ...args);
  const text = "你好 🌏 'x' $(id)";
  // On a busy computer an activity's first start can take long enough to count as not responding.
  const poll = (...args) => expect.poll(() => vd(...args), { timeout: 90_000, interval: 200 });

  await poll('launch', 'API Demos').toContain(APPS.demos);
  await vd('tap', idOf(await vd('tree'), 'Views'));
  await poll('tree').toContain('Buttons');
  await vd('scroll', 'down', 'TextFields');
  await vd('tap', 'TextFields');
  await poll('tree').toContain('EditText');
  await vd('type', idOf(await vd('tree'), 'EditText'), text);
  expect(await vd('tree')).toContain(text);
  await vd('screenshot', 'screen.png');
  expect(await Jimp.fromBuffer(readFileSync(join(cwd, 'screen.png')))).toMatchObject({
    width: 1080,
    height: 2400,
  });
  await vd('key', 4);
  await poll('tree').toContain('TextSwitcher');

  // These parts of the bundle load on first use.
  const url = await vd('url');
  for (const path of ['/', '/openapi.json']) expect((await fetch(url + path)).status).toBe(200);
  const relayed = await withInput('{"jsonrpc":"2.0","id":1,"method":"tools/list"}\r\n', 'mcp');
  expect(JSON.parse(relayed).result.tools.length).toBeGreaterThan(0);
  await vd('quit');
  expect((await phone.record()).displays[0].input ?? []).toEqual([]);
}

test('the packed package runs the main job with only adb and the oldest Node 20', async () => {
  await mainJob(await installedVd(await install('packed', tarball), await oldestNode()));
});

test("so does an install from a git URL, with the user's Node", { timeout: 600_000 }, async () => {
  const repository = join(folder, 'repository');
  for (const file of await projectFiles([])) cpSync(join(root, file), join(repository, file));
  const git = execa({ cwd: repository });
  await git`git init --quiet`;
  await git`git add --all`;
  await git`git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m test`;
  await mainJob(await installedVd(await install('cloned', '--install-links', `git+${pathToFileURL(repository)}`)));
});

describe.runIf(canRunWine)("on Windows' Node, under Wine", () => {
  const cwd = join(folder, 'Zoë and Co');
  let windows;
  const run = (args, input) =>
    windows.run(`node "${[`${windows.packages}\\offstage\\dist\\vd.cjs`, ...args].join('" "')}"`, input);

  beforeAll(async () => {
    mkdirSync(cwd);
    windows = await startWindows(cwd, { ...phone.adb.env, PORT: String(await freePort()) });
    expect(await windows.install(tarball)).toMatchObject({ exitCode: 0 });
  });
  afterAll(() => windows?.stop());

  test('the packed package runs the main job, through a named pipe', () => mainJob({ run, cwd }));

  test("commands that race over a killed gateway's pipe start one gateway", async () => {
    const starts = async () =>
      readFileSync(join(await windows.profile(), '.offstage/gateway.log'), 'utf8').match(/is listening/g).length;
    expect((await run(['launch', 'Form'])).exitCode).toBe(0);
    await windows.stop();
    await until('the phone is clean', async () => (await phone.record()).displays.length === 1);
    const before = await starts();
    const answers = await Promise.all([1, 2, 3].map(() => run(['url'])));
    expect(answers).toEqual(Array(3).fill({ exitCode: 0, stdout: (await run(['url'])).stdout, stderr: '' }));
    expect(await starts()).toBe(before + 1);
  });

  test('build-run runs gradlew.bat, and stops one that takes too long', async () => {
    // Unlike Windows' own, Wine's cmd.exe takes no escaped space in a program's path.
    const project = join(folder, 'project');
    const outputs = join(project, 'app/build/outputs/apk/free/debug');
    mkdirSync(outputs, { recursive: true });
    writeFileSync(join(project, 'settings.gradle'), "include ':app'\r\n");
    const build = async (batch, ...more) => {
      writeFileSync(join(project, 'gradlew.bat'), `@echo off\r\necho building %1\r\n${batch}\r\n`);
      return run(['build-run', '..\\project', '--variant', 'freeDebug', ...more]);
    };
    const copy = `copy "${windowsPath(await sampleApk('sketch'))}" app\\build\\outputs\\apk\\free\\debug\\app.apk`;
    expect(await build(copy)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining(`Built and installed ${APPS.sketch}`),
      stderr: expect.stringContaining(':app:assembleFreeDebug'),
    });
    const late = await build('node -e "setTimeout(() => {}, 600000)"', '--timeout-ms', 1000);
    expect(late.stderr).toContain('did not end within 1000 ms');
  });
});
