import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { execa } from 'execa';
import { Jimp } from 'jimp';
import { distDir } from '../../tools/setup/paths.ts';
import { type AdbServer, freePort, until } from './adb-server.ts';

export const VD = join(distDir, 'vd.cjs');

export const APPS = {
  demos: 'io.appium.android.apis',
  form: 'dev.offstage.sample.form',
  feed: 'dev.offstage.sample.feed',
  sketch: 'dev.offstage.sample.sketch',
  motion: 'dev.offstage.sample.motion',
  awkward: 'dev.offstage.sample.awkward',
};

// biome-ignore lint/suspicious/noExplicitAny: tests assert on whatever JSON came back
export type Json = any;
export type Gateway = Awaited<ReturnType<typeof startGateway>>;

/** `vd` with a state folder and a port of its own. No gateway runs until a command needs one. */
export async function isolatedVd(adb?: AdbServer, extraEnv: Record<string, string | undefined> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'vd-'));
  const home = join(folder, 'home');
  const port = await freePort();
  // With no server given, adb's port leads nowhere, so that a test can never reach a real phone.
  const noAdb = { ADB: join(folder, 'no-adb'), ANDROID_ADB_SERVER_PORT: String(await freePort()) };
  const cleared = { ANDROID_SERIAL: undefined, ADB_SERVER_SOCKET: undefined, ANDROID_ADB_SERVER_ADDRESS: undefined };
  const env = { ...cleared, ...(adb?.env ?? noAdb), VD_HOME: home, PORT: String(port), VD_AUTO_OCR: '0', ...extraEnv };

  /** Runs `vd ARGS` to its end. */
  const run = (args: (string | number)[], options: { input?: string | Buffer; env?: Record<string, string> } = {}) =>
    execa(process.execPath, [VD, ...args.map(String)], {
      cwd: folder,
      reject: false,
      input: options.input ?? '',
      env: { ...env, ...options.env },
    });

  /** Runs `vd ARGS`, which must succeed, and returns what it printed. */
  async function vd(...args: (string | number)[]) {
    const { exitCode, stdout, stderr } = await run(args);
    if (exitCode !== 0) throw new Error(`vd ${args.join(' ')} exited with ${exitCode}: ${stderr}${stdout}`);
    return stdout;
  }

  async function stop() {
    await run(['quit']);
    rmSync(folder, { recursive: true, force: true });
  }

  return { folder, home, port, env, run, vd, stop };
}

/** Runs the built `vd serve` against this adb server. */
export async function startGateway(adb?: AdbServer, extraEnv: Record<string, string> = {}, serveArgs: string[] = []) {
  const cli = await isolatedVd(adb, extraEnv);
  const clients: Client[] = [];
  let log = '';

  async function serve(moreEnv = {}) {
    const env = { ...cli.env, ...moreEnv };
    const child = execa(process.execPath, [VD, 'serve', ...serveArgs], { env, reject: false, buffer: false });
    const before = log.length;
    let ended = false;
    void child.then(() => (ended = true));
    child.stderr.on('data', (chunk) => (log += chunk));
    await until('the gateway listens', async () => {
      if (ended) throw new Error(`vd serve ended: ${log}`);
      return log.includes('is listening', before);
    });
    return { child };
  }

  let { child } = await serve();
  const origin = `http://127.0.0.1:${cli.port}`;
  const token = () => readFileSync(join(cli.home, 'token'), 'utf8').trim();
  const url = () => `${origin}/t/${token()}`;

  const post = (route: string, body: unknown = {}, init: RequestInit = {}) =>
    fetch(`${url()}/api/${route}`, { method: 'POST', body: JSON.stringify(body), ...init });

  /** Calls a route and returns its reply, failed or not. */
  const call = async (route: string, body?: unknown): Promise<Json> => (await post(route, body)).json();

  /** Calls a route, which must succeed. */
  async function ok(route: string, body?: unknown): Promise<Json> {
    const reply = await call(route, body);
    if (!reply.success) throw new Error(`${route} failed: ${JSON.stringify(reply)}`);
    return reply;
  }

  async function screenshot(body: Record<string, unknown> = {}) {
    const response = await post('screenshot', body);
    if (!response.ok) throw new Error(`screenshot failed: ${await response.text()}`);
    return Jimp.fromBuffer(await response.arrayBuffer());
  }

  /** Connects the official MCP client. `args` are `vd mcp`'s options, or the query of `/mcp`. */
  async function mcp(over: 'stdio' | 'http', ...args: string[]) {
    const client = new Client({ name: 'test', version: '1' });
    const env = Object.fromEntries(Object.entries(cli.env).filter(([, value]) => value !== undefined));
    await client.connect(
      over === 'http'
        ? new StreamableHTTPClientTransport(new URL(`${url()}/mcp?${args.join('&')}`))
        : new StdioClientTransport({ command: process.execPath, args: [VD, 'mcp', ...args], env: env as Json }),
    );
    clients.push(client);
    async function tool(name: string, input: Record<string, unknown> = {}) {
      const { content, isError }: Json = await client.callTool({ name, arguments: input });
      return { text: content[0].text as string, image: content[1], failed: isError === true };
    }
    return { client, tool };
  }

  return {
    ...cli,
    origin,
    token,
    url,
    post,
    call,
    ok,
    screenshot,
    mcp,
    /** The compact screen text. */
    screen: async (body = {}): Promise<string> => (await ok('dump_ui', { format: 'compact', ...body })).data,
    log: () => log,
    pid: () => child.pid as number,
    /** Ends the gateway's process, by default without letting it clean up. */
    async kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      await child;
    },
    /** Starts it again after `kill`, with the same state folder and port. */
    async revive(moreEnv: Record<string, string> = {}) {
      ({ child } = await serve(moreEnv));
    },
    async stop() {
      await Promise.all(clients.map((client) => client.close()));
      await cli.stop();
      await child;
    },
  };
}

/** The id of the first line of screen text, flat or compact, that has these words. */
export function idOf(screen: string, words: string | RegExp): number {
  const has = (line: string) => (typeof words === 'string' ? line.includes(words) : words.test(line));
  const id = screen.split('\n').flatMap((line) => (has(line) && /^[\s+~]*(\d+) /.exec(line)?.[1]) || [])[0];
  if (!id) throw new Error(`No line has ${words}:\n${screen}`);
  return Number(id);
}
