import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { distDir, root } from '../tools/setup/paths.ts';
import { freePort, startAdbServer, until } from './support/adb-server.ts';
import { signal } from './support/signal.ts';

test('npm start with no phone serves a simulator, and Ctrl-C leaves nothing behind', async () => {
  const adb = await startAdbServer();
  const home = mkdtempSync(join(tmpdir(), 'offstage-start-'));
  const env = { ...adb.env, VD_HOME: home, PORT: String(await freePort()), ANDROID_SERIAL: undefined };
  // A group of its own, as a terminal gives it.
  const start = execa('npm', ['start'], { cwd: root, env, detached: true, all: true, reject: false });
  const signalGroup = (name) => signal(-start.pid, name);
  onTestFinished(async () => {
    signalGroup('SIGKILL');
    await adb.stop();
    rmSync(home, { recursive: true, force: true });
  });

  let output = '';
  start.all.on('data', (text) => {
    output += text;
  });
  await expect.poll(() => output, { timeout: 150_000 }).toContain(`:${env.PORT}`);
  expect(output).toContain('no phone is on adb');

  const vd = (...args) => execa(process.execPath, [join(distDir, 'vd.cjs'), ...args], { env });
  await vd('launch', 'API Demos');
  expect((await vd('tree')).stdout).toContain('Views');

  signalGroup('SIGINT');
  await start;
  await until('its processes have ended', () => !signalGroup(0));
  expect((await adb.run(['devices'])).stdout).not.toContain('127.0.0.1');
});
