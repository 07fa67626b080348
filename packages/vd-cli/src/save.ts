import { closeSync, fchmodSync, fstatSync, openSync, writeFileSync } from 'node:fs';
import { OffstageError } from '@offstage/gateway/errors';

/** A screenshot can show a bank balance, so only its owner may read the file, even one that existed. */
export function savePrivately(path: string, bytes: Buffer): void {
  try {
    const file = openSync(path, 'w', 0o600);
    if (fstatSync(file).isFile()) fchmodSync(file, 0o600);
    writeFileSync(file, bytes);
    closeSync(file);
  } catch (error) {
    throw new OffstageError(
      'unwritable_file',
      `Cannot write ${path}: ${(error as Error).message}.`,
      'Give another path.',
    );
  }
}
