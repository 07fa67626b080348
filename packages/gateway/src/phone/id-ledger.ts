import { join } from 'node:path';
import { z } from 'zod';
import { logFailure } from '../log.ts';
import type { IdCounter } from '../screen/ids.ts';
import { readState, writeState } from '../state-files.ts';

/** The fewest ids that are reserved at a time. */
const BLOCK = 100;
/** A display that nobody has read for this long starts again at 1, which keeps ids short. */
const FORGET_MS = 12 * 3_600_000;
const REFRESH_MS = 600_000;
const NAMES_KEPT = 1000;

const stored = z.array(z.tuple([z.string(), z.object({ reserved: z.int().min(0), readAt: z.number() })]));

type Page = z.infer<typeof stored>[number][1] & { last: number };

/**
 * How far each display's element ids have got, kept across gateways. An agent outlives a gateway, and if the next one
 * counted from 1 again, an id that the agent remembers would name whatever is there now.
 */
export class IdLedger {
  readonly #file: string;
  #pages: Map<string, Page> | undefined;
  #saving = false;

  constructor(home: string) {
    this.#file = join(home, 'ids.json');
  }

  /** One for all displays of this name, since a phone can come back under another serial. */
  counter(name: string): IdCounter {
    this.#pages ??= this.#load();
    const pages = this.#pages;
    const page = pages.get(name) ?? { last: 0, reserved: 0, readAt: 0 };
    const note = (): void => {
      page.readAt = Date.now();
      pages.delete(name);
      pages.set(name, page);
      if (pages.size > NAMES_KEPT) pages.delete(pages.keys().next().value as string);
      this.#saveSoon(pages);
    };
    pages.set(name, page);
    const first = page.last;
    return {
      last: () => page.last,
      next() {
        if (page.last === page.reserved) {
          // As many again as were used: few reads wait for the disk, and a restart skips no more ids than that.
          page.reserved += Math.max(BLOCK, page.last - first);
          note();
        }
        return ++page.last;
      },
      onRead() {
        if (page.reserved > 0 && Date.now() - page.readAt > REFRESH_MS) note();
      },
    };
  }

  #load(): Map<string, Page> {
    try {
      const pages = stored.parse(JSON.parse(readState(this.#file) ?? '[]'));
      const recent = pages.filter(([, { readAt }]) => Date.now() - readAt < FORGET_MS);
      return new Map(recent.map(([name, page]) => [name, { ...page, last: page.reserved }]));
    } catch (error) {
      logFailure(`Reading ${this.#file}`)(error);
      return new Map();
    }
  }

  /** Once for a whole screen, and before the code that awaits that screen can send it. */
  #saveSoon(pages: Map<string, Page>): void {
    if (this.#saving) return;
    this.#saving = true;
    queueMicrotask(() => {
      this.#saving = false;
      const text = JSON.stringify([...pages].map(([name, { reserved, readAt }]) => [name, { reserved, readAt }]));
      try {
        writeState(this.#file, text, { flush: false });
      } catch (error) {
        logFailure(`Writing ${this.#file}`)(error);
      }
    });
  }
}
