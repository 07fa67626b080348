import { hasCode } from '../errors.ts';
import type { Gateway } from '../gateway.ts';
import { logFailure } from '../log.ts';
import type { Daemon } from '../phone/daemon.ts';
import type { Phone } from '../phone/phone.ts';
import { Channel } from './channel.ts';
import { Glow } from './glow.ts';
import type { AppState } from './messages.ts';
import type { Takeover } from './takeover.ts';
import { onTap } from './taps.ts';

/** An app that dies is started again after this, and after twice as long each time that it dies soon again. */
const REVIVE_MS = 200;
const HEALTHY_MS = 60_000;
/** Calls that name the main screen have no mode, so they count as work for this long. */
const MAIN_WORK_MS = 30_000;

/** Keeps one phone's companion app showing what the gateway is doing there. Without the app it does nothing. */
export class Companion {
  readonly gateway: Gateway;
  readonly phone: Phone;
  readonly glow = new Glow(this);
  /** Set while a daemon runs. */
  channel: Channel | undefined;
  /** The latest, even if it is over. */
  takeover: Takeover | undefined;
  /** What the app has confirmed. */
  #shown: AppState | undefined;
  #syncing: Promise<void> = Promise.resolve();
  /** A sync that has yet to begin, and so will cover any change until then. */
  #next: Promise<void> | undefined;
  /** Whether the app is worth trying. After a miss, that takes a reason to look again. */
  #expected = false;
  #mainWork: NodeJS.Timeout | undefined;
  #deaths: number[] = [];

  constructor(gateway: Gateway, phone: Phone) {
    this.gateway = gateway;
    this.phone = phone;
    phone.events.on('daemon', (daemon) => this.#attach(daemon));
    phone.events.on('change', () => void this.sync());
    gateway.work.on('change', () => void this.sync());
    gateway.questions.on('change', () => void this.look());
  }

  get mayShowOverlay(): boolean {
    return this.channel?.version !== undefined && [this.#shown?.status, this.#status].includes('foreground');
  }

  /** The channel of a running daemon, which is started if need be. */
  async open(): Promise<Channel> {
    await this.phone.daemon();
    return this.channel as Channel;
  }

  /** Syncs even if the app was absent the last time. */
  look(): Promise<void> {
    this.#expected = true;
    return this.sync();
  }

  /** Resolves once the app shows the present state, or cannot be made to. */
  sync(): Promise<void> {
    if (this.#next) return this.#next;
    const send = (): Promise<void> => {
      this.#next = undefined;
      return this.#send();
    };
    this.#next = this.#syncing.then(send).catch(logFailure('Reaching the companion app'));
    this.#syncing = this.#next;
    return this.#next;
  }

  onMainInput(): void {
    const began = !this.#mainWork;
    clearTimeout(this.#mainWork);
    this.#mainWork = setTimeout(() => {
      this.#mainWork = undefined;
      void this.sync();
    }, MAIN_WORK_MS).unref();
    if (began) void this.sync();
  }

  get #status(): AppState['status'] {
    const { reins } = this.phone;
    const seats = [...this.phone.seats.values()];
    if (reins.taken) return 'taken';
    if (reins.stopped) return 'stopped';
    if (seats.some(({ mode }) => mode === 'foreground')) return 'foreground';
    const working = this.#mainWork || this.gateway.work.active.size > 0 || seats.some(({ hidden }) => hidden);
    return working ? 'background' : 'idle';
  }

  get #state(): AppState {
    const status = this.#status;
    const { serial } = this.phone;
    const [prompt, ...later] = this.gateway.questions.open.filter(({ device = serial }) => device === serial);
    const asking = this.takeover?.phase === 'asked' ? this.takeover : undefined;
    const work = status === 'foreground' || status === 'background' ? [...this.gateway.work.active.values()] : [];
    return {
      status,
      title: (status === 'taken' ? this.takeover?.reason : work.at(-1)) ?? '',
      active: Boolean(status !== 'idle' || prompt || asking),
      overlay: this.glow.overlay,
      prompt,
      waiting: later.length,
      takeover: asking && { id: asking.id, reason: asking.reason },
    };
  }

  async #send(): Promise<void> {
    if (!this.channel) {
      // The owner's word needs a daemon to come back through.
      const { prompt, takeover, status } = this.#state;
      if ((prompt || takeover || status === 'taken') && !this.phone.isClosed) await this.phone.daemon();
      return;
    }
    if (!this.#expected) return;
    let state = this.#state;
    if (JSON.stringify(state) === JSON.stringify(this.#shown)) return;
    try {
      await this.channel.tell(() => {
        state = this.#state;
        return { type: 'state', ...state };
      }, state.active);
      this.#shown = state;
    } catch (error) {
      // One that was only busy gets the next change.
      if (!hasCode(error, 'companion_silent')) this.#expected = false;
      if (!hasCode(error, 'no_companion', 'phone_lost')) throw error;
    }
  }

  #attach(daemon: Daemon): void {
    const channel = new Channel(daemon, this.gateway.settings.companionFile);
    this.channel = channel;
    const afresh = (): void => {
      // After whatever is on its way to the process that has gone.
      this.#syncing = this.#syncing.then(() => {
        this.#shown = undefined;
        this.#expected = true;
      });
      this.#next = undefined;
      void this.sync();
    };
    channel.on('fresh', afresh);
    channel.on('tap', (tap) => onTap(this, tap).catch(logFailure(`The owner's ${tap.type}`)));
    channel.on('died', () => {
      this.gateway.work.viewed = undefined;
      const now = performance.now();
      this.#deaths = [...this.#deaths.filter((at) => now - at < HEALTHY_MS), now];
      setTimeout(() => this.#state.active && afresh(), REVIVE_MS * 2 ** (this.#deaths.length - 1)).unref();
    });
    daemon.link.on('companionStarted', () => channel.wake().catch(logFailure('Greeting the companion app')));
    daemon.link.once('close', () => {
      if (this.channel === channel) this.channel = undefined;
      void this.sync();
    });
    afresh();
  }
}
