import type { Place } from '@offstage/console/protocol';
import { LIMITS } from '@offstage/gateway/limits';

/** Which phone the tools and the panel turn to when none is named. */
export class Usage {
  /** The serial that `android_boot` or `android_build_run` last chose. dsh-android calls it the streamed device. */
  streamed: string | undefined;
  /** Least recently used first. */
  readonly #places = new Map<string, Place>();

  get defaultDevice(): string | undefined {
    return this.streamed ?? (process.env.ANDROID_SERIAL || undefined);
  }

  note(session: string, place: Place): void {
    const known = this.#places.get(session);
    this.#places.delete(session);
    // Reading a log leaves the panel on the display that it shows.
    this.#places.set(session, !place.display && known && known.device === place.device ? known : place);
    if (this.#places.size > LIMITS.sessions) this.#places.delete(this.#places.keys().next().value as string);
  }

  forget(serial: string): void {
    if (this.streamed === serial) this.streamed = undefined;
    for (const [session, { device }] of this.#places) if (device === serial) this.#places.delete(session);
  }

  placeOf(session: string): Place {
    return this.#places.get(session) ?? { device: this.defaultDevice };
  }
}
