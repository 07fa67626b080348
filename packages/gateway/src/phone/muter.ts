import { MAIN_DISPLAY_ID } from './display.ts';
import type { Link } from './link/link.ts';
import type { AppOfUser, Task, TaskList } from './link/protocol.ts';

const appsOf = (tasks: Task[]): AppOfUser[] =>
  tasks.flatMap((task) => task.packages.map((name): AppOfUser => [name, task.user]));
const keysOf = (apps: Iterable<AppOfUser>): Set<string> => new Set(Array.from(apps, String));

/** Keeps the apps on hidden displays silent, and never the owner's music. The daemon restores what this changes. */
export class Muter {
  readonly #link: Link;
  readonly #onLoud: (packageName: string) => void;
  readonly #launching = new Set<AppOfUser>();
  /** Each hidden app, and whether it is muted. That is decided once, so that a pause between songs changes nothing. */
  #verdicts = new Map<string, boolean>();
  /** The tasks that the owner had before their eyes at the last update. */
  #watched: Task[] = [];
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

  update(list: Omit<TaskList, 'serial'>, isHidden: (displayId: number) => boolean): Promise<void> {
    const apps = this.#choose(list, isHidden);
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

  #choose({ tasks, playing }: Omit<TaskList, 'serial'>, isHidden: (displayId: number) => boolean): AppOfUser[] {
    const hiddenTasks = tasks.filter((task) => isHidden(task.display));
    const watched = tasks.filter((task) => task.display === MAIN_DISPLAY_ID && task.visible);
    // Muting is per app, so one that the owner has open too keeps its sound.
    const open = keysOf(appsOf(watched));
    const hidden = [...appsOf(hiddenTasks).filter((app) => !open.has(String(app))), ...this.#launching];
    // What plays as it leaves the main screen is a video that was sent away. What played unseen is the owner's music.
    const sentAway = hiddenTasks.filter(({ id }) => this.#watched.some((task) => task.id === id));
    const seen = keysOf(appsOf([...watched, ...sentAway]));
    const music = keysOf(playing.filter((app) => !seen.has(String(app))));
    const unique = new Map(hidden.map((app) => [String(app), app]));
    this.#verdicts = new Map([...unique.keys()].map((key) => [key, this.#verdicts.get(key) ?? !music.has(key)]));
    this.#watched = watched;
    return [...unique.values()].filter((app) => this.#verdicts.get(String(app))).sort();
  }
}
