import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { DeviceClient } from '@devicefarmer/adbkit';
import { badInput, OffstageError } from '../../errors.ts';
import { daemonCommand, IDENTIFY, parseIdentity } from '../commands.ts';
import { runCommand } from '../run-command.ts';
import type { Identity, PhoneProcess, ProcessOutput, Transport } from '../transport.ts';
import { MAX_COMMAND_BYTES, spawnShell } from './shell-v2.ts';

const IDENTIFY_MS = 10_000;

/** One phone behind an adb server. */
export class AdbTransport implements Transport {
  readonly #device: DeviceClient;
  readonly #dexFile: string;

  constructor(device: DeviceClient, dexFile: string) {
    this.#device = device;
    this.#dexFile = dexFile;
  }

  async identify(): Promise<Identity> {
    // The plain shell service, since a phone too old for us may be too old for the newer one.
    const signal = AbortSignal.timeout(IDENTIFY_MS);
    const reading = this.#device.shell(IDENTIFY, { signal }).then(text);
    const output = await reading.catch((error: Error) => {
      throw this.#unreachable(signal.aborted ? 'it does not answer' : error.message);
    });
    // That service has no exit code, so a pulled cable looks like the end of the output.
    if (!output.endsWith('\n') || output.split('\n').length <= IDENTIFY.split(';').length) {
      throw this.#unreachable('its answer broke off');
    }
    return parseIdentity(output);
  }

  async spawn(command: string, output: ProcessOutput): Promise<PhoneProcess> {
    if (Buffer.byteLength(command) > MAX_COMMAND_BYTES)
      throw badInput(`adb takes commands of up to ${MAX_COMMAND_BYTES} bytes.`);
    return this.#explained(spawnShell(this.#device, command, output));
  }

  async startDaemon(args: number[], output: ProcessOutput): Promise<PhoneProcess> {
    const dex = await this.#explained(this.#install());
    return this.spawn(daemonCommand(dex, args), output);
  }

  lendPort(port: number): Promise<unknown> {
    return this.#explained(this.#device.reverse(`tcp:${port}`, `tcp:${port}`));
  }

  /** Pushes the dex unless the phone has it, and returns its path there. */
  async #install(): Promise<string> {
    const dex = await readFile(this.#dexFile);
    const path = `/data/local/tmp/offstage-${createHash('sha256').update(dex).digest('hex').slice(0, 16)}.jar`;
    const present = await this.#device.stat(path).catch(() => undefined);
    if (present?.size === dex.length) return path;
    // Another gateway must never start half a file. Android 14 refuses a dex that can be written.
    const draft = `${path}.${randomUUID()}`;
    await once(await this.#device.push(Readable.from([dex], { objectMode: false }), draft, 0o444), 'end');
    const moved = await runCommand(this, `mv -f ${draft} ${path}`);
    if (moved.code !== 0) throw new Error(moved.output.trim());
    return path;
  }

  #explained<T>(work: Promise<T>): Promise<T> {
    return work.catch((error: Error) => {
      throw error instanceof OffstageError ? error : this.#unreachable(error.message);
    });
  }

  #unreachable(cause: string): OffstageError {
    return new OffstageError(
      'adb_failed',
      `adb could not reach ${this.#device.serial}: ${cause}.`,
      'Check the cable and `adb devices`, then try again.',
    );
  }
}
