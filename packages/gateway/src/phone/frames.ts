import type { Display } from './display.ts';
import type { Encoding, Pulse } from './link/protocol.ts';

const ENCODINGS_KEPT = 4;

/** For benchmarks: more JPEG qualities than are kept, and all above the default, which may be kept already. */
export const uncachedQuality = (run: number): number => 86 + (run % (ENCODINGS_KEPT + 1));

export interface Frame {
  bytes: Buffer;
  mimeType: string;
  width: number;
  height: number;
  number: number;
  rotation: number;
  black: boolean;
  pulse: Pulse;
}

/** One display's encoded frames. The daemon is asked each time, so none is stale, but it encodes only what is new. */
export class FrameCache {
  readonly #display: Display;
  readonly #frames = new Map<string, Frame>();
  #inFlight: Promise<unknown> = Promise.resolve();

  constructor(display: Display) {
    this.#display = display;
  }

  /** Undefined while the display has drawn nothing. */
  latest(encoding: Encoding, signal?: AbortSignal): Promise<Frame | undefined> {
    // One at a time, so that callers who come together share an encode.
    const frame = this.#inFlight.then(() => this.#fetch(encoding, signal));
    this.#inFlight = frame.catch(() => {});
    return frame;
  }

  async #fetch(encoding: Encoding, signal?: AbortSignal): Promise<Frame | undefined> {
    const key = `${encoding.format} ${encoding.quality} ${encoding.scale}`;
    const cached = this.#frames.get(key);
    const {
      frame,
      bytes,
      rotation,
      pulse,
      width = 0,
      height = 0,
      black = false,
    } = await this.#display.call(
      'frame',
      { ...encoding, have: cached?.number, haveRotation: cached?.rotation },
      { signal },
    );
    if (!bytes) return cached?.number === frame ? { ...cached, pulse } : undefined;
    const fresh = { bytes, mimeType: `image/${encoding.format}`, width, height, number: frame, rotation, black, pulse };
    this.#frames.delete(key);
    this.#frames.set(key, fresh);
    if (this.#frames.size > ENCODINGS_KEPT) this.#frames.delete(this.#frames.keys().next().value as string);
    return fresh;
  }
}
