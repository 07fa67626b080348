import { AsyncLocalStorage } from 'node:async_hooks';

const current = new AsyncLocalStorage<Meter>();

/** The time that one call has spent waiting for Android, or for a program of its SDK. */
export class Meter {
  ms = 0;
  #countedUntil = 0;

  /** That of the call on whose behalf this code runs. */
  static get current(): Meter | undefined {
    return current.getStore();
  }

  /** Counts the whole of the work. */
  static charging<T>(work: Promise<T>): Promise<T> {
    const start = performance.now();
    return work.finally(() => Meter.current?.charge(performance.now() - start));
  }

  run<T>(work: () => T): T {
    return current.run(this, work);
  }

  /** Takes a span that has just ended. Where requests ran side by side, the overlap counts once. */
  charge(ms: number): void {
    const now = performance.now();
    this.ms += Math.min(ms, now - this.#countedUntil);
    this.#countedUntil = now;
  }
}
