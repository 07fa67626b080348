import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { YOUNG_HEAP } from '../packages/vd-cli/src/young-heap.ts';
import { distDir } from '../tools/setup/paths.ts';
import { freePort, until } from './support/adb-server.ts';
import { isolatedVd, startGateway, VD } from './support/gateway.ts';

const startsIn = (home) => readFileSync(join(home, 'gateway.log'), 'utf8').match(/Offstage \S+(?= is listening)/g);

test.each([
  ['the same port', (cli) => cli.port],
  ['different ports', freePort],
])("commands that race over a killed gateway's socket, with %s, start one gateway", async (_, portFor) => {
  const cli = await startGateway();
  onTestFinished(cli.stop);
  await cli.kill();
  const racers = Array.from({ length: 4 }, async () => cli.run(['url'], { env: { PORT: `${await portFor(cli)}` } }));
  const answers = (await Promise.all(racers)).map(({ stdout, stderr }) => stdout + stderr);
  expect(answers).toEqual(Array(4).fill(await cli.vd('url')));
  expect(startsIn(cli.home)).toHaveLength(1);
  expect((await cli.run(['serve', '--port', await freePort()])).stderr).toContain('(already_running)');
});

test('a start moves a full log aside, or finds that a racing start just has', async () => {
  const cli = await isolatedVd();
  onTestFinished(cli.stop);
  mkdirSync(cli.home);
  const log = join(cli.home, 'gateway.log');
  const racer = join(cli.folder, 'racer.cjs');
  writeFileSync(
    racer,
    `const fs = require('node:fs'), { renameSync } = fs;
    fs.renameSync = (from, to) => { if (from.endsWith('.log')) renameSync(from, to); renameSync(from, to); };`,
  );
  for (const [mark, env] of Object.entries({ a: {}, b: { NODE_OPTIONS: `--require ${racer}` } })) {
    const full = mark.repeat(2 ** 20 + 1);
    writeFileSync(log, full);
    expect(await cli.run(['url'], { env })).toMatchObject({ exitCode: 0, stderr: '' });
    expect(readFileSync(`${log}.1`, 'utf8') === full).toBe(true);
    expect(startsIn(cli.home)).toHaveLength(1);
    await cli.vd('quit');
  }
});

test('a gateway of another version is replaced, and the token still works', async () => {
  const cli = await isolatedVd();
  onTestFinished(cli.stop);
  const other = join(cli.folder, 'dist');
  cpSync(distDir, other, { recursive: true });
  const [, build] = /build:\s*"(\w{16})"/.exec(readFileSync(VD, 'utf8'));
  for (const file of ['vd.cjs', 'gateway.cjs'].map((name) => join(other, name))) {
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replaceAll(build, 'older').replaceAll(`"${manifest.version}"`, '"0.0.1"'),
    );
  }
  const { stdout: url } = await execa(process.execPath, [join(other, 'vd.cjs'), 'url'], { env: cli.env });
  const version = async () => (await (await fetch(`${url}/openapi.json`)).json()).info.version;
  expect(await version()).toBe('0.0.1');

  expect(await cli.vd('url')).toBe(url);
  expect(await version()).toBe(manifest.version);
  expect(startsIn(cli.home)).toHaveLength(2);
});

test('a gateway outlives the command that started it, and the reader of its log', async () => {
  const cli = await isolatedVd();
  onTestFinished(cli.stop);
  const gateway = fork(VD, ['serve'], { env: cli.env, execArgv: [], silent: true });
  const exited = once(gateway, 'exit');
  gateway.disconnect();
  gateway.stderr.destroy();
  await until('it has started', () => existsSync(join(cli.home, 'gateway.sock')));
  expect(await cli.vd('quit')).toBe('The gateway has ended.');
  expect(await exited).toEqual([0, null]);
});

test('both ways to start the gateway size its young heap, and `vd serve` keeps its pid and options', async () => {
  const port = await freePort();
  const cli = await startGateway(undefined, {}, ['--port', `${port}`]);
  onTestFinished(cli.stop);
  const commandOf = async (pid) => (await execa('ps', ['-ww', '-o', 'args=', '-p', `${pid}`])).stdout;
  expect(await commandOf(cli.pid())).toBe(`${process.execPath} ${YOUNG_HEAP.join(' ')} ${VD} serve --port ${port}`);
  expect(await cli.vd('url')).toContain(`:${port}/`);

  await cli.kill('SIGTERM');
  const spy = join(cli.folder, 'spy.cjs');
  writeFileSync(spy, "if (process.argv[2] === 'serve') console.error('flags:', ...process.execArgv);");
  await cli.run(['url'], { env: { NODE_OPTIONS: `--require ${spy}` } });
  const log = readFileSync(join(cli.home, 'gateway.log'), 'utf8');
  expect(log.match(/flags:.*/g)).toEqual([`flags: ${YOUNG_HEAP.join(' ')}`]);
});

test('half a screenshot from a gateway that died is not saved', async () => {
  const cli = await isolatedVd();
  onTestFinished(cli.stop);
  mkdirSync(cli.home);
  const file = join(cli.folder, 'half.png');
  const dying = createServer((socket) => {
    socket.once('data', () => socket.end(`${JSON.stringify({ exit: 0, file, size: 8 })}\nhalf`));
    dying.close();
  });
  await once(dying.listen(join(cli.home, 'gateway.sock')), 'listening');
  expect((await cli.run(['screenshot', file])).stderr).toContain('(gateway_ending)');
  expect(existsSync(file)).toBe(false);
});
