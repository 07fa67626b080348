import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { firstLine } from './first-line.ts';
import { admit, knockOn, lastPipe, newPipe } from './named-pipe.ts';

/** Both ends of a loopback connection, which stands in for the pipe. */
async function setUp() {
  const home = mkdtempSync(join(tmpdir(), 'offstage-pipe-'));
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const caller = connect(server.address().port, '127.0.0.1');
  const [listener] = await once(server, 'connection');
  onTestFinished(() => {
    for (const socket of [caller, listener]) socket.destroy();
    server.close();
    rmSync(home, { recursive: true });
  });
  return { home, caller, listener };
}

test('two who share the state folder get through to the command', async () => {
  const { home, caller, listener } = await setUp();
  expect(lastPipe(home)).toBeUndefined();
  const pipe = newPipe(home);
  expect(await Promise.all([knockOn(caller, lastPipe(home)), admit(listener, pipe)])).toEqual([true, true]);
  caller.write('"command"\n');
  expect(await firstLine(listener)).toBe('command');
});

test("a listener that took a dead gateway's name is found out, and what it heard opens no later gateway", async () => {
  const { home, caller, listener } = await setUp();
  const dead = newPipe(home);
  listener.pipe(listener);
  expect(await knockOn(caller, dead)).toBe(false);

  const later = await setUp();
  const next = newPipe(home);
  expect(next.path).not.toBe(dead.path);
  void knockOn(later.caller, dead);
  expect(await admit(later.listener, next)).toBe(false);
});
