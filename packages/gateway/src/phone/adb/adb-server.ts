import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { OffstageError } from '../../errors.ts';
import { withDeadline } from '../deadline.ts';
import type { PhoneSource, Route, Transport } from '../transport.ts';
import { AdbClient, adbAddress, NotListening } from './adb-client.ts';
import { AdbTransport } from './adb-transport.ts';
import { findAdb } from './find-adb.ts';

const ANSWER_MS = 15_000;

/** One connection on which the server reports its phones. */
interface Watch {
  routes: Route[];
  ended: AbortController;
}

/** The phones of one adb server, which tells us as they come and go. */
export class AdbServer implements PhoneSource {
  onArrival?: (serial: string) => void;
  readonly #dexFile: string;
  #client: AdbClient | undefined;
  #watching: { watch: Watch; ready: Promise<void> } | undefined;

  constructor(dexFile: string) {
    this.#dexFile = dexFile;
  }

  async list(): Promise<Route[]> {
    if (!this.#watching || this.#watching.watch.ended.signal.aborted) {
      const watch = { routes: [], ended: new AbortController() };
      const ready = withDeadline(this.#track(watch), ANSWER_MS, () => new Error('it does not answer'));
      this.#watching = { watch, ready };
    }
    const { watch, ready } = this.#watching;
    await ready.catch((error: Error) => {
      watch.ended.abort();
      throw error instanceof OffstageError ? error : this.#unreachable(error.message);
    });
    return watch.routes;
  }

  transport(serial: string): Transport {
    return new AdbTransport(this.#adb.getDevice(serial), this.#dexFile);
  }

  close(): void {
    this.#watching?.watch.ended.abort();
  }

  /** Made on first use, so that a wrong variable stops only the commands that need a phone. */
  get #adb(): AdbClient {
    this.#client ??= new AdbClient(adbAddress(process.env));
    return this.#client;
  }

  async #track(watch: Watch): Promise<void> {
    const tracker = await this.#adb.trackDevices().catch(async (error: unknown) => {
      if (!(error instanceof NotListening) || this.#adb.host !== '127.0.0.1') throw error;
      await startServer(this.#adb.port);
      return this.#adb.trackDevices();
    });
    const { signal } = watch.ended;
    tracker.on('error', () => watch.ended.abort());
    if (signal.aborted) return void tracker.end();
    signal.addEventListener('abort', () => tracker.end());
    const states = new Map<string, string>();
    tracker.on('changeSet', ({ added, changed, removed }) => {
      for (const { id } of removed) states.delete(id);
      for (const { id, type } of [...added, ...changed]) states.set(id, type);
      this.#update(watch, states);
    });
    await once(tracker, 'changeSet');
  }

  #update(watch: Watch, states: Map<string, string>): void {
    const wereUsable = watch.routes.filter(({ state }) => state === 'device').map(({ serial }) => serial);
    // adbkit reports a usable emulator as `emulator`.
    watch.routes = [...states].map(([serial, type]) => ({ serial, state: type === 'emulator' ? 'device' : type }));
    for (const { serial, state } of watch.routes) {
      if (state === 'device' && !wereUsable.includes(serial)) this.onArrival?.(serial);
    }
  }

  #unreachable(cause: string): OffstageError {
    return new OffstageError(
      'adb_unreachable',
      `The adb server at ${this.#adb.host}:${this.#adb.port} cannot be used: ${cause}.`,
      'Check that `adb devices` works, and the variables ADB_SERVER_SOCKET and ANDROID_ADB_SERVER_PORT.',
    );
  }
}

async function startServer(port: number | string): Promise<void> {
  const adb = findAdb();
  if (!adb) {
    throw new OffstageError(
      'no_adb',
      process.env.ADB
        ? `ADB names ${process.env.ADB}, which is not a program.`
        : 'adb is not installed, or not on PATH.',
      "Install Android's platform-tools, or set ADB to adb's path and run `vd quit`.",
    );
  }
  // adb takes even 127.0.0.1 for another machine. On Windows a background gateway's child would open a console.
  const env = { ...process.env, ANDROID_ADB_SERVER_ADDRESS: undefined, ADB_SERVER_SOCKET: undefined };
  const options = { env, timeout: ANSWER_MS, windowsHide: true };
  await promisify(execFile)(adb, ['-P', String(port), 'start-server'], options).catch((error) => {
    throw new Error(`${adb} could not start it (${error.stderr?.trim() || error.message.trim()})`);
  });
}
