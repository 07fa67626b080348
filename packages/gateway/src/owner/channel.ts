import { EventEmitter, once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { OffstageError } from '../errors.ts';
import { log } from '../log.ts';
import type { Daemon } from '../phone/daemon.ts';
import { type Ack, fromApp, type Tap, type ToApp } from './messages.ts';

/** A cold start on a busy phone. */
const WAKE_MS = 20_000;
/** An app that is silent for this long is taken to be frozen. */
const ACK_MS = 2000;

export const INSTALL_HINT = 'Install it with `vd companion install`.';

interface Events {
  tap: [Tap];
  /** A new process, which knows nothing. */
  fresh: [];
  died: [];
  hello: [];
}

/** One daemon's line to the companion app, which may be absent, dead or frozen at any time. */
export class Channel extends EventEmitter<Events> {
  readonly daemon: Daemon;
  /** The version that is installed, when last looked. Undefined unless it is signed with our key. */
  version: string | undefined;
  readonly #apkFile: string;
  readonly #acks = new EventEmitter<Record<string, [Ack]>>();
  #process: string | undefined;
  #awake = false;
  #waking: Promise<void> | undefined;
  #lastId = 0;

  constructor(daemon: Daemon, apkFile: string) {
    super();
    this.daemon = daemon;
    this.#apkFile = apkFile;
    daemon.link.on('companion', ({ text }) => this.#receive(text));
    daemon.link.on('companionDied', () => {
      this.#awake = false;
      this.#process = undefined;
      this.emit('died');
    });
  }

  get isLinked(): boolean {
    return this.#process !== undefined;
  }

  /** Returns the app's uid. Any app can take our package name, so it counts only with our certificate. */
  async find(): Promise<number> {
    const { uid, version, certificate = '' } = await this.daemon.link.call('companionFind', {});
    this.daemon.hasCompanion = uid !== undefined;
    // An APK holds its signer's certificate verbatim.
    const ours = uid !== undefined && (await readFile(this.#apkFile)).includes(Buffer.from(certificate, 'base64'));
    this.version = ours ? version : undefined;
    if (ours) return uid;
    if (uid === undefined) throw new OffstageError('no_companion', 'The companion app is not installed.', INSTALL_HINT);
    throw foreignApp();
  }

  /** Starts or thaws the app, and hands it the daemon's Binder. */
  wake(): Promise<void> {
    this.#waking ??= (async () => {
      const uid = await this.find();
      const hello = once(this, 'hello', { signal: AbortSignal.timeout(WAKE_MS) }).catch(silent);
      await Promise.all([hello, this.daemon.link.call('companionWake', { uid })]);
    })().finally(() => {
      this.#waking = undefined;
    });
    return this.#waking;
  }

  /** Resolves once the app has acted on the message, which must be one that does no harm twice. */
  async tell(message: () => ToApp, mustServe = false): Promise<Ack> {
    const direct = this.#awake ? await this.#acked(message(), ACK_MS).catch(() => undefined) : undefined;
    if (direct && (direct.serving || !mustServe)) return direct;
    await this.wake();
    return this.#acked(message(), WAKE_MS);
  }

  /** Neither wakes the app nor waits for it. */
  async post(message: ToApp & { id?: number }): Promise<boolean> {
    return (await this.daemon.link.call('companionSend', { text: JSON.stringify(message) })).sent;
  }

  async #acked(message: ToApp, ms: number): Promise<Ack> {
    const id = ++this.#lastId;
    const acked = once(this.#acks, `${id}`, { signal: AbortSignal.timeout(ms) }).catch(silent);
    const [[ack]] = await Promise.all([acked, this.post({ ...message, id }).then((sent) => sent || silent())]);
    return ack;
  }

  #receive(text: string): void {
    const message = fromApp.safeParse(parsed(text)).data;
    if (!message) log('The companion app sent a message that this version does not know.');
    else if (message.type === 'ack') {
      this.#awake = message.serving;
      this.#acks.emit(`${message.id}`, message);
    } else if (message.type === 'hello') {
      const fresh = message.process !== this.#process;
      this.#process = message.process;
      this.#awake = true;
      this.emit('hello');
      if (fresh) this.emit('fresh');
    } else this.emit('tap', message);
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function silent(): never {
  throw new OffstageError(
    'companion_silent',
    'The companion app does not answer.',
    'Open it once, and allow it to start and run in the background in its settings.',
  );
}

export function foreignApp(): OffstageError {
  return new OffstageError(
    'companion_foreign',
    'The companion app on the phone was signed with another key.',
    'Replace it: `vd companion uninstall`, then `vd companion install`.',
  );
}
