import type { Place } from '@offstage/console/protocol';
import type { Context, Execution } from '../dsh.ts';
import { type Reply, send, succeeded } from '../gateway.ts';
import type { Usage } from '../usage.ts';
import type { Size } from './geometry.ts';

export interface Listed {
  serial: string;
  state: string;
  aliases: string[];
  model?: string;
  sdk?: number;
  release?: string;
}

export interface Avd {
  name: string;
  /** Set while it runs. */
  serial?: string;
}

/** The phone with this serial, or with none given the only one that is online. */
export function findListed(devices: Listed[], serial?: string): Listed | undefined {
  if (serial) return devices.find((each) => each.serial === serial || each.aliases.includes(serial));
  const online = devices.filter(({ state }) => state === 'device');
  return online.length === 1 ? online[0] : undefined;
}

export const deviceOf = ({ serial, model = serial, release, state }: Listed) => ({
  serial,
  name: model,
  androidVersion: release,
  state,
});

/** The phone and display of one tool call. */
export class Target {
  readonly context: Context;
  readonly execution: Execution;
  readonly usage: Usage;
  readonly #place: Place;
  readonly #notices: string[] = [];
  #phone: Promise<Listed> | undefined;
  #listed: Listed | undefined;

  constructor(context: Context, execution: Execution, usage: Usage, { device, display }: Place) {
    this.context = context;
    this.execution = execution;
    this.usage = usage;
    this.#place = { device: device ?? usage.defaultDevice, display };
  }

  /** Runs an action that needs no phone, or names its own. */
  async ask<Fields>(action: string, fields: object = {}): Promise<Reply<Fields>> {
    return succeeded(await send<Fields>(action, fields, this.execution.signal));
  }

  /** Runs an action on the phone, failed or not. */
  async attempt<Fields>(action: string, fields: object = {}): Promise<Reply<Fields>> {
    const place = { device: (await this.phone()).serial, display: this.#place.display };
    const reply = await send<Fields>(action, { ...place, ...fields }, this.execution.signal);
    if (reply.notice) this.#notices.push(reply.notice);
    if (reply.success) this.usage.note(this.execution.agent?.session.id ?? '', place);
    return reply;
  }

  async call<Fields>(action: string, fields: object = {}): Promise<Reply<Fields>> {
    return succeeded(await this.attempt<Fields>(action, fields));
  }

  /** Chosen once, so that all of a tool's steps reach the same phone. */
  phone(device = this.#place.device): Promise<Listed> {
    this.#phone ??= this.#choose(device);
    return this.#phone;
  }

  /** In pixels, as the screen is turned now. */
  async size(): Promise<Size> {
    type Status = Size & { mode: string };
    const own = await this.call<Status>('status');
    // In foreground mode a hidden display's calls go to the main screen.
    const { width, height } = own.mode === 'foreground' ? await this.call<Status>('status', { display: 'main' }) : own;
    return { width, height };
  }

  /** What every result says. */
  report(): object {
    const { display } = this.#place;
    return {
      device: this.#listed && deviceOf(this.#listed),
      display: display === 'main' ? undefined : display,
      notice: this.#notices.join(' ') || undefined,
    };
  }

  async #choose(device?: string): Promise<Listed> {
    const { devices } = await this.ask<{ devices: Listed[] }>('devices');
    this.#listed = findListed(devices, device);
    if (this.#listed?.state === 'device') return this.#listed;
    // The gateway says what is wrong, or has a default phone of its own.
    const { device: serial } = await this.ask<{ device: string }>('status', { device, display: 'main' });
    this.#listed = findListed(devices, serial) ?? { serial, state: 'device', aliases: [] };
    return this.#listed;
  }
}
