import { join } from 'node:path';
import type { Gateway } from '../gateway.ts';
import { logFailure } from '../log.ts';
import type { Phone } from '../phone/phone.ts';
import type { Taken } from '../phone/reins.ts';
import { Companion } from './companion.ts';
import { PhoneRecords } from './phone-records.ts';

/** Each phone's companion, and the owners' Stops and take-overs, which a restart of the gateway must not lift. */
export class Companions {
  readonly #stops: PhoneRecords;
  readonly #takeovers: PhoneRecords;
  readonly #byPhone = new Map<Phone, Companion>();

  constructor(gateway: Gateway) {
    this.#stops = new PhoneRecords(join(gateway.settings.home, 'stopped'));
    this.#takeovers = new PhoneRecords(join(gateway.settings.home, 'taken'));
    gateway.phones.onNew = (phone) => {
      phone.reins.stopped = this.#stops.get(phone.serial) !== undefined;
      const taken = this.#takeovers.get(phone.serial);
      phone.reins.taken = taken && { seat: taken[0] ?? '', packages: taken.slice(1) };
      this.#byPhone.set(phone, new Companion(gateway, phone));
    };
  }

  of(phone: Phone): Companion {
    return this.#byPhone.get(phone) as Companion;
  }

  setStopped(phone: Phone, stopped: boolean): void {
    phone.reins.stopped = stopped;
    phone.events.emit('change');
    if (stopped) {
      this.of(phone).channel?.daemon.link.cancel((op) => op === 'touch');
      for (const seat of phone.seats.values()) seat.endForeground('The owner pressed Stop.');
    }
    this.#stops.set(phone.serial, stopped ? [] : undefined);
  }

  setTaken(phone: Phone, taken: Taken | undefined): void {
    phone.reins.taken = taken;
    phone.events.emit('change');
    try {
      this.#takeovers.set(phone.serial, taken && [taken.seat, ...taken.packages]);
    } catch (error) {
      // A full disk must not keep the owner from taking over, or from handing back.
      logFailure('Recording a take-over')(error);
    }
  }

  /** A take-over from before a restart has no caller left, and no display for its task to go back to. */
  async handBack(phone: Phone): Promise<void> {
    const { takeover } = this.of(phone);
    if (takeover) await takeover.done();
    else if (phone.reins.taken) this.setTaken(phone, undefined);
  }
}
