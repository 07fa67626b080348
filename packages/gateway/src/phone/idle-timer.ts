/** Counts the users of something, and acts once it has had none for a while. */
export class IdleTimer {
  readonly #ms: number;
  readonly #onIdle: () => void;
  #users = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(ms: number, onIdle: () => void) {
    this.#ms = ms;
    this.#onIdle = onIdle;
  }

  get isHeld(): boolean {
    return this.#users > 0;
  }

  /** How long it waits, in words. */
  get span(): string {
    return this.#ms >= 120_000 ? `${Math.round(this.#ms / 60_000)} minutes` : `${this.#ms / 1000} seconds`;
  }

  /** Stops the clock until the returned function is called. */
  hold(): () => void {
    this.#users++;
    this.restart();
    return () => {
      this.#users--;
      this.restart();
    };
  }

  restart(): void {
    clearTimeout(this.#timer);
    if (!this.isHeld) this.#timer = setTimeout(this.#onIdle, this.#ms).unref();
  }
}
