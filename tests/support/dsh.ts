import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { buildPlugin } from '../../tools/build/plugin.ts';
import { ensureDsh } from '../../tools/dsh/install.ts';
import { freePort, until } from './adb-server.ts';
import type { Json } from './gateway.ts';
import { startModel } from './scripted-model.ts';

const MODELS = [
  { id: 'deepseek-v4-flash', inputModalities: ['text'] },
  { id: 'vision', inputModalities: ['text', 'image'] },
];

export type Dsh = Awaited<ReturnType<typeof startDsh>>;

/** What `isolatedVd` or `startGateway` gives. */
interface Home {
  folder: string;
  env: Record<string, string | undefined>;
}

/** The real DeepSeek Harness, with the built plugin added to this profile, and a model of the test's own. */
export async function installDsh({ folder, env: gatewayEnv }: Home, profile: 'web' | 'headless') {
  const [modules, tarball, model] = await Promise.all([ensureDsh(), buildPlugin(), startModel()]);
  const [home, work, patch] = [join(folder, 'dsh'), join(folder, 'work'), join(folder, 'models.yml')];
  for (const path of [home, work]) mkdirSync(path, { recursive: true });
  writeFileSync(patch, JSON.stringify([{ id: 'llm-deepseek', config: { models: MODELS } }]));
  writeFileSync(join(home, 'settings.yaml'), 'ui-onboarding:\n  welcomeNoticeVersion: 2026-08-13.1\n');
  const env = {
    ...gatewayEnv,
    PATH: [join(modules, '.bin'), process.env.PATH].join(delimiter),
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(folder, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'scripted',
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_SEARCH_BASE_URL: model.url,
    npm_config_store_dir: join(folder, 'store'),
    npm_config_update_notifier: 'false',
  };
  const program = join(modules, '@deepseek-ai/dsh/lib/bin.js');
  const run = (...args: string[]) =>
    execa(process.execPath, [program, ...args], { cwd: work, env, stdin: 'ignore', all: true, reject: false });
  const added = await run('plugin', '--profile', profile, 'add', '--offline', tarball);
  if (added.failed) throw new Error(`dsh plugin add failed: ${added.all}`);
  return { model, home, work, patch, run };
}

/** Runs `dsh web` on a free loopback port. */
export async function startDsh(gateway: Home) {
  const installed = await installDsh(gateway, 'web');
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const child = installed.run(
    'web',
    '--patch',
    installed.patch,
    '--no-open',
    '--host',
    '127.0.0.1',
    '--port',
    `${port}`,
  );
  let [output, ended] = ['', false];
  child.all.on('data', (chunk) => (output += chunk));
  void child.then(() => (ended = true));
  await until('DSH listens', () => {
    if (ended) throw new Error(`dsh web ended: ${output}`);
    return output.includes(origin);
  });

  async function rpc(method: string, payload: object): Promise<Json> {
    const body = JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload });
    const headers = { 'content-type': 'application/json' };
    const { result }: Json = await (await fetch(`${origin}/api/${method}`, { method: 'POST', headers, body })).json();
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result)}`);
    return result.value;
  }
  const { workspaceId } = (await rpc('workspace.create', { path: installed.work })).workspace;

  /** Starts a conversation, and returns the model's side of its first turn. */
  async function chat({ vision = false, preset = 'standard' } = {}) {
    const { sessionId } = await rpc('session.create', { workspaceId, agentPreset: preset });
    const model = MODELS[Number(vision)]?.id;
    await rpc('session.selectModel', { sessionId, provider: 'deepseek-official', model });
    const prompt = `Task ${randomUUID().slice(0, 8)}`;
    await rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: prompt }] });
    return { sessionId: sessionId as string, prompt, ...installed.model.turn(prompt) };
  }

  async function stop() {
    child.kill('SIGKILL');
    await child;
    installed.model.stop();
  }

  return { ...installed, origin, port, rpc, chat, stop };
}
