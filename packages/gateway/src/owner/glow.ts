import type { Display } from '../phone/display.ts';
import type { Stroke } from '../phone/link/protocol.ts';
import type { Companion } from './companion.ts';
import type { AppState } from './messages.ts';

/** The tallest status bar, and the capsule beneath it. */
const CAPSULE_BAND_DP = 128;
/** So that a run of screenshots makes the glow blink once. */
const LINGER_MS = 300;
/** An app that hangs must not hang the agent. */
const PATIENCE_MS = 5000;
const TRAIL_POINTS = 100;

/** Keeps what the app draws on the main screen out of the agent's way. An app cannot exempt a window from capture. */
export class Glow {
  readonly #companion: Companion;
  readonly #holds = { aside: 0, veiled: 0 };

  constructor(companion: Companion) {
    this.#companion = companion;
  }

  get overlay(): AppState['overlay'] {
    return this.#holds.veiled > 0 ? 'veiled' : this.#holds.aside > 0 ? 'aside' : 'shown';
  }

  /** Takes a picture of the display without the glow and the capsule in it. */
  veiling<T>(display: Display, capture: () => Promise<T>): Promise<T> {
    return this.#showsOn(display) ? this.#during('veiled', capture) : capture();
  }

  /** Draws the strokes as they are played. One that begins near the capsule must reach the app beneath it. */
  tracing<T>(display: Display, strokes: Stroke[], play: () => Promise<T>): Promise<T> {
    if (!this.#showsOn(display)) return play();
    const traced = (): Promise<T> => {
      // A lost ripple is no loss.
      this.#companion.channel?.post({ type: 'touch', strokes: strokes.map(thinned) }).catch(() => {});
      return play();
    };
    const band = (CAPSULE_BAND_DP * display.info.dpi) / 160;
    return strokes.some(([first]) => first && first[1] < band) ? this.#during('aside', traced) : traced();
  }

  #showsOn(display: Display): boolean {
    return display.isMain && this.#companion.mayShowOverlay;
  }

  async #during<T>(hold: 'aside' | 'veiled', work: () => Promise<T>): Promise<T> {
    this.#holds[hold]++;
    try {
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS).unref());
      // An app that is still starting has drawn nothing, and will hear of the hold before it does.
      if (this.#companion.channel?.isLinked) await Promise.race([this.#companion.sync(), patience]);
      return await work();
    } finally {
      setTimeout(() => {
        this.#holds[hold]--;
        void this.#companion.sync();
      }, LINGER_MS).unref();
    }
  }
}

function thinned(stroke: Stroke): Stroke {
  const step = Math.ceil(stroke.length / TRAIL_POINTS);
  return stroke.filter((_, index) => index % step === 0 || index === stroke.length - 1);
}
