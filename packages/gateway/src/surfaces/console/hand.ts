import type { Place, ToStream, Trouble } from '@offstage/console/protocol';
import type { Action } from '../../actions/core/define.ts';
import { runAction } from '../../actions/core/run.ts';
import type { View } from '../../actions/core/view.ts';
import { key } from '../../actions/input/key.ts';
import { OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { LIMITS } from '../../limits.ts';
import { follow } from '../../signals.ts';
import { newBystander, troubleOf, withCall } from './bystander.ts';
import { typeAtCursor } from './keyboard.ts';

type Said<Type> = Extract<ToStream, { type: Type }>;
type Touch = Said<'touch'>;
type Input = Said<'touch' | 'wheel' | 'text' | 'key'>;

/** A touch that has waited longer than this for the agent was aimed at an old screen. */
const STALE_MS = 2000;
/** Past this many waiting events, a move replaces the one before it. */
const LAGGING = 32;
const MAX_WAITING = 1000;
/** A touch that strays less than this, in display pixels, is told as a tap. */
const SLOP = 20;

/** One person's input to one display, in the order in which it was made. */
export class Hand {
  readonly #gateway: Gateway;
  readonly #place: Place;
  readonly #gone: AbortSignal;
  readonly #refused: (trouble: Trouble) => void;
  #waiting: Input[] = [];
  #working = false;
  #arrived = (): void => {};

  constructor(gateway: Gateway, place: Place, gone: AbortSignal, refused: (trouble: Trouble) => void) {
    this.#gateway = gateway;
    this.#place = place;
    this.#gone = gone;
    this.#refused = refused;
    gone.addEventListener('abort', () => {
      this.#waiting = [];
      this.#arrived();
    });
  }

  take(input: Input): void {
    const last = this.#waiting.at(-1);
    const merged = last && merge(last, input, this.#waiting.length > LAGGING);
    if (merged) this.#waiting[this.#waiting.length - 1] = merged;
    else if (this.#waiting.length < MAX_WAITING) this.#waiting.push(input);
    else {
      this.#waiting = [{ type: 'touch', phase: 'cancel', finger: 0, x: 0, y: 0, ms: 0 }];
      this.#refused({ code: 'queue_full', message: 'The phone is too far behind.', hint: 'What waited was dropped.' });
    }
    this.#arrived();
    if (!this.#working) void this.#work();
  }

  async #work(): Promise<void> {
    this.#working = true;
    for (let input = this.#waiting.shift(); input; input = this.#waiting.shift()) {
      await this.#perform(input).catch((error: unknown) => this.#refused(troubleOf(error)));
    }
    this.#working = false;
  }

  async #perform(input: Input): Promise<void> {
    if (input.type === 'text') return this.#run(typeAtCursor, { text: input.text });
    if (input.type === 'key') return this.#run(key, { key: input.key });
    if (input.type === 'wheel') {
      const { dx, dy } = input;
      return this.#holdingQueue(async (view) => void (await view.input('wheel', { ...pixelOf(view, input), dx, dy })));
    }
    // Anything else is the rest of a touch that was refused.
    if (input.phase === 'down') await this.#holdingQueue((view) => this.#follow(view, input));
  }

  async #run(action: Action, fields: object): Promise<void> {
    const reply = await runAction(this.#gateway, action, { ...fields, ...this.#place }, newBystander(), this.#gone);
    if (reply.error) this.#refused({ ...reply.error, message: reply.message ?? '' });
  }

  #holdingQueue(work: (view: View) => Promise<void>): Promise<void> {
    const stale = new AbortController();
    const unfollow = follow(stale, this.#gone);
    return withCall(this.#gateway, this.#place, stale.signal, async (call) => {
      const view = await call.view('refuse');
      const busy = new OffstageError('display_busy', 'Someone else is working on this display.', 'Try again.');
      const timer = setTimeout(() => stale.abort(busy), STALE_MS);
      return view
        .exclusively(() => {
          clearTimeout(timer);
          return work(view);
        })
        .finally(() => clearTimeout(timer));
    }).finally(unfollow);
  }

  /** From the first finger down to the last one up. However it ends, no finger stays down. */
  async #follow(view: View, first: Touch): Promise<void> {
    const startedAt = performance.now();
    const from = pixelOf(view, first);
    const down = new Set<number>();
    let to = from;
    let strayed = false;
    let touch: Touch | undefined = first;
    try {
      for (; touch && touch.phase !== 'cancel'; touch = await this.#nextTouch()) {
        const { phase, finger } = touch;
        if (down.has(finger) === (phase === 'down')) continue;
        to = pixelOf(view, touch);
        strayed ||= Math.hypot(to.x - from.x, to.y - from.y) > SLOP;
        const event = { phase, finger, ...to, ms: Math.max(0, Math.round(touch.ms - first.ms)) };
        if (phase === 'down') down.add(finger);
        if (phase === 'move') await view.drag(event);
        else await view.input('finger', event);
        if (phase === 'up') down.delete(finger);
        if (down.size === 0) break;
      }
    } finally {
      // With no signal and past the owner's limits, which may be why it ended, and patient enough for a hung app.
      if (down.size > 0) await view.display.call('liftFingers', {}, { timeoutMs: LIMITS.gestureMs }).catch(() => {});
    }
    const [start, end] = [from, to].map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
    const detail = strayed ? `Dragged from ${start} to ${end}.` : `Tapped ${start}.`;
    const error = down.size > 0 ? 'interrupted' : undefined;
    this.#gateway.timeline.add(view.call, 'touch', detail, performance.now() - startedAt, error);
  }

  /** Undefined once the person has gone, or has held still for longer than any gesture may take. */
  async #nextTouch(): Promise<Touch | undefined> {
    let expired = false;
    const timer = setTimeout(() => {
      expired = true;
      this.#arrived();
    }, LIMITS.gestureMs);
    try {
      while (!expired && !this.#gone.aborted) {
        const at = this.#waiting.findIndex(({ type }) => type === 'touch');
        if (at >= 0) return this.#waiting.splice(at, 1)[0] as Touch;
        await new Promise<void>((resolve) => (this.#arrived = resolve));
      }
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}

function pixelOf({ display: { info } }: View, { x, y }: { x: number; y: number }) {
  return { x: Math.min(x * info.width, info.width - 1), y: Math.min(y * info.height, info.height - 1) };
}

/** The one event that does the work of both, if there is one. */
function merge(last: Input, next: Input, lagging: boolean): Input | undefined {
  if (last.type === 'wheel' && next.type === 'wheel') return { ...next, dx: last.dx + next.dx, dy: last.dy + next.dy };
  if (last.type === 'text' && next.type === 'text' && last.text.length + next.text.length <= LIMITS.textLength) {
    return { ...next, text: last.text + next.text };
  }
  if (!lagging || last.type !== 'touch' || next.type !== 'touch') return undefined;
  return last.phase === 'move' && next.phase === 'move' && last.finger === next.finger ? next : undefined;
}
