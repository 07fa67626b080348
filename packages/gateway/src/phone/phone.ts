import { EventEmitter } from 'node:events';
import { OffstageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { logFailure } from '../log.ts';
import type { Timeouts } from '../settings.ts';
import { Daemon } from './daemon.ts';
import { MAIN_DISPLAY_ID } from './display.ts';
import { type Holds, holdsOf } from './holds.ts';
import type { IdLedger } from './id-ledger.ts';
import { Reins } from './reins.ts';
import { Seat } from './seat.ts';
import type { Identity, Transport } from './transport.ts';

const OLDEST_SDK = 30;
/** Seats outlive their displays so that a loss can be reported, but not without bound. */
const SEATS_KEPT = 64;
/** Android restarts adbd, as on a change of USB mode, well within this time. */
const BRIEF_ABSENCE_MS = 10_000;

/** One phone, across restarts of its daemon. */
export class Phone {
  readonly serial: string;
  readonly transport: Transport;
  readonly timeouts: Timeouts;
  readonly seats = new Map<string, Seat>();
  readonly reins = new Reins();
  /** `change` is for whatever the owner should be shown: modes, displays and the reins. */
  readonly events = new EventEmitter<{ daemon: [Daemon]; change: [] }>();
  /** Known once a hidden display has been tried. */
  holds: Holds | undefined;
  readonly #ledger: IdLedger;
  #identity: Promise<Identity> | undefined;
  #starting: Promise<Daemon> | undefined;
  #running: Daemon | undefined;
  #probing: Promise<void> | undefined;
  /** The last daemon, if it ended with changes in place. If it was killed, they still are. */
  #fallen: { daemon: Daemon; at: number } | undefined;
  #closed = false;

  constructor(serial: string, transport: Transport, timeouts: Timeouts, ledger: IdLedger) {
    this.serial = serial;
    this.transport = transport;
    this.timeouts = timeouts;
    this.#ledger = ledger;
  }

  get isConnected(): boolean {
    return this.#starting !== undefined;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  identity(): Promise<Identity> {
    this.#identity ??= this.transport.identify().catch((error: unknown) => {
      this.#identity = undefined;
      throw error;
    });
    return this.#identity;
  }

  /** Starts the daemon if none runs. */
  daemon(): Promise<Daemon> {
    if (this.#closed)
      return Promise.reject(new OffstageError('gateway_ending', 'The gateway is ending.', 'Try again.'));
    this.#starting ??= this.#start().catch((error: unknown) => {
      this.#starting = undefined;
      throw error;
    });
    return this.#starting;
  }

  /** Finds out what holds, if that is not known yet, with a display that has no picture and ends at once. */
  async probe(): Promise<void> {
    if (this.holds) return;
    const daemon = await this.daemon();
    this.#probing ??= daemon
      .create('probe', { dark: true })
      .then(({ display, grants }) => {
        this.holds ??= holdsOf(grants, daemon.link.hello);
        return daemon.release(display);
      })
      .catch(logFailure('Trying a hidden display'));
    await this.#probing;
  }

  seat(name: string): Seat {
    let seat = this.seats.get(name);
    if (!seat) {
      const unused = [...this.seats.values()].find((other) => other.isUnused);
      if (unused && this.seats.size >= SEATS_KEPT) this.seats.delete(unused.name);
      seat = new Seat(this, name, this.#ledger.counter(name));
      this.seats.set(name, seat);
    }
    return seat;
  }

  requireRoomForDisplay(asking: Seat): void {
    const taken = [...this.seats.values()].filter((seat) => seat !== asking && seat.takesRoom);
    if (taken.length >= LIMITS.displaysPerPhone) {
      throw new OffstageError(
        'too_many_displays',
        `This phone already has ${LIMITS.displaysPerPhone} hidden displays.`,
        'Stop one: `vd displays` lists them.',
      );
    }
  }

  /** The phone is usable again, perhaps after a reboot or as another phone at the same address. */
  onArrival(): void {
    this.events.emit('change');
    if (!this.isConnected) this.#identity = this.holds = this.#probing = undefined;
    this.#repair(true);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#starting?.catch(() => undefined))?.link.close();
  }

  async #start(): Promise<Daemon> {
    const { sdk } = await this.identity();
    if (sdk < OLDEST_SDK) {
      throw new OffstageError(
        'android_too_old',
        `${this.serial} runs API level ${sdk}, and hidden displays need Android 11 (API level ${OLDEST_SDK}).`,
        'Update the phone, or use another.',
      );
    }
    const daemon = await Daemon.start(this.transport, this.timeouts.automationMs, this.reins);
    this.#running = daemon;
    daemon.link.once('close', () => this.#onClose(daemon));
    if (daemon.link.closed) throw new OffstageError('phone_lost', 'The daemon ended as it started.', 'Try again.');
    this.events.emit('daemon', daemon);
    this.#fallen = undefined;
    return daemon;
  }

  #onClose(daemon: Daemon): void {
    if (this.#running !== daemon) return;
    this.#starting = undefined;
    this.#running = undefined;
    for (const seat of this.seats.values()) seat.onDaemonLost();
    this.#fallen = daemon.hasChanges ? { daemon, at: performance.now() } : undefined;
    this.#repair(false);
  }

  /** A new daemon undoes a killed one's changes as it starts, so the owner's apps need not stay muted until a call. */
  #repair(wasAway: boolean): void {
    const fallen = this.#fallen;
    if (!fallen || this.#closed) return;
    const wasBrief = performance.now() - fallen.at < BRIEF_ABSENCE_MS;
    this.daemon()
      .then(async (next) => {
        // After a long absence, or a daemon that cleaned up, whatever is in front is the owner's choice.
        if (!wasAway || (wasBrief && next.link.hello.followsKill)) await uncoverOwner(fallen.daemon, next);
      })
      .catch(logFailure(`Reconnecting to ${this.serial}`));
  }
}

/** Android drops a dead display's tasks on top of the main screen. */
async function uncoverOwner(fallen: Daemon, daemon: Daemon): Promise<void> {
  const ownersApp = fallen.tasks.on(MAIN_DISPLAY_ID).find(({ pinned }) => !pinned);
  await daemon.tasks.refresh();
  const main = daemon.tasks.on(MAIN_DISPLAY_ID).filter(({ pinned }) => !pinned);
  const dropped = fallen.tasks.all.some(({ id, display }) => id === main[0]?.id && fallen.hidden.has(display));
  if (dropped && ownersApp && main.some(({ id }) => id === ownersApp.id)) {
    await daemon.tasks.move(ownersApp.id, MAIN_DISPLAY_ID);
  }
}
