import { chmodSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { OffstageError } from './errors.ts';

export function makePrivateFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
  } catch (error) {
    throw unusable(folder, error);
  }
}

/** Undefined when the file does not exist. An editor's byte order mark is dropped. */
export function readState(file: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw unusable(file, error);
  }
}

/** Replaces the file in one step, so that a crash leaves the old content or the new. */
export function writeState(file: string, content: string, { flush = true } = {}): void {
  makePrivateFolder(dirname(file));
  const draft = `${file}.${process.pid}`;
  try {
    writeFileSync(draft, content, { mode: 0o600, flush });
    renameSync(draft, file);
  } catch (error) {
    throw unusable(file, error);
  }
}

export function unusable(path: string, error: unknown): OffstageError {
  const message = `Cannot use ${path}: ${(error as Error).message}.`;
  return new OffstageError('bad_state', message, 'Mend that, or set VD_HOME to a folder of yours.');
}
