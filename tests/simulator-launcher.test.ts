import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, expect, test } from 'vitest';
import { freePort, startAdbServer, startPhone } from './support/phone.ts';

const temporary = mkdtempSync(join(tmpdir(), 'offstage-test-'));
const sim = (...args) =>
  execa(process.execPath, ['tools/simulator/main.ts', ...args], {
    env: { TMPDIR: temporary, TEMP: temporary },
    reject: false,
  });
const phoneFolders = () => readdirSync(temporary).filter((name) => name.startsWith('offstage-phone-'));

afterAll(() => rmSync(temporary, { recursive: true }));

test.each(['SIGTERM', 'SIGKILL'])('says when it is ready, and leaves nothing behind after %s', async (signal) => {
  const port = await freePort();
  const running = sim('--port', `${port}`);
  expect(String(await once(running.stdout, 'data'))).toBe(`ready: adb connect 127.0.0.1:${port}\n`);
  expect(phoneFolders()).toHaveLength(1);
  running.kill(signal);
  // The JVM shares the launcher's stderr, so this also waits for the JVM to end.
  expect((await running).exitCode).toBe(signal === 'SIGTERM' ? 0 : undefined);
  expect(phoneFolders()).toEqual([]);
});

test.each([
  [['--port', 'x'], 'Give a port from 0 to 65535'],
  [['--profile', 'android-4'], 'android-15'],
  [['--apk', 'none.apk'], 'There is no file'],
  [['--prop', 'x'], 'KEY=VALUE'],
])('refuses %j', async (args, message) => {
  expect(await sim(...args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) });
});

test('refuses a port that is taken', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const result = await sim('--port', `${taken.address().port}`);
  taken.close();
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Choose another with --port') });
  expect(phoneFolders()).toEqual([]);
});

test('an unauthorized and an offline phone share a server, and run nothing', async () => {
  const adb = await startAdbServer();
  const states = ['unauthorized', 'offline'];
  const phones = await Promise.all(states.map((adbState) => startPhone({ adb, adbState })));
  for (const [index, phone] of phones.entries()) {
    expect(await phone.shell('true')).toMatchObject({ code: 1, stderr: expect.stringContaining(states[index]) });
    await phone.stop();
  }
  await adb.stop();
});
