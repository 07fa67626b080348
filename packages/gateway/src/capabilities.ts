import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { GrantRequest, Place } from '@offstage/console/protocol';
import { OffstageError } from './errors.ts';
import type { Token } from './token.ts';

export const CAPABILITY_SECONDS = 600;
/** A signed-in tab keeps its session in its own storage. It never goes in a URL. */
export const SESSION_SECONDS = 12 * 3600;
const CODE_MS = 5 * 60_000;
const CODES_KEPT = 32;
const SIGN_IN = 'Run `vd console` for a new link.';

export interface Claim extends Place {
  kind: GrantRequest['kind'] | 'session';
}

/** What browsers hold in place of the token. It is signed with the token, so it outlives a restart but not a rotation. */
export class Capabilities {
  readonly #token: Token;
  /** When each unused code expires. */
  readonly #codes = new Map<string, number>();

  constructor(token: Token) {
    this.#token = token;
    token.on('rotate', () => this.#codes.clear());
  }

  sign(claim: Claim, seconds: number): string {
    const expiry = Date.now() + seconds * 1000;
    return `${expiry}.${this.#signature(claim, String(expiry))}`;
  }

  /** The claim comes from what is asked for, so one for anything else fails as a forgery does. */
  require(claim: Claim, offered: string): void {
    const [, expiry = '', signature] = /^(\d{1,16})\.([\w-]{43})$/.exec(offered) ?? [];
    const hint = claim.kind === 'session' ? SIGN_IN : `\`vd grant ${claim.kind}\` gives a new one.`;
    const what = claim.kind === 'session' ? 'The sign-in' : 'The capability';
    if (!signature || !timingSafeEqual(Buffer.from(signature), Buffer.from(this.#signature(claim, expiry)))) {
      throw new OffstageError('unauthorized', `${what} is not valid for this.`, hint);
    }
    if (Number(expiry) <= Date.now()) throw new OffstageError('unauthorized', `${what} has expired.`, hint);
  }

  newCode(): string {
    const code = randomBytes(16).toString('base64url');
    this.#codes.set(code, Date.now() + CODE_MS);
    if (this.#codes.size > CODES_KEPT) this.#codes.delete(this.#codes.keys().next().value as string);
    return code;
  }

  /** Trades a code for a session, once. */
  redeem(code: string): string {
    const expiry = this.#codes.get(code) ?? 0;
    this.#codes.delete(code);
    if (expiry > Date.now()) return this.sign({ kind: 'session' }, SESSION_SECONDS);
    throw new OffstageError('unauthorized', 'This link was used already, or has expired.', SIGN_IN);
  }

  #signature({ kind, device, display }: Claim, expiry: string): string {
    const signed = JSON.stringify(['offstage capability', kind, device, display, expiry]);
    return createHmac('sha256', this.#token.value).update(signed).digest('base64url');
  }
}
