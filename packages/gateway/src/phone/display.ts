import type { Screen } from '../screen/screen.ts';
import type { Snapshot } from '../screen/snapshot.ts';
import type { Daemon } from './daemon.ts';
import { FrameCache } from './frames.ts';
import type { CallOptions } from './link/link.ts';
import type { DisplayInfo, DisplayOps, InputOps, Ops, Pulse } from './link/protocol.ts';
import { Queue } from './queue.ts';
import { TreeDecoder } from './tree.ts';

export const MAIN_DISPLAY_ID = 0;
/** After this long the daemon sends the nodes that it has. */
const TREE_BUDGET_MS = 8000;

/** The last thing that we did to a display. Reads use it to wait for the reaction. */
export interface Stimulus {
  sentAt: number;
  /** When it was over. */
  at: number;
  /** From just before the input. */
  pulse: Pulse;
  /** The activity that was in front, if that is known. */
  top?: string;
  /** The windows of the last read before it. */
  windows?: string;
  /** The screen just before it, if that was read. */
  before?: Screen;
  /** It only set a field's text. */
  typed?: boolean;
  /** It was a touch or a key. */
  pressed?: boolean;
}

export const windowsOf = (snapshot: Snapshot): string => snapshot.windows.map(({ id }) => id).join();

/** One of a phone's displays, for as long as its daemon lives. */
export class Display {
  readonly id: number;
  readonly daemon: Daemon;
  readonly queue = new Queue();
  readonly frames = new FrameCache(this);
  readonly trees = new TreeDecoder();
  /** As last described. Width and height may have swapped since. */
  info: DisplayInfo;
  stimulus: Stimulus | undefined;
  /** When input was last sent, even if it has not been answered yet. */
  drivenAt = Number.NEGATIVE_INFINITY;
  /** When the last touch ended, if its finger moved. */
  swipedAt = Number.NEGATIVE_INFINITY;
  /** The last screen that was read, and the count of events then. It stands for as long as that count does. */
  lastRead: { screen: Screen; events: number } | undefined;
  /** A finger of ours may be down. */
  touching = false;
  /** Tells the display's agent something that no call of theirs would. */
  notify: (notice: string) => void = () => {};
  #tree: { version: number; snapshot: Snapshot } | undefined;

  constructor(daemon: Daemon, info: DisplayInfo) {
    this.id = info.id;
    this.daemon = daemon;
    this.info = info;
  }

  get isMain(): boolean {
    return this.id === MAIN_DISPLAY_ID;
  }

  call<Name extends keyof DisplayOps>(
    op: Name,
    args: DisplayOps[Name]['args'],
    options?: CallOptions,
  ): Promise<DisplayOps[Name]['result'] & { bytes?: Buffer }> {
    if (op === 'liftFingers') this.touching = false;
    const addressed = { ...args, display: this.id } as Ops[Name]['args'];
    return this.daemon.link.call(op, addressed, options) as Promise<DisplayOps[Name]['result']>;
  }

  async describe(): Promise<DisplayInfo> {
    this.info = await this.call('describe', {});
    return this.info;
  }

  async snapshot(signal?: AbortSignal): Promise<{ snapshot: Snapshot; pulse: Pulse }> {
    const had = this.#tree;
    const asked = { budget: TREE_BUDGET_MS, have: had?.version };
    const options = { signal, timeoutMs: TREE_BUDGET_MS + 7000 };
    const { version, pulse, tree, bytes } = await this.call('tree', asked, options);
    const snapshot = tree ? this.trees.decode(tree, bytes) : (had?.snapshot as Snapshot);
    this.#tree = { version, snapshot };
    return { snapshot, pulse };
  }

  get #windows(): string | undefined {
    return this.#tree && windowsOf(this.#tree.snapshot);
  }

  async input<Name extends keyof InputOps>(
    op: Name,
    args: DisplayOps[Name]['args'],
    options: CallOptions & Pick<Stimulus, 'before' | 'typed'>,
  ): Promise<DisplayOps[Name]['result']> {
    this.daemon.reins.requireInput(this.isMain);
    const { before, typed } = options;
    const windows = this.#windows;
    // The main screen's tasks are not followed. A launch has just asked for them, and a blind input need not wait.
    if (this.isMain && before) await this.daemon.tasks.refresh();
    const top = this.isMain && !before && op !== 'launch' ? undefined : this.daemon.tasks.on(this.id)[0]?.top;
    const sentAt = performance.now();
    this.drivenAt = sentAt;
    this.touching ||= op === 'touch' || op === 'finger';
    const result = await this.call(op, args, { ...options, acts: true }).finally(() => {
      if (op === 'touch' || ('phase' in args && args.phase === 'up')) this.touching = false;
    });
    this.drivenAt = performance.now();
    const { pulse } = result;
    const known = before ?? (this.lastRead?.events === pulse.events ? this.lastRead.screen : undefined);
    const pressed = op === 'touch' || op === 'key';
    this.stimulus = { sentAt, at: this.drivenAt, pulse, top, windows, before: known, typed, pressed };
    return result;
  }

  /** Puts the task in front on this display, from wherever it is. */
  async receive(taskId: number): Promise<void> {
    this.daemon.reins.requireInput(this.isMain);
    const sentAt = performance.now();
    const top = this.daemon.tasks.on(this.id)[0]?.top;
    const pulse = await this.call('wait', { millis: 0 });
    await this.daemon.tasks.move(taskId, this.id);
    this.stimulus = { sentAt, at: performance.now(), pulse, top, windows: this.#windows };
  }
}
