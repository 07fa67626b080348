import { createHash, createHmac } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { readState, writeState } from '../state-files.ts';
import type { Page } from './messages.ts';

export const DEFAULT_ORIGIN = 'http://127.0.0.1:3080';
/** The app gets a new cookie each time that it opens the console. */
const COOKIE_MS = 24 * 60 * 60 * 1000;
/** The harness refuses a cookie from its future, and may run on another machine. */
const SKEW_MS = 5 * 60 * 1000;

const stored = z.object({
  origin: z.string().default(DEFAULT_ORIGIN),
  secret: z.string().optional(),
  launchUrl: z.string().optional(),
});

/** Where DeepSeek Harness runs, and how to sign in to it. Its key goes no further than this. */
export class Harness {
  readonly #file: string;

  constructor(home: string) {
    this.#file = join(home, 'harness.json');
  }

  /** Replaces all of it, so that a key is never used for an address that came without it. */
  set(signIn: z.infer<typeof stored>): void {
    writeState(this.#file, JSON.stringify(signIn));
  }

  page(): Page {
    const { origin, secret, launchUrl } = stored.parse(JSON.parse(readState(this.#file) ?? '{}'));
    return secret ? { origin, cookie: cookie(new URL(origin).host, secret) } : { origin, url: launchUrl };
  }
}

function cookie(authority: string, secret: string): string {
  const issuedAt = Date.now() - SKEW_MS;
  const claims = JSON.stringify({ version: 1, authority, issuedAt, expiresAt: issuedAt + COOKIE_MS });
  const body = Buffer.from(claims).toString('base64url');
  const mac = createHmac('sha256', Buffer.from(secret, 'base64url')).update(body).digest('base64url');
  const name = `dsh-auth-${createHash('sha256').update(authority).digest('base64url')}`;
  return `${name}=v1.${body}.${mac}; Path=/; HttpOnly; SameSite=Strict`;
}
