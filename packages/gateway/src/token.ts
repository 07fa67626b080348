import { randomBytes, timingSafeEqual } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { OffstageError } from './errors.ts';
import { readState, writeState } from './state-files.ts';

/** The secret that TCP callers need. Emits `rotate` so that streams opened with the old one can be cut. */
export class Token extends EventEmitter<{ rotate: [] }> {
  readonly #file: string;
  #value: string | undefined;

  constructor(home: string) {
    super();
    this.#file = join(home, 'token');
  }

  get value(): string {
    this.#value ??= this.#load() ?? this.#create();
    return this.#value;
  }

  matches(offered: string): boolean {
    const [ours, theirs] = [Buffer.from(this.value), Buffer.from(offered)];
    return ours.length === theirs.length && timingSafeEqual(ours, theirs);
  }

  rotate(): void {
    this.#value = this.#create();
    this.emit('rotate');
  }

  #load(): string | undefined {
    const stored = readState(this.#file)?.trim();
    if (stored === undefined) return undefined;
    if (!/^[\w-]{32,}$/.test(stored)) {
      throw new OffstageError('bad_state', `${this.#file} does not hold a token.`, 'Run `vd token rotate`.');
    }
    chmodSync(this.#file, 0o600);
    return stored;
  }

  #create(): string {
    const token = randomBytes(32).toString('base64url');
    writeState(this.#file, `${token}\n`);
    return token;
  }
}
