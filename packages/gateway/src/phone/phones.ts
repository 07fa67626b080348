import { OffstageError } from '../errors.ts';
import { homeFolder } from '../home.ts';
import type { Timeouts } from '../settings.ts';
import { withDeadline } from './deadline.ts';
import { IdLedger } from './id-ledger.ts';
import { Phone } from './phone.ts';
import type { Identity, PhoneSource, Route } from './transport.ts';

/** A list waits this long for a phone to say who it is. */
const ROLL_CALL_MS = 3000;
const PLUG_IN = 'Plug one in with USB debugging on, or run `adb connect ADDRESS`.';

export interface Listed extends Route {
  /** Other serials under which adb lists the same phone. */
  aliases: string[];
  phone?: Phone;
  /** Absent when the phone does not answer. */
  identity?: Identity;
}

/** The phones behind this gateway. */
export class Phones {
  /** Is told of each phone before anything else uses it. */
  onNew?: (phone: Phone) => void;
  /** The gateway is ending. */
  isClosed = false;
  readonly #source: PhoneSource;
  readonly #timeouts: Timeouts;
  readonly #ledger = new IdLedger(homeFolder());
  readonly #bySerial = new Map<string, Phone>();
  /** For each running phone, by its fingerprint, the route through which it is used. */
  readonly #leads = new Map<string, string>();

  constructor(source: PhoneSource, timeouts: Timeouts) {
    this.#source = source;
    this.#timeouts = timeouts;
    source.onArrival = (serial) => {
      for (const [fingerprint, lead] of this.#leads) if (lead === serial) this.#leads.delete(fingerprint);
      this.#bySerial.get(serial)?.onArrival();
    };
  }

  /** Every phone that was ever used, whether or not it is still there. */
  get known(): Phone[] {
    return [...this.#bySerial.values()];
  }

  /** The named phone, or the only one. */
  async choose(serial?: string): Promise<Phone> {
    const routes = await this.#source.list();
    const usable = routes.filter(({ state }) => state === 'device');
    const named = serial === undefined && usable.length === 1 ? usable[0] : routes.find((r) => r.serial === serial);
    if (named) return named.state === 'device' ? this.#through(named.serial, usable) : refuse(named);
    const phones = (await this.list()).filter(({ phone }) => phone);
    if (serial === undefined && phones.length === 1) return phones[0]?.phone as Phone;
    const serials = (some: Route[]): string => some.map((route) => route.serial).join(', ');
    if (serial !== undefined) {
      const hint = routes.length > 0 ? `Connected: ${serials(routes)}.` : PLUG_IN;
      throw new OffstageError('unknown_device', `No phone has the serial ${JSON.stringify(serial)}.`, hint);
    }
    if (phones.length > 1) {
      throw new OffstageError(
        'several_devices',
        `Several phones are connected: ${serials(phones)}.`,
        'Name one with `device`, `--device SERIAL` or ANDROID_SERIAL.',
      );
    }
    if (routes[0]) refuse(routes[0]);
    throw new OffstageError('no_device', 'No phone is connected.', PLUG_IN);
  }

  async list(): Promise<Listed[]> {
    const routes = await this.#source.list();
    const usable = routes.filter(({ state }) => state === 'device');
    const found = await Promise.all(routes.map((route) => usable.includes(route) && this.#meet(route.serial, usable)));
    const phones = found.map((each) => (each ? each.phone : undefined));
    return routes.flatMap((route, index) => {
      const phone = phones[index];
      if (phone && phone.serial !== route.serial) return [];
      const aliases = routes.filter((other, at) => phone && other !== route && phones[at] === phone);
      return [{ ...route, ...found[index], aliases: aliases.map((other) => other.serial) }];
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.known.map((phone) => phone.close()));
    this.#source.close();
  }

  /** Two daemons would fight over a phone, so all its routes lead to the first that was used. No other is waited for. */
  async #through(serial: string, usable: Route[]): Promise<Phone> {
    const { fingerprint } = await this.#phone(serial).identity();
    const lead = usable.find((route) => route.serial === this.#leads.get(fingerprint))?.serial ?? serial;
    this.#leads.set(fingerprint, lead);
    return this.#phone(lead);
  }

  async #meet(serial: string, usable: Route[]): Promise<{ phone: Phone; identity?: Identity }> {
    try {
      const identity = await withDeadline(this.#phone(serial).identity(), ROLL_CALL_MS, () => new Error('no answer'));
      return { phone: await this.#through(serial, usable), identity };
    } catch {
      return { phone: this.#phone(serial) };
    }
  }

  #phone(serial: string): Phone {
    let phone = this.#bySerial.get(serial);
    if (!phone) {
      phone = new Phone(serial, this.#source.transport(serial), this.#timeouts, this.#ledger);
      // First, so that a phone whose Stop cannot be read is not left for the next call without it.
      this.onNew?.(phone);
      this.#bySerial.set(serial, phone);
    }
    return phone;
  }
}

function refuse({ serial, state }: Route): never {
  if (state === 'unauthorized' || state === 'authorizing') {
    throw new OffstageError(
      'device_unauthorized',
      `${serial} has not authorized this computer.`,
      'Unlock the phone and accept "Allow USB debugging?".',
    );
  }
  if (state.startsWith('no permissions')) {
    throw new OffstageError(
      'device_forbidden',
      `This computer does not let you open the USB device of ${serial}.`,
      'Install the udev rules for Android, join the group `plugdev`, and plug the phone in again.',
    );
  }
  throw new OffstageError(
    'device_offline',
    `adb lists ${serial} as "${state}".`,
    'Plug it in again or run `adb reconnect offline`, and let Android finish booting.',
  );
}
