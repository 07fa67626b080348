import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Gateway as GatewayState } from '../packages/gateway/src/gateway.ts';
import { readSettings } from '../packages/gateway/src/settings.ts';
import { createHttpServer } from '../packages/gateway/src/surfaces/http/server.ts';
import { type Gateway, type Json, startGateway } from './support/gateway.ts';

/** All that may answer without the token: the console's static files and its code exchange. */
const PUBLIC = [
  'GET /',
  'GET /console/page.js',
  'GET /console/page.css',
  'GET /console/icon.svg',
  'POST /console/session',
];

const UPGRADE = {
  connection: 'upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

/** The routes as Fastify has them, so that none can be added without being tested. */
async function routeTable() {
  const routes: { method: string; path: string; websocket: boolean }[] = [];
  const listen = ({ fastify }: Json) =>
    fastify.addHook('onRoute', ({ method, url, websocket, wsHandler }: Json) => {
      const path = url.replace(/:\w+|\*/g, 'x');
      routes.push(
        ...[method].flat().map((each) => ({ method: each, path, websocket: Boolean(websocket || wsHandler) })),
      );
    });
  const home = mkdtempSync(join(tmpdir(), 'vd-'));
  subscribe('fastify.initialization', listen);
  const app = await createHttpServer(new GatewayState({ ...readSettings(), home }), '127.0.0.1');
  await app.ready();
  unsubscribe('fastify.initialization', listen);
  await app.close();
  rmSync(home, { recursive: true });
  return routes;
}

let gateway: Gateway;
let routes: Awaited<ReturnType<typeof routeTable>>;

beforeAll(async () => {
  routes = await routeTable();
  gateway = await startGateway(undefined, { NODE_OPTIONS: '--max-old-space-size=96' });
});
afterAll(() => gateway?.stop());

/** Not fetch, which would not send a foreign Host. */
function statusOf(port: number, method: string, path: string, headers: Record<string, string> = {}): Promise<number> {
  return new Promise((resolve, reject) => {
    const call = request({ host: '127.0.0.1', port, method, path, headers, agent: false });
    const done = ({ statusCode }: Json) => {
      resolve(statusCode);
      call.destroy();
    };
    call.on('response', done).on('upgrade', done).on('error', reject).end();
  });
}

/** The routes that do not refuse these headers with that status. */
async function unrefused(status: number, headers: Record<string, string>, prefix = '') {
  const open = new Set<string>();
  for (const { method, path } of [...routes, { method: 'GET', path: '/no/such/route' }]) {
    for (const more of method === 'GET' ? [{}, UPGRADE] : [{}]) {
      const got = await statusOf(gateway.port, method, prefix + path, { ...more, ...headers });
      if (got !== status) open.add(`${method} ${path}`);
    }
  }
  return [...open];
}

const bearer = () => ({ authorization: `Bearer ${gateway.token()}` });

describe('the fence', () => {
  test('has every surface behind it', () => {
    const paths = routes.map(({ path }) => path);
    expect(paths).toEqual(
      expect.arrayContaining(['/api/click', '/api/shell', '/api/session/watch', '/mcp', '/openapi.json']),
    );
    for (const owners of ['allow', 'deny', 'url', 'token', 'quit']) expect(paths).not.toContain(`/api/${owners}`);
  });

  test.each([
    ['no token', () => unrefused(401, {})],
    ['a wrong bearer token', () => unrefused(401, { authorization: `Bearer ${'x'.repeat(gateway.token().length)}` })],
    ['part of the token in the path', () => unrefused(401, {}, `/t/${gateway.token().slice(0, -1)}`)],
    ['an empty token in the path', () => unrefused(401, {}, '/t/')],
    ['the token as a cookie', () => unrefused(401, { cookie: `token=${gateway.token()}` })],
  ])('with %s, only the public routes answer', async (_, walk) => {
    expect((await walk()).filter((route) => !PUBLIC.includes(route))).toEqual([]);
  });

  test.each([
    { host: 'evil.example' },
    { host: 'localhost.evil.example:3070' },
    { host: '192.0.2.1' },
    { origin: 'https://evil.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ])('with %j, nothing answers, even to the token', async (headers) => {
    expect(await unrefused(403, { ...bearer(), ...headers })).toEqual([]);
    expect(await unrefused(403, headers)).toEqual([]);
  });

  test('lets another port of this host load only images, which still need their capability', async () => {
    const headers = { 'sec-fetch-site': 'same-site' };
    const images = ['/console/image', '/console/mjpeg'];
    expect(await unrefused(403, headers)).toEqual(images.map((path) => `GET ${path}`));
    for (const path of images) expect(await statusOf(gateway.port, 'GET', path, headers)).toBe(401);
  });

  test('lets the token in as a header or a prefix, and from its own origin', async () => {
    const own = { ...bearer(), origin: gateway.origin, 'sec-fetch-site': 'same-origin' };
    expect(await statusOf(gateway.port, 'GET', '/openapi.json', own)).toBe(200);
    expect(await statusOf(gateway.port, 'GET', `/t/${gateway.token()}/openapi.json`, { host: 'localhost' })).toBe(200);
    expect(await statusOf(gateway.port, 'GET', '/no/such/route', bearer())).toBe(404);
  });

  test('takes an address as Host once --host has opened it, but still no name or stranger', async () => {
    const opened = await startGateway(undefined, {}, ['--host', '127.0.0.2']);
    onTestFinished(opened.stop);
    const base = await opened.vd('url');
    expect(base).toBe(`http://127.0.0.2:${opened.port}/t/${opened.token()}`);
    expect((await fetch(`${base}/openapi.json`)).status).toBe(200);
    expect((await fetch(`http://127.0.0.2:${opened.port}/openapi.json`)).status).toBe(401);
  });

  test('never repeats the token in an error', async () => {
    for (const path of ['/nothing', '/api/%zz', '/api/click?x=y']) {
      const response = await fetch(gateway.url() + path);
      expect(response.status).toBeGreaterThanOrEqual(400);
      expect(await response.text()).not.toContain(gateway.token());
    }
    expect(gateway.log()).not.toContain(gateway.token());
  });
});

test.skipIf(process.platform === 'win32')("the state folder and the token are their owner's alone", () => {
  const modes = [gateway.home, join(gateway.home, 'token')].map((path) => statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
});

describe('a malformed body', () => {
  const post = async (route: string, body: string | Buffer) => {
    const response = await fetch(`${gateway.url()}/api/${route}`, { method: 'POST', body });
    const { message, error }: Json = await response.json();
    return `${response.status} ${error.code}: ${message}`;
  };

  test.each([
    ['{"x": 1,', /^400 bad_input: The body is not valid JSON/],
    ['[1, 2]', /^400 bad_input: .*JSON object/],
    ['{"x": 1}', /^400 bad_input: `y` is required/],
    ['{"x": "1", "y": 2}', /^400 bad_input: `x`: .*expected number/],
    ['{"x": 1e999, "y": 2}', /^400 bad_input: `x`/],
    ['{"target": {"txet": "a"}}', /^400 bad_input: `target`/],
    [Buffer.from([0x7b, 0xff, 0x7d]), /^400 bad_input: .*UTF-8/],
    ['\ufeff{"x": 1, "y": 2, "unknown": 3, "target": null}\r\n', /^200 no_adb/],
  ])('%s', async (body, expected) => {
    expect(await post('click', body)).toMatch(expected);
  });

  test('is not quoted back, since it may hold a password', async () => {
    expect(await post('type', '{"text": hunter2}')).not.toContain('hunter2');
    expect(await post('type', '{"text": "\\ud800"}')).toMatch(/^400 .*surrogate/);
  });

  test('that is huge or deeply nested is refused within a small heap', async () => {
    const deep = `${'['.repeat(400_000)}${']'.repeat(400_000)}`;
    for (let round = 0; round < 3; round++) {
      expect(await post('click', `{"target": ${deep}}`)).toMatch(/^400 /);
      expect(await post('gesture', `{"fingers": [{"points": ${deep}}]}`)).toMatch(/^400 /);
      expect(await post('gesture', `{"fingers": [{"points": [${'0,'.repeat(400_000)}0]}]}`)).toMatch(/^400 /);
      expect(await post('batch', `{"steps": [${'0,'.repeat(400_000)}0]}`)).toMatch(/^400 /);
      expect(await statusOf(gateway.port, 'POST', '/api/type', { ...bearer(), 'content-length': '2000000000' })).toBe(
        413,
      );
    }
    expect((await gateway.call('status')).error.code).toBe('no_adb');
  });
});

test('rotating the token cuts off the old one, with its streams and MCP sessions', async () => {
  const old = gateway.url();
  const watch = await fetch(`${old}/api/session/watch?session_id=a`);
  const ended = watch.text().catch(() => 'cut');
  const { client } = await gateway.mcp('http');
  await gateway.vd('token', 'rotate');
  expect(await ended).toBe('cut');
  await expect(client.listTools()).rejects.toThrow();
  expect(await statusOf(gateway.port, 'GET', `${new URL(old).pathname}/openapi.json`)).toBe(401);
  expect(await gateway.vd('url')).toBe(gateway.url());
  expect(await statusOf(gateway.port, 'GET', '/openapi.json', bearer())).toBe(200);
});
