import { Display, MAIN_DISPLAY_ID } from './display.ts';
import { Link } from './link/link.ts';
import type { DisplaySize, Grants } from './link/protocol.ts';
import type { Reins } from './reins.ts';
import { TaskWatch } from './task-watch.ts';
import type { Transport } from './transport.ts';

const TOASTS_KEPT = 20;
const SELECT_TO_SPEAK =
  'com.google.android.marvin.talkback/com.google.android.accessibility.selecttospeak.SelectToSpeakService';

export interface Toast {
  at: number;
  package: string;
  text: string;
}

/** One run of the daemon on a phone, and everything that ends with it. */
export class Daemon {
  readonly link: Link;
  readonly reins: Reins;
  readonly hidden = new Map<number, Display>();
  readonly tasks: TaskWatch;
  main!: Display;
  toasts: Toast[] = [];
  /** Whether the companion app is installed, when last looked. */
  hasCompanion = false;
  turnedMain = false;
  #revealers = 0;

  private constructor(link: Link, reins: Reins) {
    this.reins = reins;
    this.link = link;
    this.tasks = new TaskWatch(link, this.hidden);
    link.on('toast', (toast) => {
      this.toasts = [...this.toasts.slice(1 - TOASTS_KEPT), { ...toast, at: performance.now() }];
    });
  }

  /** Whether the phone now differs from how we found it. */
  get hasChanges(): boolean {
    return this.hidden.size > 0 || this.#revealers > 0 || this.turnedMain || this.main.touching;
  }

  static async start(transport: Transport, automationIdleMs: number, reins: Reins): Promise<Daemon> {
    const daemon = new Daemon(await Link.open(transport, [Math.round(automationIdleMs)]), reins);
    try {
      daemon.main = new Display(daemon, await daemon.link.call('describe', { display: MAIN_DISPLAY_ID }));
      return daemon;
    } catch (error) {
      await daemon.link.close();
      throw error;
    }
  }

  async create(name: string, options: DisplaySize & { dark?: boolean }): Promise<{ display: Display; grants: Grants }> {
    const info = await this.link.call('create', { ...options, name: `offstage-${name}` });
    const display = new Display(this, info);
    this.hidden.set(display.id, display);
    try {
      await this.tasks.refresh();
      // A refresh outlives its failed repairs, and nobody would be told of this display's loss.
      this.link.requireOpen();
    } catch (error) {
      await this.release(display).catch(() => {});
      throw error;
    }
    return { display, grants: info };
  }

  /** Resolves once the owner has their tasks back, with sound. */
  async release(display: Display): Promise<void> {
    const tasks = this.tasks.on(display.id).map(({ id }) => id);
    try {
      await this.tasks.moving(tasks, async () => this.tasks.accept(await display.call('release', {})));
    } finally {
      this.hidden.delete(display.id);
    }
    await this.tasks.mute();
  }

  /** Runs the work with Select to Speak switched on, which makes apps such as WeChat show their tree. */
  async revealing<T>(work: () => Promise<T>): Promise<T> {
    this.#revealers++;
    try {
      await this.link.call('enableService', { service: SELECT_TO_SPEAK });
      return await work();
    } finally {
      if (--this.#revealers === 0 && !this.link.closed) await this.link.call('enableService', {});
    }
  }
}
