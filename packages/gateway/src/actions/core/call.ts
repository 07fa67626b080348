import { OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import type { Phone } from '../../phone/phone.ts';
import { DEFAULT_SEAT, MAIN_SEAT, type Seat } from '../../phone/seat.ts';
import type { Screen } from '../../screen/screen.ts';
import type { Deadline } from './deadline.ts';
import { View } from './view.ts';

/** Who is calling, for as long as they stay. */
export interface Caller {
  /** `owner` is `vd`, whose socket only the owner can open. */
  kind: 'owner' | 'token' | 'mcp' | 'plugin';
  /** The last screen text that this caller got for each display. Diffs are against it. */
  shown: WeakMap<Seat, Screen>;
  /** The display of calls that name none. */
  display?: string;
  /**
   * A person at the console, beside the agent. A display's name means that display in any mode, and the agent's mode
   * and notices are left alone.
   */
  bystander?: boolean;
  /** Hears how far a long call has come. */
  progress?(line: string): void;
  /** The scale of this caller's images and coordinates, on a display of that size. */
  scale?(width: number, height: number): number;
}

export const newCaller = (kind: Caller['kind']): Caller => ({ kind, shown: new WeakMap() });

export interface Address {
  device?: string;
  display?: string;
}

/** What to do about a hidden display that does not run. */
export type IfStopped = 'create' | 'resume' | 'refuse';

/** One call's way to its phone, seat and screen, each looked up on first use. */
export class Call {
  readonly gateway: Gateway;
  readonly caller: Caller;
  readonly signal: AbortSignal | undefined;
  readonly address: Address;
  /** Set while this call has its display's queue, as the steps of a batch do. */
  holdsQueue = false;
  /** Set for an action that somebody called, as opposed to a viewer's stream. */
  renewsLease = false;
  /** Set for an action, whose signal it is. */
  deadline: Deadline | undefined;
  /** How many changes this call has begun, and how many of them are known to have landed. */
  readonly changes = { begun: 0, landed: 0 };
  #seat: Seat | undefined;
  #view: View | undefined;
  readonly #letGo: (() => void)[] = [];

  constructor(gateway: Gateway, caller: Caller, address: Address, signal?: AbortSignal) {
    this.gateway = gateway;
    this.caller = caller;
    this.address = address;
    this.signal = signal;
  }

  get seatName(): string {
    return this.address.display ?? this.#ownSeat;
  }

  get #ownSeat(): string {
    return this.caller.display ?? DEFAULT_SEAT;
  }

  phone(): Promise<Phone> {
    return this.gateway.phones.choose(this.address.device ?? this.gateway.settings.device);
  }

  /** The seat, held until this call ends. */
  async seat(create = false): Promise<Seat> {
    if (this.#seat) return this.#seat;
    const seat = await this.peek(create);
    this.#letGo.push(seat.hold(), ...(this.renewsLease ? [seat.holdLease()] : []));
    this.#seat = seat;
    return seat;
  }

  /**
   * The seat without a hold, so that a monitor which polls keeps neither the phone awake nor the main screen lent.
   * A name other than the caller's own must exist already, so that a typo does not open a blank display.
   */
  async peek(create = false): Promise<Seat> {
    const phone = await this.phone();
    const name = this.seatName;
    if (!create && !phone.seats.has(name) && ![this.#ownSeat, DEFAULT_SEAT, MAIN_SEAT].includes(name)) {
      throw new OffstageError(
        'unknown_display',
        `No display is named ${JSON.stringify(name)}.`,
        '`start` and `launch` create one, and `vd displays` lists them.',
      );
    }
    return phone.seat(name);
  }

  /** The screen that this call works on. It is the main one only by name or by mode, and never as a fallback. */
  async view(ifStopped: IfStopped = 'resume'): Promise<View> {
    if (this.#view) return this.#view;
    const seat = await this.seat(ifStopped === 'create');
    const { switches } = this.gateway;
    seat.phone.reins.requireNotTaken((taken) => taken.seat === seat.name);
    const { bystander } = this.caller;
    if (this.usesMain(seat)) {
      this.requireMain();
      this.#view = new View(this, seat, (await seat.phone.daemon()).main);
      return this.#view;
    }
    if (ifStopped !== 'create' && !bystander) seat.requireNotLost();
    const resumable = ifStopped === 'resume' && !bystander && [this.#ownSeat, DEFAULT_SEAT].includes(seat.name);
    if (!seat.hidden && ifStopped !== 'create' && !resumable) {
      throw new OffstageError('no_display', `The display "${seat.name}" is not running.`, 'Launch an app on it first.');
    }
    this.#view = new View(this, seat, await seat.open(switches));
    if (seat.mode === 'idle' && !bystander) seat.mode = 'background';
    return this.#view;
  }

  /** Call just before a change that cannot be taken back, so that none begins late or is reported as not made. */
  begin(): void {
    this.signal?.throwIfAborted();
    this.changes.begun++;
  }

  /** Makes one such change. */
  async change<T>(work: () => Promise<T>): Promise<T> {
    this.begin();
    const result = await work();
    this.changes.landed++;
    return result;
  }

  usesMain(seat: Seat): boolean {
    return this.caller.bystander ? seat.name === MAIN_SEAT : seat.usesMain;
  }

  requireMain(): void {
    this.gateway.switches.require('main', 'The owner has denied the use of the main screen.');
  }

  /** Returns the seat's notice, if this call worked on its screen. */
  takeNotice(): string | undefined {
    return this.caller.bystander ? undefined : this.#view?.seat.takeNotice();
  }

  end(): void {
    for (const letGo of this.#letGo.splice(0)) letGo();
  }
}
