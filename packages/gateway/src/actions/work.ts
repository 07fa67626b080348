import { LIMITS } from '../limits.ts';
import type { Phones } from '../phone/phones.ts';
import { DEFAULT_SEAT } from '../phone/seat.ts';

/** The conversations in which an agent is working, as its harness reports them. */
export class Work {
  /** Titles by session id. */
  readonly active = new Map<string, string>();
  /** The conversation that the owner is looking at. */
  viewed: string | undefined;
  readonly #phones: Phones;

  constructor(phones: Phones) {
    this.#phones = phones;
  }

  begin(session: string, title: string): void {
    this.active.set(session, title);
    // A harness that crashed never says that its work ended.
    if (this.active.size > LIMITS.sessions) this.active.delete(this.active.keys().next().value as string);
  }

  /** The main screen is lent for the work, so the last one's end gives it back. */
  end(session: string): void {
    if (session) this.active.delete(session);
    else this.active.clear();
    if (this.active.size > 0) return;
    for (const phone of this.#phones.known) {
      const seat = phone.seats.get(DEFAULT_SEAT);
      if (seat) seat.mode = 'idle';
    }
  }
}
