import { OffstageError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { follow } from '../../signals.ts';
import type { Action } from './define.ts';

/** For the queue, a daemon's start and the work itself. */
const USUAL_MS = 60_000;
/** The work is broken off this much earlier, so that the phone can say how far it got. */
const UNWIND_MS = 500;

/** The time that the input itself asks for: its waits and gestures. */
export function askedMs(action: Action, input: Record<string, unknown>): number {
  const { timeout_ms = 0, expect } = input as { timeout_ms?: number; expect?: { timeout_ms?: number } };
  return timeout_ms + (expect?.timeout_ms ?? 0) + (action.takes?.(input) ?? 0);
}

/** The time by which one call is answered, whatever it is waiting for. */
export class Deadline {
  readonly #ms: number;
  readonly #controller = new AbortController();
  readonly #unfollow: () => void;
  #timer: NodeJS.Timeout | undefined;
  #overdue: OffstageError | undefined;

  constructor(action: Action, input: Record<string, unknown>, callerLeft?: AbortSignal) {
    const given = input.deadline_ms as number | undefined;
    this.#ms = given ?? Math.min(LIMITS.deadlineMs, USUAL_MS + askedMs(action, input));
    this.#unfollow = follow(this.#controller, callerLeft);
  }

  /** Aborts when the caller leaves, or the time is nearly up. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** The work's result, or undefined if it does not end in time even after the signal. */
  race<T>(work: Promise<T>): Promise<T | undefined> {
    const unwindMs = Math.min(UNWIND_MS, this.#ms / 4);
    return new Promise<T | undefined>((resolve, reject) => {
      this.#timer = setTimeout(() => {
        this.#overdue = this.failure(false);
        this.#controller.abort(this.#overdue);
        // A little early, for the answer's own way.
        this.#timer = setTimeout(resolve, unwindMs * 0.9, undefined);
      }, this.#ms - unwindMs);
      work.then(resolve, reject);
    }).finally(() => {
      clearTimeout(this.#timer);
      this.#unfollow();
    });
  }

  /** Whether this error is how the work was broken off. Node's own functions wrap the signal's reason. */
  caused(error: unknown): boolean {
    return this.#overdue !== undefined && [error, (error as Error | undefined)?.cause].includes(this.#overdue);
  }

  failure(changedSomething: boolean): OffstageError {
    const late = `The call ran out of its ${this.#ms} ms`;
    return changedSomething
      ? new OffstageError(
          'outcome_unknown',
          `${late} after it had begun, so it is unknown whether it took effect.`,
          'Check before you repeat it, and raise `deadline_ms` if it needs longer.',
        )
      : new OffstageError('timeout', `${late}.`, 'Raise `deadline_ms` if it needs longer.');
  }
}
