import { logFailure } from '../log.ts';
import { type Display, MAIN_DISPLAY_ID } from './display.ts';
import type { Link } from './link/link.ts';
import type { AppOfUser, Task, TaskList } from './link/protocol.ts';
import { Muter } from './muter.ts';
import { judge, type Stray } from './strays.ts';

/** How long after our input a new activity counts as its result. */
const CAUSE_MS = 3000;

export const packageOf = (task: Task): string => task.top.split('/')[0] as string;

/** Follows the phone's tasks while a hidden display exists, and puts back those that turn up in the wrong place. */
export class TaskWatch {
  all: Task[] = [];
  playing: AppOfUser[] = [];
  /** When each app was last known to be visible on each display, by `display package`. */
  readonly #seenAt = new Map<string, number>();
  readonly #link: Link;
  readonly #hidden: ReadonlyMap<number, Display>;
  readonly #muter: Muter;
  readonly #moving = new Set<number>();
  readonly #diverted = new Map<number, number>();
  /** Tasks that began just after our input, and when. */
  readonly #provoked = new Map<number, number>();
  #serial = 0;
  #repairs: Promise<unknown> = Promise.resolve();

  constructor(link: Link, hidden: ReadonlyMap<number, Display>) {
    this.#link = link;
    this.#hidden = hidden;
    this.#muter = new Muter(link, (name) => {
      const notice = `This phone did not let us mute ${name}, so the owner may hear it. \`vd doctor\` has the fix.`;
      for (const display of hidden.values()) display.notify(notice);
    });
    link.on('tasks', (list) => this.accept(list));
    link.on('diverted', ({ task, display }) => this.#diverted.set(task, display));
  }

  /** Top first. */
  on(displayId: number): Task[] {
    return this.all.filter((task) => task.display === displayId);
  }

  /** Asks the phone, and resolves once whatever that turned up is put right. */
  async refresh(): Promise<void> {
    this.accept(await this.#link.call('tasks', {}));
    await this.#repairs;
  }

  /** Milliseconds since the app was visible on the display. */
  absentFor(displayId: number, packageName: string): number {
    return performance.now() - (this.#seenAt.get(`${displayId} ${packageName}`) ?? Number.NEGATIVE_INFINITY);
  }

  move(task: number, to: number, ours = false): Promise<void> {
    return this.moving([task], async () => {
      this.accept(await this.#link.call('move', { task, to, ours }, { acts: true }));
      await this.mute();
    });
  }

  /** Runs work that moves these tasks on purpose. It must have the new list before it ends. */
  async moving<T>(taskIds: number[], work: () => Promise<T>): Promise<T> {
    for (const id of taskIds) this.#moving.add(id);
    try {
      return await work();
    } finally {
      for (const id of taskIds) this.#moving.delete(id);
    }
  }

  /** Runs a launch with the app muted from its first instruction. */
  async muted<T>(packageName: string, user: number, launch: () => Promise<T>): Promise<T> {
    const done = this.#muter.expect(packageName, user);
    try {
      await this.mute();
      return await launch();
    } finally {
      done();
      await this.mute().catch(logFailure('Muting'));
    }
  }

  mute(): Promise<void> {
    return this.#muter.update({ tasks: this.all, playing: this.playing }, (id) => this.#hidden.has(id));
  }

  accept({ serial, tasks, playing }: TaskList): void {
    if (serial <= this.#serial) return;
    this.#serial = serial;
    const before = this.all;
    this.all = tasks;
    this.playing = playing;
    const now = performance.now();
    for (const [key, at] of this.#seenAt) if (now - at > CAUSE_MS) this.#seenAt.delete(key);
    for (const task of [...before, ...tasks].filter(({ visible }) => visible)) {
      for (const name of task.packages) this.#seenAt.set(`${task.display} ${name}`, now);
    }
    const hidden = [...this.#hidden.values()].map(({ id, drivenAt }) => ({
      id,
      justDriven: now - drivenAt < CAUSE_MS,
    }));
    for (const [id, at] of this.#provoked) if (now - at > CAUSE_MS) this.#provoked.delete(id);
    for (const { id } of hidden.some(({ justDriven }) => justDriven) ? tasks : []) {
      if (!before.some((task) => task.id === id)) this.#provoked.set(id, now);
    }
    const repairs = tasks.flatMap((task) => {
      if (this.#moving.has(task.id)) return [];
      const clues = { divertedFrom: this.#diverted.get(task.id), provoked: this.#provoked.has(task.id) };
      const stray = judge(task, before, hidden, clues);
      return stray ? [this.#repair(task, stray)] : [];
    });
    this.#diverted.clear();
    // An escaped app stays muted for the moment that it is on the main screen.
    if (repairs.length === 0) repairs.push(this.mute());
    const done = Promise.all(repairs).catch((error: unknown) => {
      // A daemon that ends reports the tasks that it closes, and puts everything right itself.
      if (!this.#link.closed) logFailure('Keeping tasks in place')(error);
    });
    this.#repairs = Promise.all([this.#repairs, done]).then(() => {});
  }

  async #repair(task: Task, stray: Stray): Promise<void> {
    const display = this.#hidden.get(stray.display);
    if (stray.kind === 'escaped') {
      await this.move(task.id, stray.display, stray.ours);
      display?.notify(`${task.top} opened on the main screen, and was brought back to the hidden display.`);
    } else if (stray.kind === 'stolen') {
      await this.move(task.id, MAIN_DISPLAY_ID);
      display?.notify(`The owner is using ${packageOf(task)}, so it stays on the main screen.`);
    } else {
      display?.notify(`${packageOf(task)} was opened on the main screen, so it has left the hidden display.`);
      await this.mute();
    }
  }
}
