import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { cacheDir } from './paths.ts';

const POLL_MS = 200;
const LONGEST_WAIT_MS = 3_600_000;

/** Runs `work` while no other process or call in this checkout runs work of the same name. */
export async function exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(join(cacheDir, 'locks'), { recursive: true });
  const release = await lock(join(cacheDir, 'locks', name), {
    realpath: false,
    stale: 30_000,
    retries: { retries: LONGEST_WAIT_MS / POLL_MS, factor: 1, minTimeout: POLL_MS },
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
