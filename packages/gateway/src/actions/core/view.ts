import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, OffstageError } from '../../errors.ts';
import { Meter } from '../../meter.ts';
import type { Companion } from '../../owner/companion.ts';
import type { Display } from '../../phone/display.ts';
import type { DisplayInfo, DisplayOps, InputOps, Pulse, Stroke } from '../../phone/link/protocol.ts';
import type { Seat } from '../../phone/seat.ts';
import { type Element, emptiness, type Screen } from '../../screen/screen.ts';
import type { Point } from '../../screen/snapshot.ts';
import { resolveTarget, type Target } from '../../screen/target.ts';
import { follow } from '../../signals.ts';
import type { Call } from './call.ts';
import { crashBehind, crashOfFront, crashSentence } from './crash.ts';
import { Guard } from './guard.ts';
import { outwaitEdgeEffect, settle } from './settle.ts';

const INPUT_TIMEOUT_MS = 7000;
/** How long an app gets to notice Select to Speak. */
const REVEAL_MS = 1500;
const DESCRIBE_MS = 50;

export interface Reading {
  screen: Screen;
  /** From just before the read. */
  pulse: Pulse;
  /** When the read began. */
  at: number;
}

/** One call's use of one display, within the owner's limits. */
export class View {
  readonly call: Call;
  readonly seat: Seat;
  readonly display: Display;
  readonly guard: Guard;
  /** What this call last read, unless it has sent input since. */
  latest: Screen | undefined;

  constructor(call: Call, seat: Seat, display: Display) {
    this.call = call;
    this.seat = seat;
    this.display = display;
    this.guard = new Guard(call.gateway.switches, display);
  }

  /** The caller's pixels per display pixel. */
  get scale(): number {
    return this.call.caller.scale?.(this.display.info.width, this.display.info.height) ?? 1;
  }

  /** Whether a hidden display has nothing on it, as far as is known. */
  get isEmpty(): boolean {
    return !this.display.isMain && this.display.daemon.tasks.on(this.display.id).length === 0;
  }

  get companion(): Companion {
    return this.call.gateway.companions.of(this.seat.phone);
  }

  fromCaller(x: number, y: number): Point {
    return { x: x / this.scale, y: y / this.scale };
  }

  /** A batch, a wait or a queued call can outlast the mode or the switch that let it have this display. */
  requireCurrent(): void {
    const { call, seat, display } = this;
    if (display.isMain) call.requireMain();
    else seat.requireQuiet(call.gateway.switches);
    if (display.isMain === call.usesMain(seat)) return;
    const change = display.isMain ? 'The main screen went back to its owner' : 'The work moved to the main screen';
    throw new OffstageError('mode_changed', `${change} during this call.`, 'Read the screen before you go on.');
  }

  /** The screen as it is this instant. */
  async read(): Promise<Reading> {
    this.requireCurrent();
    await this.guard.unlocked();
    const reading = await this.#readOnce();
    if (!this.call.gateway.switches.allows('reveal') || emptiness(reading.screen) !== 'tree_blocked') return reading;
    return this.display.daemon.revealing(async () => {
      const end = performance.now() + REVEAL_MS;
      let again = await this.#readOnce();
      while (emptiness(again.screen) && performance.now() < end) {
        await this.waitForEvent(again.pulse, 100);
        again = await this.#readOnce();
      }
      return again;
    });
  }

  /** The screen once it has reacted to the last input, so that a tap and then a read never give the old one. */
  async current(): Promise<Screen> {
    // An input action reads once for its observation and again to aim, with nothing in between.
    if (this.call.holdsQueue && this.latest && !this.display.stimulus) return this.latest;
    return (await this.readSettled()).screen;
  }

  /** The same, always read anew. */
  async readSettled(): Promise<Reading> {
    const { stimulus } = this.display;
    const reading = await (stimulus ? settle(this, stimulus) : this.read()).catch(async (error: unknown) => {
      const crash = hasCode(error, 'app_not_responding') && (await crashOfFront(this));
      if (!crash) throw error;
      this.seat.notify(crashSentence(crash));
      return this.read();
    });
    const crash = await crashBehind(this, reading.screen);
    if (crash) this.seat.notify(crashSentence(crash));
    return reading;
  }

  find(screen: Screen, target: Target): Element {
    return resolveTarget(screen, this.seat.ids, target);
  }

  /** Returns after the next accessibility event, or after the time. */
  async waitForEvent({ events }: Pulse, ms: number): Promise<void> {
    if (ms >= 1) await this.display.call('wait', { events, millis: Math.ceil(ms) }, { signal: this.call.signal });
    this.call.signal?.throwIfAborted();
  }

  /** The display's state once it passes the test, or undefined after the time. No event reports these changes. */
  async awaitInfo(test: (info: DisplayInfo) => boolean, ms: number): Promise<DisplayInfo | undefined> {
    const end = performance.now() + ms;
    for (;;) {
      const last = performance.now() >= end;
      const info = await this.display.describe();
      if (test(info)) return info;
      if (last) return undefined;
      await Meter.charging(sleep(DESCRIBE_MS, undefined, { signal: this.call.signal }));
    }
  }

  /** Runs the work with no other input to this display in between. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    const { call } = this;
    if (call.holdsQueue) return work();
    return this.display.queue.run(async () => {
      this.requireCurrent();
      call.holdsQueue = true;
      try {
        return await work();
      } finally {
        call.holdsQueue = false;
      }
    }, call.signal);
  }

  async touch(strokes: Stroke[]): Promise<void> {
    const moves = strokes.some((stroke) => stroke.some(([x, y]) => x !== stroke[0]?.[0] || y !== stroke[0][1]));
    if (!moves) await outwaitEdgeEffect(this);
    await this.input('touch', { strokes }, Math.max(...strokes.map((stroke) => stroke.at(-1)?.[2] ?? 0)));
    this.display.swipedAt = moves ? performance.now() : Number.NEGATIVE_INFINITY;
    this.call.gateway.timeline.emit('touch', this.display, strokes);
  }

  /** Moves a finger that is down. It stays with the window that took it, so the apps need no new check. */
  async drag(move: DisplayOps['finger']['args']): Promise<void> {
    this.requireCurrent();
    await this.guard.unlocked();
    await this.display.input('finger', move, { signal: this.call.signal });
  }

  async input<Name extends keyof InputOps>(
    op: Name,
    args: DisplayOps[Name]['args'],
    durationMs = 0,
  ): Promise<DisplayOps[Name]['result']> {
    // A launch is the way out from under a denied app.
    await (op === 'launch' ? this.guard.unlocked() : this.guard.everything());
    this.requireCurrent();
    const before = this.latest;
    this.latest = undefined;
    const typed = 'action' in args && args.action !== 'submit';
    const lease = this.display.isMain && this.seat.mode === 'foreground' ? this.seat.lease : undefined;
    const either = lease && new AbortController();
    const unfollow = either && follow(either, this.call.signal, lease);
    const signal = either?.signal ?? this.call.signal;
    const options = { signal, timeoutMs: INPUT_TIMEOUT_MS + durationMs, before, typed };
    const send = () => this.call.change(() => this.display.input(op, args, options));
    const { companion } = this;
    if (this.display.isMain && !this.call.caller.bystander) companion.onMainInput();
    try {
      return await ('strokes' in args ? companion.glow.tracing(this.display, args.strokes, send) : send());
    } catch (error) {
      throw hasCode(error, 'off_screen') && this.scale !== 1 ? await this.#offScaledScreen(error) : error;
    } finally {
      unfollow?.();
    }
  }

  async #readOnce(): Promise<Reading> {
    const at = performance.now();
    const { snapshot, pulse } = await this.display.snapshot(this.call.signal);
    await this.guard.apps(snapshot);
    this.latest = this.seat.ids.read(snapshot, this.scale);
    this.display.lastRead = { screen: this.latest, events: pulse.events };
    return { screen: this.latest, pulse, at };
  }

  async #offScaledScreen({ code, hint }: OffstageError): Promise<OffstageError> {
    const { width, height } = await this.display.describe();
    const size = [width, height].map((length) => Math.round(length * this.scale)).join('x');
    return new OffstageError(code, `A point is off the ${size} screen.`, hint);
  }
}
