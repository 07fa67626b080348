import { OffstageError } from '../errors.ts';
import type { Timeouts } from '../settings.ts';
import { Phone } from './phone.ts';
import type { PhoneSource, Route } from './transport.ts';

export interface Listed extends Route {
  /** Other serials under which adb lists the same phone. */
  aliases: string[];
  phone?: Phone;
}

/** The phones behind this gateway. */
export class Phones {
  readonly #source: PhoneSource;
  readonly #timeouts: Timeouts;
  readonly #bySerial = new Map<string, Phone>();

  constructor(source: PhoneSource, timeouts: Timeouts) {
    this.#source = source;
    this.#timeouts = timeouts;
    source.onArrival = (serial) => this.#bySerial.get(serial)?.onArrival();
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
    const phones = await Promise.all(
      routes.map((route) =>
        usable.includes(route) ? this.#through(route.serial, usable).catch(() => this.#phone(route.serial)) : undefined,
      ),
    );
    return routes.flatMap((route, index) => {
      const phone = phones[index];
      if (phone && phone.serial !== route.serial) return [];
      const aliases = routes.filter((other, at) => phone && other !== route && phones[at] === phone);
      return [{ ...route, phone, aliases: aliases.map((other) => other.serial) }];
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.known.map((phone) => phone.close()));
    this.#source.close();
  }

  /** Of all routes to this phone, the one that has the daemon, since two daemons would fight over it. */
  async #through(serial: string, usable: Route[]): Promise<Phone> {
    const phone = this.#phone(serial);
    if (usable.length === 1 || phone.isConnected) return phone;
    const { fingerprint } = await phone.identity();
    const all = usable.map((route) => this.#phone(route.serial));
    // A second route to a phone that just answered answers too, so one that hangs is another phone.
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, ALIAS_MS, undefined).unref());
    const identities = await Promise.all(
      all.map((other) => Promise.race([other.identity().catch(() => undefined), patience])),
    );
    const same = all.filter((_, index) => identities[index]?.fingerprint === fingerprint);
    return same.find((other) => other.isConnected) ?? same[0] ?? phone;
  }

  #phone(serial: string): Phone {
    let phone = this.#bySerial.get(serial);
    if (!phone) {
      phone = new Phone(serial, this.#source.transport(serial), this.#timeouts);
      this.#bySerial.set(serial, phone);
    }
    return phone;
  }
}

const ALIAS_MS = 1500;
const PLUG_IN = 'Plug one in with USB debugging on, or run `adb connect ADDRESS`.';

function refuse({ serial, state }: Route): never {
  if (state === 'unauthorized' || state === 'authorizing') {
    throw new OffstageError(
      'device_unauthorized',
      `${serial} has not authorized this computer.`,
      'Unlock the phone and accept "Allow USB debugging?".',
    );
  }
  throw new OffstageError(
    'device_offline',
    `adb lists ${serial} as "${state}".`,
    'Plug it in again or run `adb reconnect offline`, and let Android finish booting.',
  );
}
