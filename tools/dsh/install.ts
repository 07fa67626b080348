import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { cached, hashFiles } from '../build/cache.ts';
import { run } from '../setup/run.ts';

const FILES = ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml'];

/** The `node_modules` of a cached DeepSeek Harness. Only tests need its 270 MB, so it is no part of the workspace. */
export async function ensureDsh(): Promise<string> {
  const sources = FILES.map((name) => join(import.meta.dirname, name));
  const step = { name: 'dsh', inputs: [hashFiles(...sources)], doing: 'installing DeepSeek Harness' };
  const installed = await cached(step, async (folder) => {
    for (const name of FILES) copyFileSync(join(import.meta.dirname, name), join(folder, name));
    // With no links or absolute paths in it, the folder can be moved into the cache.
    const flags = ['--frozen-lockfile', '--ignore-scripts', '--node-linker=hoisted'];
    await run('npx', ['-y', manifest.packageManager, 'install', ...flags], { cwd: folder });
  });
  return join(installed, 'node_modules');
}
