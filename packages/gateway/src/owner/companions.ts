import { join } from 'node:path';
import type { Gateway } from '../gateway.ts';
import type { Phone } from '../phone/phone.ts';
import { readState, writeState } from '../state-files.ts';
import { Companion } from './companion.ts';

/** Each phone's companion, and the owners' Stops, which a restart of the gateway must not lift. */
export class Companions {
  readonly #stopsFile: string;
  readonly #byPhone = new Map<Phone, Companion>();

  constructor(gateway: Gateway) {
    this.#stopsFile = join(gateway.settings.home, 'stopped');
    gateway.phones.onNew = (phone) => {
      phone.reins.stopped = this.#stops().includes(phone.serial);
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
    const others = this.#stops().filter((serial) => serial !== phone.serial);
    writeState(this.#stopsFile, (stopped ? [...others, phone.serial] : others).join('\n'));
  }

  #stops(): string[] {
    return readState(this.#stopsFile)?.split('\n').filter(Boolean) ?? [];
  }
}
