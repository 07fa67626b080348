import { once } from 'node:events';
import { Adb, type Client } from '@devicefarmer/adbkit';
import { OffstageError } from '../../errors.ts';
import { withDeadline } from '../deadline.ts';
import type { PhoneSource, Route, Transport } from '../transport.ts';
import { AdbTransport } from './adb-transport.ts';
import { findAdb } from './find-adb.ts';

const ANSWER_MS = 15_000;

/** Where the adb server is, by the variables that adb itself reads. */
export function adbAddress(env: NodeJS.ProcessEnv): { host: string; port: number } {
  const socket = /^tcp:(?:\[?(.+?)\]?:)?(\d+)$/.exec(env.ADB_SERVER_SOCKET ?? '');
  const host = socket?.[1] || env.ANDROID_ADB_SERVER_ADDRESS || 'localhost';
  const port = Number(socket?.[2] || env.ANDROID_ADB_SERVER_PORT || 5037);
  return { host: host === 'localhost' ? '127.0.0.1' : host, port };
}

/** The phones of one adb server, which tells us as they come and go. */
export class AdbServer implements PhoneSource {
  onArrival?: (serial: string) => void;
  readonly #dexFile: string;
  readonly #address = adbAddress(process.env);
  readonly #client: Client;
  #routes: Route[] = [];
  #tracking: Promise<void> | undefined;
  #stopTracking = (): void => {};

  constructor(dexFile: string) {
    this.#dexFile = dexFile;
    this.#client = Adb.createClient(this.#address);
    // Each call sees its own connection's failure.
    this.#client.on('error', () => {});
  }

  async list(): Promise<Route[]> {
    this.#tracking ??= this.#track();
    try {
      await withDeadline(this.#tracking, ANSWER_MS, () => this.#unreachable('it does not answer'));
    } catch (error) {
      this.close();
      throw error;
    }
    return this.#routes;
  }

  transport(serial: string): Transport {
    return new AdbTransport(this.#client.getDevice(serial), this.#dexFile);
  }

  close(): void {
    this.#stopTracking();
    this.#tracking = undefined;
    this.#routes = [];
  }

  async #track(): Promise<void> {
    // adbkit starts a server with this program when none listens, which makes sense only on this machine.
    const local = this.#address.host === '127.0.0.1';
    const adb = local ? findAdb() : undefined;
    this.#client.options.bin = adb ?? '';
    try {
      const tracker = await this.#client.trackDevices();
      const lost = (): void => this.close();
      this.#stopTracking = () => {
        this.#stopTracking = () => {};
        tracker
          .off('error', lost)
          .on('error', () => {})
          .end();
      };
      tracker.on('error', lost);
      const states = new Map<string, string>();
      tracker.on('changeSet', ({ added, changed, removed }) => {
        for (const { id } of removed) states.delete(id);
        for (const { id, type } of [...added, ...changed]) states.set(id, type);
        this.#update(states);
      });
      await once(tracker, 'changeSet');
    } catch (error) {
      if (adb) throw this.#unreachable((error as Error).message);
      throw local ? noAdb() : this.#unreachable('nothing listens there');
    }
  }

  #update(states: Map<string, string>): void {
    const wereUsable = this.#routes.filter(({ state }) => state === 'device').map(({ serial }) => serial);
    // adbkit reports a usable emulator as `emulator`.
    this.#routes = [...states].map(([serial, type]) => ({ serial, state: type === 'emulator' ? 'device' : type }));
    for (const { serial, state } of this.#routes) {
      if (state === 'device' && !wereUsable.includes(serial)) this.onArrival?.(serial);
    }
  }

  #unreachable(cause: string): OffstageError {
    return new OffstageError(
      'adb_unreachable',
      `The adb server at ${this.#address.host}:${this.#address.port} cannot be used: ${cause}`,
      'Check that `adb devices` works, and the variables ADB_SERVER_SOCKET and ANDROID_ADB_SERVER_PORT.',
    );
  }
}

function noAdb(): OffstageError {
  return new OffstageError(
    'no_adb',
    process.env.ADB ? `ADB names ${process.env.ADB}, which is not a program.` : 'adb is not installed, or not on PATH.',
    "Install Android's platform-tools, or set ADB to adb's path and run `vd quit`.",
  );
}
