import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { delimiter, join } from 'node:path';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Capabilities } from '../packages/gateway/src/capabilities.ts';
import { Token } from '../packages/gateway/src/token.ts';
import { until } from './support/adb-server.ts';
import { type Gateway, startGateway } from './support/gateway.ts';
import { connectViewer } from './support/viewer.ts';

let gateway: Gateway;

beforeAll(async () => {
  gateway = await startGateway();
});
afterAll(() => gateway?.stop());

const grant = async (kind, more = {}) => (await gateway.ok('grant', { kind, ...more })).url as string;
const codeOf = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get('code');
const post = (path, body, session = '') =>
  fetch(`${gateway.origin}/console/${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${session}` },
    body: JSON.stringify(body),
  });
const signIn = async () =>
  (await (await post('session', { code: codeOf(await gateway.vd('console', '--print')) })).json()).session;

/** The status that a URL is opened with, as a WebSocket where it is one. */
function statusOf(url, headers = {}) {
  return new Promise((resolve, reject) => {
    const answered = (response) => {
      resolve(response.statusCode);
      response.destroy();
    };
    if (!/console\/(stream|control)/.test(url))
      return void request(url, { headers }, answered).on('error', reject).end();
    const socket = new WebSocket(url.replace('http', 'ws'), { headers });
    socket.on('unexpected-response', (_request, response) => answered(response)).on('error', reject);
    socket.on('open', () => {
      resolve(101);
      socket.close();
    });
  });
}

test('the page is public, under a strict policy', async () => {
  const response = await fetch(gateway.origin);
  const policy = response.headers.get('content-security-policy');
  expect(await response.text()).toContain('<title>Offstage</title>');
  expect(policy).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
  expect(response.headers.get('set-cookie')).toBeNull();
});

test('a link signs in once, and holds no token', async () => {
  const link = await gateway.vd('console', '--print');
  expect(link).not.toContain(gateway.token());
  const { session } = await (await post('session', { code: codeOf(link) })).json();
  expect((await post('session', { code: codeOf(link) })).status).toBe(401);
  expect((await post('session', { code: 7 })).status).toBe(401);
  expect((await post('code', {})).status).toBe(401);
  expect(await statusOf((await (await post('grant', { kind: 'control' }, session)).json()).url)).toBe(101);
});

test('a session is no token, and cannot renew itself', async () => {
  const session = await signIn();
  expect(await statusOf(`${gateway.origin}/api/status`, { authorization: `Bearer ${session}` })).toBe(401);
  expect((await post('code', {}, session)).status).toBe(401);
  expect((await post('grant', { kind: 'session' }, session)).status).toBe(400);
  expect(await statusOf(`${gateway.origin}/console/control?cap=${session}`)).toBe(401);
  expect((await post('grant', {}, new URL(await grant('control')).searchParams.get('cap'))).status).toBe(401);
});

test.runIf(process.platform === 'linux')('`vd console` opens a browser on a link that works', async () => {
  const opened = join(gateway.folder, 'opened');
  writeFileSync(join(gateway.folder, 'xdg-open'), `#!/bin/sh\necho "$1" >'${opened}'\n`, { mode: 0o755 });
  const desktop = await startGateway(undefined, { PATH: gateway.folder + delimiter + process.env.PATH });
  try {
    await desktop.vd('console', 'main');
    await until('the browser starts', async () => existsSync(opened) && readFileSync(opened, 'utf8').endsWith('\n'));
    const link = readFileSync(opened, 'utf8').trim();
    expect(link).toMatch(new RegExp(`^${desktop.origin}/#code=[\\w-]+&display=main$`));
    const body = JSON.stringify({ code: codeOf(link) });
    expect((await fetch(`${desktop.origin}/console/session`, { method: 'POST', body })).status).toBe(200);
  } finally {
    await desktop.stop();
  }
});

test.each([
  ['stream', 101, 'mjpeg'],
  ['mjpeg', 200, 'image'],
  // There is no phone to take a picture of.
  ['image', 409, 'stream'],
])('a capability for %s opens that alone', async (kind, opened, otherKind) => {
  const url = await grant(kind, { display: 'work' });
  expect(await statusOf(url)).toBe(opened);
  const refused = [
    url.replace(/&cap=.*/, ''),
    url.replace(`console/${kind}`, `console/${otherKind}`),
    url.replace(/console\/\w+\?display=work&/, 'console/control?'),
    url.replace('display=work', 'display=main'),
    url.replace('display=work&', ''),
    `${url}&device=other`,
    url.replace(/cap=\d/, 'cap=9'),
    url.replace(/\.[\w-]+$/, `.${'A'.repeat(43)}`),
  ];
  expect(await Promise.all(refused.map((each) => statusOf(each)))).toEqual(refused.map(() => 401));
  expect(await statusOf(`${url}&display=main`)).toBe(400);
  expect(await statusOf(url, { origin: 'http://elsewhere.example' })).toBe(403);
  expect(await statusOf(url, { 'sec-fetch-site': 'cross-site' })).toBe(403);
  expect(await statusOf(url, { 'sec-fetch-site': 'same-site' })).toBe(kind === 'stream' ? 403 : opened);
});

test('a capability expires, after ten minutes at most', async () => {
  const expiry = Number.parseInt(new URL(await grant('image')).searchParams.get('cap'), 10);
  expect(expiry).toBeLessThanOrEqual(Date.now() + 600_000);
  expect((await gateway.call('grant', { seconds: 601 })).error.code).toBe('bad_input');
  const url = await grant('image', { seconds: 1 });
  await until('it expires', async () => (await statusOf(url)) === 401);
  expect((await (await fetch(url)).json()).message).toBe('The capability has expired.');
});

test('no two claims share a signature', () => {
  const capabilities = new Capabilities(new Token(gateway.home));
  const part = fc.option(fc.string({ unit: fc.constantFrom('a', '"', ',', 'null'), maxLength: 2 }), { nil: undefined });
  const claim = fc.record({ kind: fc.constantFrom('stream', 'mjpeg'), device: part, display: part });
  fc.assert(
    fc.property(claim, claim, (ours, other) => {
      const signed = capabilities.sign(ours, 600);
      capabilities.require(ours, signed);
      fc.pre(JSON.stringify(ours) !== JSON.stringify(other));
      expect(() => capabilities.require(other, signed)).toThrow('not valid');
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('a socket that says what the console would not is closed', async () => {
  for (const [kind, message] of [
    ['control', { id: 1, action: 'shell', input: { command: 'id' } }],
    ['control', { id: 1, action: 'grant', input: {} }],
    ['stream', { type: 'touch', phase: 'down', finger: 0, x: 2, y: 0, ms: 0 }],
    ['stream', 'not an object'],
  ]) {
    const viewer = await connectViewer(gateway, { kind });
    viewer.send(message);
    expect(await viewer.closed).toBe(1008);
  }
});

test('REST reads the body of a request that offers HTTP/2, as Java clients do', async () => {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const sent = request(`${gateway.url()}/api/grant`, { method: 'POST', headers }).end('{"kind":"image"}');
  const [response] = await once(sent, 'response');
  expect((await json(response)).path).toMatch(/^console\/image/);
});

test('rotating the token cuts streams, and ends capabilities, sessions and links', async () => {
  const viewers = await Promise.all(['stream', 'control'].map((kind) => connectViewer(gateway, { kind })));
  const [url, session, link] = [await grant('mjpeg'), await signIn(), await gateway.vd('console', '--print')];
  const cut = expect((await fetch(url)).arrayBuffer()).rejects.toThrow();
  await gateway.vd('token', 'rotate');
  await Promise.all([cut, ...viewers.map(({ closed }) => closed)]);
  expect(await statusOf(url)).toBe(401);
  expect((await post('grant', {}, session)).status).toBe(401);
  expect((await post('session', { code: codeOf(link) })).status).toBe(401);
  expect(gateway.log()).not.toMatch(/cap=|code=|bug/);
});
