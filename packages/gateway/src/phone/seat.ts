import { OffstageError } from '../errors.ts';
import { logFailure } from '../log.ts';
import { ElementIds, type IdCounter } from '../screen/ids.ts';
import type { Switches } from '../switches.ts';
import type { Display } from './display.ts';
import { disturbance, holdsOf } from './holds.ts';
import { IdleTimer } from './idle-timer.ts';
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
  readonly ids: ElementIds;
  hidden: Display | undefined;
  /** As the hidden display was asked for. */
  size: DisplaySize = {};
  /** A dark display for the apps that HOME has put away. */
  shelf: Display | undefined;
  /** Why the display went without being stopped. Reported once. */
  #loss: string | undefined;
  #notices: string[] = [];
  readonly #changes = new Queue();
  readonly #displayIdle: IdleTimer;
  readonly #leaseIdle: IdleTimer;
  #lease = new AbortController();
  #mode: Mode = 'idle';
  #opening = false;

  constructor(phone: Phone, name: string, counter: IdCounter) {
    this.phone = phone;
    this.name = name;
    this.ids = new ElementIds(counter);
    this.#displayIdle = new IdleTimer(phone.timeouts.displayMs, () => this.#expire());
    this.#leaseIdle = new IdleTimer(phone.timeouts.foregroundMs, () =>
      this.endForeground(`Foreground mode ended after ${this.#leaseIdle.span} without a call.`),
    );
  }

  get mode(): Mode {
    return this.#mode;
  }

  set mode(mode: Mode) {
    if (mode === this.#mode) return;
    if (mode === 'foreground') {
      this.#lease = new AbortController();
      this.#leaseIdle.restart();
    } else if (this.#mode === 'foreground') this.#lease.abort();
    this.#mode = mode;
    this.phone.events.emit('change');
  }

  /** Aborts when foreground mode ends, so that a long gesture lets go of the owner's screen at once. */
  get lease(): AbortSignal {
    return this.#lease.signal;
  }

  get usesMain(): boolean {
    return this.name === MAIN_SEAT || this.#mode === 'foreground';
  }

  get takesRoom(): boolean {
    return this.#opening || this.hidden !== undefined;
  }

  get isUnused(): boolean {
    return !this.takesRoom && this.mode !== 'foreground' && !this.#displayIdle.isHeld;
  }

  /** Keeps the hidden display for a call, a viewer or an open question, until the returned function is called. */
  hold(): () => void {
    return this.#displayIdle.hold();
  }

  /** Keeps foreground mode likewise. Only calls do: a page left open must not keep the owner's screen lent. */
  holdLease(): () => void {
    return this.#leaseIdle.hold();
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
    this.requireQuiet(switches);
    return display;
  }

  requireQuiet(switches: Switches): void {
    const { holds } = this.phone;
    if (!holds || holds.silent) return;
    switches.require('disturb', `On this phone a hidden display is not silent: ${disturbance(holds)}.`);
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

  /** With a reason, the next call is told it. */
  stop(reason?: string): Promise<void> {
    return this.#changes.run(async () => {
      const displays = [this.shelf, this.hidden];
      this.hidden = this.shelf = this.#loss = undefined;
      this.phone.events.emit('change');
      if (reason) this.#lose(reason);
      for (const display of displays) await display?.daemon.release(display);
    });
  }

  onDaemonLost(): void {
    if (this.hidden) this.#lose('The hidden display ended when the connection to the phone was lost.');
    this.hidden = this.shelf = undefined;
  }

  async #create(switches: Switches, size: DisplaySize): Promise<Display> {
    this.phone.requireRoomForDisplay(this);
    this.requireQuiet(switches);
    this.#opening = true;
    try {
      const daemon = await this.phone.daemon();
      const { display, grants } = await daemon.create(this.name, size);
      this.phone.holds = holdsOf(grants, daemon.link.hello);
      try {
        this.requireQuiet(switches);
      } catch (refusal) {
        await daemon.release(display);
        throw refusal;
      }
      display.notify = (notice) => this.notify(notice);
      if (this.#loss) this.notify(`${this.#loss} This is a new one.`);
      this.#loss = undefined;
      this.hidden = display;
      this.phone.events.emit('change');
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

  /** Gives the main screen back. */
  endForeground(reason: string): void {
    if (this.mode !== 'foreground') return;
    this.mode = 'idle';
    this.notify(`${reason} Calls go to the hidden display again.`);
  }

  #expire(): void {
    if (!this.hidden) return;
    const reason = `The hidden display was released after ${this.#displayIdle.span} without a call, so that the phone can sleep.`;
    this.stop(reason).catch(logFailure('Releasing an idle display'));
  }
}
