import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');
/** Results are named by their inputs, so several checkouts can share one. */
export const cacheDir = resolve(root, process.env.OFFSTAGE_CACHE || '.cache');
export const distDir = join(root, 'dist');

/** The file name of a native program on this system. */
export const executable = (name: string) => (process.platform === 'win32' ? `${name}.exe` : name);
