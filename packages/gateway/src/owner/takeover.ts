import { randomUUID } from 'node:crypto';
import { OffstageError } from '../errors.ts';
import { MAIN_DISPLAY_ID } from '../phone/display.ts';
import type { Task } from '../phone/link/protocol.ts';
import type { Seat } from '../phone/seat.ts';
import type { Companions } from './companions.ts';

/** One request that the owner do a step by hand, from the asking to the task's return. */
export class Takeover {
  readonly id = randomUUID();
  readonly reason: string;
  /** Resolves when the owner has handed back. */
  readonly outcome: Promise<void>;
  phase: 'asked' | 'taken' | 'returning' | 'over' = 'asked';
  readonly #companions: Companions;
  readonly #seat: Seat;
  readonly #letGo: () => void;
  #settle!: (error?: unknown) => void;
  #task: Task | undefined;
  #bringing: Promise<void> | undefined;

  constructor(companions: Companions, seat: Seat, reason: string) {
    this.#companions = companions;
    this.#seat = seat;
    this.reason = reason;
    // Its own hold, since the owner may still be at it when the caller has left.
    this.#letGo = seat.hold();
    this.outcome = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
  }

  async accept(): Promise<void> {
    if (this.phase !== 'asked') return;
    this.phase = 'taken';
    this.#bringing = this.#bring().catch((error: unknown) => this.#end(error));
    await this.#bringing;
  }

  decline(): void {
    if (this.phase !== 'asked') return;
    this.#end(new OffstageError('takeover_declined', 'The owner declined to take over.', 'Ask what to do instead.'));
  }

  /** The caller is gone. An owner who is in the middle of a payment keeps the task, unseen, until Done. */
  abandon(why: unknown): void {
    if (this.phase === 'asked') this.#end(why);
    else this.#settle(why);
  }

  async done(): Promise<void> {
    if (this.phase !== 'taken') return;
    this.phase = 'returning';
    await this.#bringing;
    await this.#sendBack().then(
      () => this.#end(),
      (error: unknown) => this.#end(error),
    );
  }

  async #bring(): Promise<void> {
    const { phone, name, hidden, mode } = this.#seat;
    this.#companions.setTaken(phone, { seat: name, packages: [] });
    const { tasks, link } = await phone.daemon();
    link.cancel((op, display) => op === 'touch' && [MAIN_DISPLAY_ID, hidden?.id].includes(display));
    await tasks.refresh();
    const from = hidden && mode !== 'foreground' ? hidden.id : MAIN_DISPLAY_ID;
    const theirs = tasks.on(from).filter((task) => task.visible && task.movable);
    this.#companions.setTaken(phone, { seat: name, packages: theirs.flatMap((task) => task.packages) });
    this.#task = from === MAIN_DISPLAY_ID ? undefined : theirs[0];
    if (this.#task) await tasks.move(this.#task.id, MAIN_DISPLAY_ID);
  }

  async #sendBack(): Promise<void> {
    const task = this.#task;
    const { hidden } = this.#seat;
    if (!task || !hidden) return;
    const { tasks } = hidden.daemon;
    await tasks.refresh();
    if (tasks.all.some(({ id }) => id === task.id)) await tasks.move(task.id, hidden.id, !task.borrowed);
    else this.#seat.notify('The app was closed while the owner had it.');
  }

  #end(error?: unknown): void {
    if (this.phase === 'over') return;
    this.phase = 'over';
    this.#letGo();
    this.#settle(error);
    this.#companions.setTaken(this.#seat.phone, undefined);
  }
}
