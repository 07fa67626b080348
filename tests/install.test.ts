import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { Jimp } from 'jimp';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { projectFiles } from '../tools/lint/files.ts';
import { ensureAdb } from '../tools/setup/adb.ts';
import { cacheDir, distDir, root } from '../tools/setup/paths.ts';
import { APPS, idOf, isolatedVd } from './support/gateway.ts';
import { startPhone } from './support/phone.ts';

/** The user's own, without the workspace's Node 24 in front. */
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const folder = mkdtempSync(join(tmpdir(), 'offstage-install-'));
let phone;

beforeAll(async () => {
  phone = await startPhone();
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

/** Runs the installed `vd` with nothing on PATH but it, adb and the user's Node. */
async function mainJob(prefix) {
  const tools = join(prefix, 'tools');
  mkdirSync(tools);
  symlinkSync(await which('node', { path: PATH }), join(tools, 'node'));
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
  const vd = async (...args) =>
    (await execa('vd', args.map(String), { cwd: cli.folder, env, extendEnv: false })).stdout;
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
  expect(await Jimp.fromBuffer(readFileSync(join(cli.folder, 'screen.png')))).toMatchObject({
    width: 1080,
    height: 2400,
  });
  await vd('key', 4);
  await poll('tree').toContain('TextSwitcher');

  // These parts of the bundle load on first use.
  const url = await vd('url');
  for (const path of ['/', '/openapi.json']) expect((await fetch(url + path)).status).toBe(200);
  const relay = await execa('vd', ['mcp'], {
    env,
    extendEnv: false,
    input: '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n',
  });
  expect(JSON.parse(relay.stdout).result.tools.length).toBeGreaterThan(0);
  await vd('quit');
  expect((await phone.record()).displays[0].input ?? []).toEqual([]);
}

test("the packed package runs the main job with only adb and the user's Node", async () => {
  await npm(['pack', '--pack-destination', folder], root);
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
  await mainJob(await install('packed', join(folder, tarball)));
});

test('so does an install from a git URL', { timeout: 600_000 }, async () => {
  const repository = join(folder, 'repository');
  for (const file of await projectFiles([])) cpSync(join(root, file), join(repository, file));
  const git = execa({ cwd: repository });
  await git`git init --quiet`;
  await git`git add --all`;
  await git`git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m test`;
  await mainJob(await install('cloned', '--install-links', `git+${pathToFileURL(repository)}`));
});
