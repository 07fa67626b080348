import { MAIN_DISPLAY_ID } from './display.ts';
import type { Link } from './link/link.ts';
import type { Task } from './link/protocol.ts';

type AppOfUser = [packageName: string, user: number];

/** Keeps exactly the apps on hidden displays silent. The daemon restores what this changes. */
export class Muter {
  readonly #link: Link;
  readonly #onLoud: (packageName: string) => void;
  readonly #launching = new Set<AppOfUser>();
  #sent = '[]';
  #applied: Promise<void> = Promise.resolve();

  constructor(link: Link, onLoud: (packageName: string) => void) {
    this.#link = link;
    this.#onLoud = onLoud;
  }

  /** Counts the app as hidden until the returned function is called, since it can play before it has a task. */
  expect(packageName: string, user: number): () => void {
    const app: AppOfUser = [packageName, user];
    this.#launching.add(app);
    return () => this.#launching.delete(app);
  }

  update(tasks: Task[], isHidden: (displayId: number) => boolean): Promise<void> {
    const appsOf = (some: Task[]): AppOfUser[] =>
      some.flatMap((task) => task.packages.map((name): AppOfUser => [name, task.user]));
    // Muting is per app, so one that the owner has open too keeps its sound.
    const owners = new Set(
      appsOf(tasks.filter((task) => task.display === MAIN_DISPLAY_ID && task.visible)).map(String),
    );
    const hidden = appsOf(tasks.filter((task) => isHidden(task.display))).filter((app) => !owners.has(String(app)));
    const apps = [...new Map([...hidden, ...this.#launching].map((app) => [String(app), app])).values()].sort();
    const wanted = JSON.stringify(apps);
    if (wanted !== this.#sent) {
      this.#sent = wanted;
      this.#applied = this.#link.call('mute', { apps }).then(
        ({ loud }) => loud.forEach(this.#onLoud),
        (error: unknown) => {
          this.#sent = '';
          throw error;
        },
      );
    }
    return this.#applied;
  }
}
