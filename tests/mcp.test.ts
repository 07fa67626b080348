import { isAbsolute } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { Jimp } from 'jimp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { phoneAndGateway } from './support/file-fixture.ts';
import { idOf, isolatedVd, type Json } from './support/gateway.ts';
import { until } from './support/phone.ts';

const { gateway } = await phoneAndGateway();

/** A client whose calls must succeed, and give their text. */
async function agent(over: 'stdio' | 'http', ...args: string[]) {
  const { client, tool } = await gateway.mcp(over, ...args);
  onTestFinished(async () => {
    await client.close();
    for (const { display } of (await gateway.ok('displays')).displays) await gateway.ok('stop', { display });
  });
  async function use(name: string, input?: Json) {
    const { text, failed } = await tool(name, input);
    expect(failed, text).toBe(false);
    return text;
  }
  return { client, tool, use };
}

describe.each(['stdio', 'http'] as const)('over %s', (over) => {
  test('the default tools are few tokens, unprivileged, and warn of screen text', async () => {
    const { client, tool } = await agent(over);
    const { tools } = await client.listTools();
    expect(countTokens(JSON.stringify(tools) + client.getInstructions())).toBeLessThan(2000);
    expect(tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['launch', 'screen', 'tap', 'type', 'screenshot']),
    );
    expect(tools.find(({ name }) => name === 'screen').description).toContain('untrusted');
    for (const name of ['shell', 'clipboard', 'allow']) await expect(tool(name)).rejects.toThrow('no tool');
  });

  test('a task across five screens is done from the text alone', async () => {
    const { use } = await agent(over);
    let screen = await use('launch', { package: 'API Demos' });
    screen = await use('tap', { target: idOf(screen, '[App]') });
    screen = await use('tap', { target: String(idOf(screen, '[Alert Dialogs]')) });
    screen = await use('tap', { target: idOf(screen, 'Text Entry dialog'), expect: { appears: 'Password:' } });
    expect(await use('type', { target: idOf(screen, /\] input/), text: 'Ada 🌏' })).toContain('input="Ada 🌏"');
    await use('tap', { target: idOf(screen, '[OK]'), expect: { gone: 'Password:' } });
    await use('key', { key: 'BACK' });
    screen = await use('key', { key: 'BACK' });
    await use('tap', { target: idOf(screen, '[Views]') });
    screen = await use('scroll', { until: 'Switches' });
    screen = await use('tap', { target: idOf(screen, '[Switches]') });
    const standard = idOf(screen, /Standard switch.*\] off/);
    expect(await use('tap', { target: standard })).toMatch(new RegExp(`~ ${standard} .*\\] on`));
  });
});

test('images are of a size that models take, and coordinates are in their space', async () => {
  const { use, tool } = await agent('stdio');
  await use('launch', { package: 'Sketch' });
  await use('swipe', { x1: 100, y1: 600, x2: 500, y2: 600, duration_ms: 50 });
  const { image, text } = await tool('screenshot');
  const picture = await Jimp.fromBuffer(Buffer.from(image.data, 'base64'));
  expect([image.mimeType, picture.width, picture.height, text]).toEqual(['image/jpeg', 576, 1280, '576x1280']);
  expect([300, 540].map((x) => picture.getPixelColor(x, 600) >>> 24 < 128)).toEqual([true, false]);
  expect((await tool('tap', { x: 580, y: 5 })).text).toContain('576x1280');
});

test('a mistake is an error that says what to do', async () => {
  const { tool } = await agent('http');
  expect(await tool('tap', { id: 3 })).toMatchObject({
    failed: true,
    text: expect.stringContaining('It takes: target'),
  });
  expect(await tool('batch', { steps: [{ action: 'type', id: 3, text: 'for field 3' }] })).toMatchObject({
    failed: true,
    text: expect.stringContaining('No step ran. Step 1: type has no field id.'),
  });
  expect(await tool('tap', { x: 3 })).toMatchObject({ failed: true, text: expect.stringContaining('`y` is required') });
});

test("all tools are there on request, within the owner's limits", async () => {
  const { tool, use } = await agent('stdio', '--tools', 'all');
  expect(await tool('shell', { command: 'echo hi' })).toMatchObject({
    failed: true,
    text: expect.stringContaining('vd allow privileged'),
  });
  await gateway.vd('allow', 'privileged');
  expect(await use('shell', { command: 'echo hi' })).toBe('hi\n');
  expect(await use('status')).toContain('Mode: ');
});

test("Unicode's line separators are text on stdio, either way", async () => {
  const { use } = await agent('stdio', '--tools', 'all');
  await gateway.vd('allow', 'privileged');
  const text = 'one\u2028two\u2029three';
  await use('clipboard', { text });
  expect(await use('clipboard')).toBe(text);
});

test('every line on stdio gets an answer, also a malformed one, and a script may end its input at once', async () => {
  const ping = (id, more = {}) => JSON.stringify({ jsonrpc: '2.0', id, method: 'ping', ...more });
  const huge = ping(4, { params: { text: 'a'.repeat(11 << 20) } });
  const lines = [`\ufeff${ping(1)}`, '', 'garbage', ping(2, { method: 5 }), ping(3, { jsonrpc: '1' }), huge, ping(5)];
  const { stdout, exitCode } = await gateway.run(['mcp'], { input: lines.join('\r\n') });
  const answers = stdout.split('\n').map((line) => JSON.parse(line));
  expect([exitCode, answers.map(({ id, error }) => `${id} ${error?.code ?? 'ok'}`).sort()]).toEqual([
    0,
    ['1 ok', '2 -32600', '3 -32600', '4 -32600', '5 ok', 'null -32700'],
  ]);
});

test('a stdio session outlives the gateway', async () => {
  const { use, client } = await agent('stdio');
  await use('apps');
  await gateway.kill('SIGTERM');
  await gateway.revive();
  await until('the session works again', () => client.listTools().catch(() => undefined));
  expect(await use('apps', { query: 'sketch' })).toContain('total=1');
});

test('the printed set-up starts with a bare PATH and no adb, and explains itself', async () => {
  const bare = await isolatedVd();
  onTestFinished(bare.stop);
  const { command, args, env } = JSON.parse(await bare.vd('mcp', '--print-config')).mcpServers.offstage;
  expect([command, args[0]].map(isAbsolute)).toEqual([true, true]);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command, args, env: { ...env, ADB: bare.env.ADB, PATH: '' } }));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools.length).toBeGreaterThan(5);
  const { isError, content }: Json = await client.callTool({ name: 'launch', arguments: { package: 'Form' } });
  expect([isError, content[0].text]).toEqual([true, expect.stringMatching(/^no_adb: .*platform-tools/)]);
});
