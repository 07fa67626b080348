import { setTimeout as sleep } from 'node:timers/promises';
import type { Place, Trouble } from '@offstage/console/protocol';
import type { View } from '../../actions/core/view.ts';
import { capture } from '../../actions/screenshot.ts';
import type { Gateway } from '../../gateway.ts';
import type { Display } from '../../phone/display.ts';
import type { Frame } from '../../phone/frames.ts';
import { troubleOf, withCall } from './bystander.ts';

/** The long sides that frames come in. They are few, so that viewers share them. */
const SIZES = [600, 900, 1200, 1600];
const QUALITY = 75;
/** On a still screen the limits are checked this often, which also keeps the main screen's mirror alive. */
const STILL_MS = 2000;
/** These end as soon as an app is launched, and cost the phone little to check. */
const EMPTY = ['no_app', 'no_frame', 'no_display', 'unknown_display'];
const EMPTY_MS = 300;

export interface Viewer {
  /** False while it has frames on their way. It then misses those that come meanwhile. */
  readonly ready: boolean;
  show(frame: Frame, display: Display): void;
  trouble(trouble: Trouble): void;
}

export interface Watch {
  /** Call when the viewer is ready again. */
  resume(): void;
  end(): void;
}

/** One feed for each display and size that someone is watching. */
export class Feeds {
  readonly #gateway: Gateway;
  readonly #running = new Map<string, Feed>();

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  watch(place: Place, pixels: number, viewer: Viewer): Watch {
    const size = sizeFor(pixels);
    const key = JSON.stringify([place.device, place.display, size]);
    const feed = this.#running.get(key) ?? new Feed(this.#gateway, place, size);
    this.#running.set(key, feed);
    feed.viewers.set(viewer, undefined);
    feed.resume(viewer);
    return {
      resume: () => feed.resume(viewer),
      end: () => {
        if (!feed.viewers.delete(viewer) || feed.viewers.size > 0) return;
        this.#running.delete(key);
        feed.stop();
      },
    };
  }
}

export const sizeFor = (pixels: number): number => SIZES.find((size) => size >= pixels) ?? Infinity;

class Feed {
  /** What each has: the name of a frame or of a trouble. */
  readonly viewers = new Map<Viewer, string | undefined>();
  readonly #size: number;
  readonly #stopped = new AbortController();
  #newest = '';
  #shape = '';
  /** The daemon is watching for the frame after this one. */
  #awaited: string | undefined;
  #due = false;
  #wake = (): void => {};

  constructor(gateway: Gateway, place: Place, size: number) {
    this.#size = size;
    void this.#run(gateway, place);
  }

  /** Even a frame that we hold goes through `capture` again, as the owner's limits may have changed. */
  resume(viewer: Viewer): void {
    if (this.viewers.get(viewer) !== this.#newest) this.#poke();
  }

  stop(): void {
    this.#stopped.abort();
    this.#poke();
  }

  async #run(gateway: Gateway, place: Place): Promise<void> {
    const { signal } = this.#stopped;
    while (!signal.aborted) {
      // The call holds the display while it waits, so a watched display is never released as idle.
      await withCall(gateway, place, signal, async (call) => {
        try {
          await this.#step(await call.view('refuse'));
        } catch (error) {
          if (signal.aborted) return;
          const trouble = troubleOf(error);
          this.#offer(trouble.message, (viewer) => viewer.trouble(trouble), true);
          await sleep(EMPTY.includes(trouble.code) ? EMPTY_MS : STILL_MS);
        }
      });
    }
  }

  async #step(view: View): Promise<void> {
    const { display } = view;
    this.#due = false;
    if ([...this.viewers.keys()].some(({ ready }) => ready)) {
      const scale = Math.min(1, this.#size / Math.max(display.info.width, display.info.height));
      const frame = await capture(view, { format: 'jpeg', quality: QUALITY, scale });
      const source = `${display.daemon.link.hello.pid} ${display.id}`;
      const shape = `${source} ${frame.width} ${frame.height}`;
      if (shape !== this.#shape) await display.describe();
      this.#shape = shape;
      const name = `${shape} ${frame.rotation} ${frame.number}`;
      this.#offer(name, (viewer) => viewer.show(frame, display));
      if (frame.pulse.frames > frame.number) return;
      this.#awaitChange(display, frame.number, name);
    } else {
      // The screen may have changed unseen, so whoever is ready first must make us look.
      this.#newest = '';
    }
    if (!this.#due) await new Promise<void>((resolve) => (this.#wake = resolve));
  }

  #awaitChange(display: Display, frames: number, name: string): void {
    if (this.#awaited === name) return;
    this.#awaited = name;
    const over = (): void => {
      if (this.#awaited !== name) return;
      this.#awaited = undefined;
      this.#poke();
    };
    display.call('wait', { frames, millis: STILL_MS }).then(over, over);
  }

  #offer(name: string, give: (viewer: Viewer) => void, evenIfBusy = false): void {
    this.#newest = name;
    for (const [viewer, has] of this.viewers) {
      if (has === name || !(viewer.ready || evenIfBusy)) continue;
      this.viewers.set(viewer, name);
      give(viewer);
    }
  }

  #poke(): void {
    this.#due = true;
    this.#wake();
  }
}
