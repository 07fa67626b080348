import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');
export const cacheDir = join(root, '.cache');
export const distDir = join(root, 'dist');

/** The file name of a native program on this system. */
export const executable = (name: string) => (process.platform === 'win32' ? `${name}.exe` : name);
