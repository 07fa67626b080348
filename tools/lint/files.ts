import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/paths.ts';
import { run } from '../setup/run.ts';

/** The files under `paths` (everywhere, when there are none) that git tracks or would track. */
export async function projectFiles(paths: string[]): Promise<string[]> {
  const list = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...paths]);
  return list.split('\0').filter((file) => file && existsSync(join(root, file)));
}
