import { EventEmitter } from 'node:events';
import { LIMITS } from '../limits.ts';
import type { Phones } from '../phone/phones.ts';
import { DEFAULT_SEAT } from '../phone/seat.ts';

/** The conversations in which an agent is working, as its harness reports them. */
export class Work extends EventEmitter<{ change: [] }> {
  /** Titles by session id. */
  readonly active = new Map<string, string>();
  /** The conversation that the owner is looking at. */
  viewed: string | undefined;
  /** Display names by session id. */
  readonly #displays = new Map<string, string>();
  readonly #phones: Phones;

  constructor(phones: Phones) {
    super();
    this.setMaxListeners(0);
    this.#phones = phones;
  }

  begin(session: string, title: string, display = DEFAULT_SEAT): void {
    this.active.set(session, title);
    this.emit('change');
    this.#displays.set(session, display);
    // A harness that crashed never says that its work ended.
    if (this.active.size > LIMITS.sessions) this.#forget(this.active.keys().next().value as string);
  }

  /**
   * With no session, ends all work on the display. The main screen is lent for the work, so the end of the display's
   * last gives it back.
   */
  end(session: string, display = this.#displays.get(session) ?? DEFAULT_SEAT): void {
    for (const [id, on] of this.#displays) if (session ? id === session : on === display) this.#forget(id);
    if ([...this.#displays.values()].includes(display)) return;
    for (const phone of this.#phones.known) {
      const seat = phone.seats.get(display);
      if (seat) seat.mode = 'idle';
    }
  }

  #forget(session: string): void {
    this.active.delete(session);
    this.emit('change');
    this.#displays.delete(session);
  }
}
