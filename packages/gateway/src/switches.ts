import { join } from 'node:path';
import { z } from 'zod';
import { OffstageError } from './errors.ts';
import { COMPANION_PACKAGE, ownersApp } from './phone/reins.ts';
import { readState, writeState } from './state-files.ts';

const stored = z.object({
  format: z.literal(1).default(1),
  privileged: z.boolean().default(false),
  main: z.boolean().default(true),
  locked: z.boolean().default(true),
  disturb: z.boolean().default(false),
  reveal: z.boolean().default(false),
  deniedApps: z.array(z.string()).default([]),
});

type Stored = z.infer<typeof stored>;

export const SWITCH_NAMES = ['privileged', 'main', 'locked', 'disturb', 'reveal'] as const;
export type SwitchName = (typeof SWITCH_NAMES)[number];

/** The owner's limits. Only `vd allow` and `vd deny` change them. */
export class Switches {
  readonly #file: string;
  #state: Stored;

  constructor(home: string) {
    this.#file = join(home, 'switches.json');
    const text = readState(this.#file) ?? '{}';
    try {
      this.#state = stored.parse(JSON.parse(text));
    } catch (error) {
      // Falling back to the defaults would quietly lift what the owner denied.
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      throw new OffstageError(
        'bad_state',
        `${this.#file} cannot be read: ${cause}`,
        'Mend it, or delete it and set the limits again with `vd allow` and `vd deny`.',
      );
    }
  }

  get deniedApps(): readonly string[] {
    return this.#state.deniedApps;
  }

  allows(name: SwitchName): boolean {
    return this.#state[name];
  }

  require(name: SwitchName, refusal: string): void {
    if (!this.allows(name)) {
      throw new OffstageError(`${name}_denied`, refusal, `The owner can lift this with \`vd allow ${name}\`.`);
    }
  }

  requireApps(packages: Iterable<string>): void {
    for (const name of packages) {
      if (name === COMPANION_PACKAGE) throw ownersApp();
      if (this.deniedApps.includes(name)) throw appDenied(name);
    }
  }

  set(name: SwitchName, allowed: boolean): void {
    this.#save({ ...this.#state, [name]: allowed });
  }

  setApp(packageName: string, allowed: boolean): void {
    const others = this.deniedApps.filter((name) => name !== packageName);
    this.#save({ ...this.#state, deniedApps: allowed ? others : [...others, packageName] });
  }

  #save(state: Stored): void {
    writeState(this.#file, `${JSON.stringify(state, null, 2)}\n`);
    this.#state = state;
  }
}

export function appDenied(name: string, message = `The owner has denied the app ${name}.`): OffstageError {
  return new OffstageError('app_denied', message, `The owner can lift this with \`vd allow app ${name}\`.`);
}
