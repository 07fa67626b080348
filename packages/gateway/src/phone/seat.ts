import { OffstageError } from '../errors.ts';
import { logFailure } from '../log.ts';
import { ElementIds } from '../screen/ids.ts';
import type { Switches } from '../switches.ts';
import type { Display } from './display.ts';
import { disturbance, type Holds, holdsOf } from './holds.ts';
import type { DisplaySize } from './link/protocol.ts';
import type { Phone } from './phone.ts';
import { Queue } from './queue.ts';

export const DEFAULT_SEAT = 'default';
/** The seat of calls that name the main screen. It has ids but never a hidden display. */
export const MAIN_SEAT = 'main';
export const MODES = ['idle', 'foreground', 'background'] as const;
export type Mode = (typeof MODES)[number];

const NOTICES_KEPT = 8;

/** One agent's place on a phone, which callers know as a display name: its mode, its ids and its hidden display. */
export class Seat {
  readonly phone: Phone;
  readonly name: string;
  /** Kept across displays, so that an id from a stopped one is refused instead of naming something new. */
  readonly ids = new ElementIds();
  mode: Mode = 'idle';
  hidden: Display | undefined;
  /** As the hidden display was asked for. */
  size: DisplaySize = {};
  /** A dark display for the apps that HOME has put away. */
  shelf: Display | undefined;
  /** Why the display went without being stopped. Reported once. */
  #loss: string | undefined;
  #notices: string[] = [];
  readonly #changes = new Queue();
  #opening = false;
  #users = 0;
  #timers: NodeJS.Timeout[] = [];

  constructor(phone: Phone, name: string) {
    this.phone = phone;
    this.name = name;
  }

  get takesRoom(): boolean {
    return this.#opening || this.hidden !== undefined;
  }

  get isUnused(): boolean {
    return !this.takesRoom && this.mode !== 'foreground' && this.#users === 0;
  }

  /** Marks a call, a viewer or an open question. The idle timers run from when the last one is let go. */
  hold(): () => void {
    this.#users++;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    return () => {
      if (--this.#users === 0) this.#startTimers();
    };
  }

  notify(notice: string): void {
    if (!this.#notices.includes(notice)) this.#notices = [...this.#notices.slice(1 - NOTICES_KEPT), notice];
  }

  takeNotice(): string | undefined {
    return this.#notices.splice(0).join(' ') || undefined;
  }

  /** Throws once after a loss: the caller's coordinates and plans are for a screen that no longer exists. */
  requireNotLost(): void {
    const loss = this.#loss;
    this.#loss = undefined;
    if (loss) throw new OffstageError('display_gone', loss, 'Launch the app again.');
  }

  /** The hidden display, started if need be. */
  async open(switches: Switches, size: DisplaySize = {}): Promise<Display> {
    const display = this.hidden ?? (await this.#changes.run(async () => this.hidden ?? this.#create(switches, size)));
    if (this.phone.holds) requireQuiet(this.phone.holds, switches);
    return display;
  }

  async openShelf(hidden: Display): Promise<Display> {
    const { width, height, dpi, rotation } = await hidden.describe();
    const size = rotation % 2 === 0 ? { width, height, dpi } : { width: height, height: width, dpi };
    return this.#changes.run(async () => {
      if (this.hidden !== hidden)
        throw new OffstageError('display_gone', 'The display was stopped.', 'Start it again.');
      this.shelf ??= (await hidden.daemon.create(`${this.name}-shelf`, { ...size, dark: true })).display;
      this.shelf.notify = hidden.notify;
      return this.shelf;
    });
  }

  stop(): Promise<void> {
    return this.#changes.run(async () => {
      const displays = [this.shelf, this.hidden];
      this.hidden = this.shelf = this.#loss = undefined;
      for (const display of displays) await display?.daemon.release(display);
    });
  }

  onDaemonLost(): void {
    if (this.hidden) this.#lose('The hidden display ended when the connection to the phone was lost.');
    this.hidden = this.shelf = undefined;
  }

  async #create(switches: Switches, size: DisplaySize): Promise<Display> {
    this.phone.requireRoomForDisplay(this);
    this.#opening = true;
    try {
      const daemon = await this.phone.daemon();
      const { display, grants } = await daemon.create(this.name, size);
      this.phone.holds = holdsOf(grants, daemon.link.hello.sdk);
      try {
        requireQuiet(this.phone.holds, switches);
      } catch (refusal) {
        await daemon.release(display);
        throw refusal;
      }
      display.notify = (notice) => this.notify(notice);
      if (this.#loss) this.notify(`${this.#loss} This is a new one.`);
      this.#loss = undefined;
      this.hidden = display;
      this.size = size;
      return display;
    } finally {
      this.#opening = false;
    }
  }

  #lose(reason: string): void {
    this.#loss = reason;
    if (this.mode === 'background') this.mode = 'idle';
  }

  #startTimers(): void {
    const { displayMs, foregroundMs } = this.phone.timeouts;
    const after = (ms: number, work: () => void): number => this.#timers.push(setTimeout(work, ms).unref());
    if (this.mode === 'foreground') {
      after(foregroundMs, () =>
        this.endForeground(`Foreground mode ended after ${span(foregroundMs)} without a call.`),
      );
    }
    if (this.hidden) after(displayMs, () => this.#expire(displayMs).catch(logFailure('Releasing an idle display')));
  }

  /** Gives the main screen back. */
  endForeground(reason: string): void {
    if (this.mode !== 'foreground') return;
    this.mode = 'idle';
    this.notify(`${reason} Calls go to the hidden display again.`);
  }

  #expire(idleMs: number): Promise<void> {
    if (!this.hidden) return Promise.resolve();
    const stopping = this.stop();
    this.#lose(`The hidden display was released after ${span(idleMs)} without a call, so that the phone can sleep.`);
    return stopping;
  }
}

function requireQuiet(holds: Holds, switches: Switches): void {
  if (!holds.silent)
    switches.require('disturb', `On this phone a hidden display is not silent: ${disturbance(holds)}.`);
}

function span(ms: number): string {
  return ms >= 120_000 ? `${Math.round(ms / 60_000)} minutes` : `${ms / 1000} seconds`;
}
