import { once } from 'node:events';
import { connect } from 'node:net';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { phoneAndGateway } from './support/file-fixture.ts';
import { APPS, startGateway } from './support/gateway.ts';
import { until } from './support/phone.ts';

const { phone, gateway } = await phoneAndGateway();
const HOLD = { x: 500, y: 1900, duration_ms: 60_000 };

const hidden = async () => (await phone.record()).displays[1];
const presses = async () =>
  ((await hidden()).input ?? []).filter(({ action }) => action === 'down').map(({ points }) => points[0].join());
const codeOf = async (route, body) => (await gateway.call(route, body)).error?.code;

beforeEach(async () => {
  await gateway.ok('launch', { package: APPS.form, activity: '.Menu' });
  await phone.sim('forget');
});

test('time in the queue counts, and an input that never had its turn is dropped', async () => {
  const holder = new AbortController();
  const holding = gateway.post('click', HOLD, { signal: holder.signal }).catch(() => {});
  await until('the finger is down', async () => (await hidden()).fingersDown);
  expect(await gateway.call('click', { x: 1, y: 1, deadline_ms: 400 })).toMatchObject({
    message: 'The call ran out of its 400 ms.',
    error: { code: 'timeout' },
  });
  holder.abort();
  await holding;
  await gateway.ok('click', { x: 2, y: 2 });
  expect(await presses()).toEqual(['500,1900', '2,2']);
});

test('a gesture is cut short at the deadline, and its finger lifted', async () => {
  expect(await codeOf('click', { ...HOLD, deadline_ms: 3000 })).toMatch(/^(interrupted|outcome_unknown)$/);
  await until('the finger is up', async () => (await hidden()).input.at(-1).action === 'cancel');
});

test('a hung app holds no call past its deadline, and an input that it may yet take is unknown', async () => {
  await phone.sim('hang', APPS.form, 'on');
  onTestFinished(() => phone.sim('hang', APPS.form, 'off'));
  const ranOut = (code) => ({ message: expect.stringContaining('ran out of its 2000 ms'), error: { code } });
  expect(await gateway.call('dump_ui', { deadline_ms: 2000 })).toMatchObject(ranOut('timeout'));
  expect(await gateway.call('click', { target: 'counter', deadline_ms: 2000 })).toMatchObject(ranOut('timeout'));
  expect(await presses()).toEqual([]);
  expect(await gateway.call('click', { x: 3, y: 3, deadline_ms: 2000 })).toMatchObject(ranOut('outcome_unknown'));
});

test('an input whose check runs out of time says that it landed', async () => {
  const check = { appears: 'never', timeout_ms: 60_000 };
  expect(await gateway.call('click', { target: 'counter', expect: check, deadline_ms: 3000 })).toMatchObject({
    performed: true,
    error: { code: 'timeout' },
  });
});

test('a batch that runs out of time says which steps ran, and runs no more', async () => {
  const steps = [
    { action: 'tap', x: 4, y: 4 },
    { action: 'wait_for', text: 'never', timeout_ms: 60_000 },
    { action: 'tap', x: 5, y: 5 },
  ];
  expect(await gateway.call('batch', { steps, deadline_ms: 3000 })).toMatchObject({
    completed: 1,
    error: { code: 'timeout' },
  });
  expect(await presses()).toEqual(['4,4']);
  expect((await gateway.call('batch', { steps: [{ ...steps[0], deadline_ms: 500 }] })).message).toContain('belong on');
});

test('vd and MCP take a deadline too, and a command that was broken off is unknown', async () => {
  const { stderr, exitCode } = await gateway.run(['shell', '--deadline-ms', 2000, 'sleep 50']);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('(outcome_unknown)')]);
  const { tool } = await gateway.mcp('stdio', '--display', 'default');
  expect((await tool('wait_for', { text: 'never', timeout_ms: 60_000, deadline_ms: 500 })).text).toMatch(/^timeout: /);
});

test('an action that only looks has merely timed out', async () => {
  expect((await gateway.run(['logs', '--follow-ms', 50_000, '--deadline-ms', 500])).stderr).toContain('(timeout)');
  expect(await codeOf('action', { action: 'wait', duration_ms: 9000, deadline_ms: 200 })).toBe('timeout');
});

test('vd gives up on a suspended gateway, which drops what its callers gave up, but waits for a busy one', async () => {
  const busy = await startGateway();
  onTestFinished(busy.stop);
  const asking = busy.run(['ask', 'Tea?']);
  await until('the question is open', async () => (await busy.ok('questions')).open.length);

  process.kill(gateway.pid(), 'SIGSTOP');
  try {
    const socket = connect(gateway.port, '127.0.0.1');
    const path = `${new URL(gateway.url()).pathname}/api/click?x=6&y=6`;
    await once(socket.end(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${gateway.port}\r\n\r\n`).resume(), 'finish');
    expect(await gateway.run(['tap', 7, 7])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/silent for 20 s.*\(outcome_unknown\)/),
    });
  } finally {
    process.kill(gateway.pid(), 'SIGCONT');
  }
  await gateway.vd('tap', 8, 8);
  expect(await presses()).toEqual(['8,8']);

  const [{ request_id }] = (await busy.ok('questions')).open;
  await busy.ok('answer', { request_id, answers: [{ id: 'q_0', selected: [], custom: 'Yes' }] });
  expect(await asking).toMatchObject({ exitCode: 0, stdout: 'Yes' });
});
