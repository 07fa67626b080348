import { OffstageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** Runs work one piece at a time, in the order of arrival. */
export class Queue {
  readonly #waiting = new Set<() => void>();
  #busy = false;

  /** Work whose caller leaves while it waits is never started. */
  async run<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.#busy) await this.#turn(signal);
    this.#busy = true;
    try {
      signal?.throwIfAborted();
      return await work();
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#busy = false;
    }
  }

  #turn(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    if (this.#waiting.size >= LIMITS.queuedInputs) {
      throw new OffstageError(
        'queue_full',
        `${LIMITS.queuedInputs} calls are already waiting for this display.`,
        'Wait for their answers, or send the steps as one batch.',
      );
    }
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(start);
        reject(signal?.reason);
      };
      const start = (): void => {
        this.#waiting.delete(start);
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      signal?.addEventListener('abort', leave, { once: true });
      this.#waiting.add(start);
    });
  }
}
