import { EventEmitter } from 'node:events';
import { OffstageError } from '../../errors.ts';
import { log } from '../../log.ts';
import { Meter } from '../../meter.ts';
import { withDeadline } from '../deadline.ts';
import type { PhoneProcess, Transport } from '../transport.ts';
import { encodeMessage, MessageReader } from './framing.ts';
import { daemonFailure } from './hints.ts';
import type { Events, Hello, Ops } from './protocol.ts';

const START_MS = 30_000;
const CLEAN_UP_MS = 5000;
/** How long a daemon that has let a call time out in silence gets to show that it is still there. */
const PING_MS = 5000;
const DEFAULT_TIMEOUT_MS = 10_000;
/** The daemon gives up this much earlier than we do, so that its "nothing was done" usually reaches us. */
const RETURN_TRIP_MS = 500;
const ACK_MS = 2;

const cancelling = (id: number): Buffer => encodeMessage({ id, op: 'cancel', args: {}, deadline: 0 });
/** Cancels a call that never was. */
const NOTHING = cancelling(0);

export interface CallOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
  /** The call changes something, so a missing answer leaves its outcome unknown. */
  acts?: boolean;
}

interface Incoming {
  now: number;
  /** Microseconds inside Android. */
  android?: number;
  id?: number;
  event?: keyof Events;
  result?: unknown;
  error?: { code: string; message: string };
}

interface Pending {
  op: keyof Ops;
  display: number | undefined;
  cancel(): void;
  acts: boolean;
  meter: Meter | undefined;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Calls to one daemon, and its events. Emits `close` once, when the daemon is gone. */
export class Link extends EventEmitter<Events & { close: [] }> {
  hello!: Hello;
  closed = false;
  readonly #pending = new Map<number, Pending>();
  readonly #reader = new MessageReader((message, attachment) => this.#receive(message as Incoming, attachment));
  #process: PhoneProcess | undefined;
  #lastId = 0;
  #clockOffset = 0;
  #stderr = '';
  #chunksRead = 0;
  #cutOff = false;
  #lateAck: NodeJS.Timeout | undefined;

  static async open(transport: Transport, args: number[]): Promise<Link> {
    const link = new Link();
    try {
      await withDeadline(link.#start(transport, args), START_MS, () => link.#startFailure('did not answer'));
      return link;
    } catch (error) {
      link.#end();
      throw error;
    }
  }

  /** A reply's attachment, if it has one, is its `bytes`. */
  call<Name extends keyof Ops>(
    op: Name,
    args: Ops[Name]['args'],
    { timeoutMs = DEFAULT_TIMEOUT_MS, signal, acts = false }: CallOptions = {},
  ): Promise<Ops[Name]['result'] & { bytes?: Buffer }> {
    if (this.closed) return Promise.reject(noAnswer('phone_lost', false));
    if (signal?.aborted) return Promise.reject(signal.reason);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const cancel = (): void => {
        this.#process?.write(cancelling(id));
        // Only the daemon knows whether this came in time to stop a change. Its silence is watched either way.
        if (signal?.aborted && !acts) reject(signal.reason);
      };
      const chunksBefore = this.#chunksRead;
      const timer = setTimeout(() => {
        this.#pending.get(id)?.reject(noAnswer('timeout', acts));
        if (this.#chunksRead === chunksBefore) this.#onSilence(op);
      }, timeoutMs);
      const ending =
        <T>(finish: (value: T) => void) =>
        (value: unknown): void => {
          this.#pending.delete(id);
          clearTimeout(timer);
          signal?.removeEventListener('abort', cancel);
          finish(value as T);
        };
      const { display } = args as { display?: number };
      const meter = Meter.current;
      this.#pending.set(id, { op, display, cancel, acts, meter, resolve: ending(resolve), reject: ending(reject) });
      signal?.addEventListener('abort', cancel);
      const deadline = Math.round(performance.now() + this.#clockOffset + timeoutMs - RETURN_TRIP_MS);
      clearTimeout(this.#lateAck);
      this.#process?.write(encodeMessage({ id, op, args, deadline }));
    });
  }

  requireOpen(): void {
    if (this.closed) throw noAnswer('phone_lost', false);
  }

  /** Breaks off the open calls that match, as if their callers had left. */
  cancel(matches: (op: keyof Ops, display: number | undefined) => boolean): void {
    for (const { op, display, cancel } of this.#pending.values()) if (matches(op, display)) cancel();
  }

  /** Resolves once the daemon has cleaned up and ended, or has had its time for that. */
  async close(): Promise<void> {
    if (this.closed) return;
    const timer = setTimeout(() => this.#end(), CLEAN_UP_MS);
    const ended = new Promise<void>((resolve) => this.once('close', resolve));
    this.#process?.endInput();
    await ended;
    clearTimeout(timer);
  }

  async #start(transport: Transport, args: number[]): Promise<void> {
    const greeted = new Promise<Hello | undefined>((resolve) => {
      this.once('hello', resolve);
      this.once('close', () => resolve(undefined));
    });
    this.#process = await transport.startDaemon(args, {
      stdout: (chunk) => this.#read(chunk),
      stderr: (chunk) => {
        this.#stderr = (this.#stderr + chunk).slice(-2048);
        log(`daemon: ${chunk.toString().trimEnd()}`);
      },
      exit: (code) => {
        this.#cutOff = code === undefined;
        this.#end();
      },
    });
    if (this.closed) this.#process.disconnect();
    const hello = await greeted;
    if (!hello) throw this.#cutOff ? noAnswer('phone_lost', false) : this.#startFailure('ended as it started');
    this.hello = hello;
  }

  /** A connection can die without closing. Kept, it would make every later call time out too. */
  #onSilence(unanswered: keyof Ops): void {
    if (unanswered !== 'ping') return void this.call('ping', {}, { timeoutMs: PING_MS }).catch(() => {});
    log('The daemon has fallen silent, so the link is dropped.');
    this.#end();
  }

  #read(chunk: Buffer): void {
    this.#chunksRead++;
    try {
      if (!this.closed) this.#reader.push(chunk);
      if (!this.closed) this.#acknowledge();
    } catch (error) {
      log(`The link to the daemon broke: ${(error as Error).message}`);
      this.#end();
    }
  }

  /**
   * The adb server holds its next bytes back until we acknowledge the last, which TCP would put off for 40 ms. With no
   * call open those bytes can only be an event, so a new call gets a moment to carry the acknowledgement.
   */
  #acknowledge(): void {
    clearTimeout(this.#lateAck);
    if (this.#pending.size > 0) this.#process?.write(NOTHING);
    else this.#lateAck = setTimeout(() => this.#process?.write(NOTHING), ACK_MS).unref();
  }

  #receive({ now, android = 0, id, event, result, error }: Incoming, attachment: Buffer): void {
    // Taken from every message, since either clock may have stood still while its machine slept.
    this.#clockOffset = now - performance.now();
    if (event) this.emit(event, result as never);
    const pending = id === undefined ? undefined : this.#pending.get(id);
    pending?.meter?.charge(android / 1000);
    if (error) pending?.reject(daemonFailure(error.code, error.message));
    else pending?.resolve(attachment.length > 0 ? { ...(result as object), bytes: attachment } : result);
  }

  #end(): void {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.#lateAck);
    this.#process?.disconnect();
    for (const pending of this.#pending.values()) pending.reject(noAnswer('phone_lost', pending.acts));
    this.emit('close');
  }

  #startFailure(what: string): OffstageError {
    const said = `${this.#reader.noise}${this.#stderr}`.trim();
    return new OffstageError(
      'daemon_failed',
      `The daemon ${what}${said ? `: ${said}` : '.'}`,
      'Try again. If it keeps failing, report this message with the phone model.',
    );
  }
}

function noAnswer(code: 'timeout' | 'phone_lost', acts: boolean): OffstageError {
  const cause = code === 'timeout' ? 'The phone did not answer in time' : 'The connection to the phone was lost';
  return acts
    ? daemonFailure('outcome_unknown', `${cause}, so it is unknown whether the action landed.`)
    : new OffstageError(code, `${cause}.`, 'Check the phone and its cable, then try again.');
}
