import { hasCode } from '../../errors.ts';
import type { Display } from '../../phone/display.ts';
import { Flag, type Snapshot } from '../../screen/snapshot.ts';
import { appDenied, type Switches } from '../../switches.ts';

/** Launchers name their list of recent apps like this. It shows a picture of each. */
const RECENTS = /:id\/(overview_panel|recents?_(view|container)|task_view\w*)$/;

/** The owner's limits on one display, checked afresh for each read and each input. By default this costs no call. */
export class Guard {
  readonly #switches: Switches;
  readonly #display: Display;

  constructor(switches: Switches, display: Display) {
    this.#switches = switches;
    this.#display = display;
  }

  get deniesApps(): boolean {
    return this.#switches.deniedApps.length > 0;
  }

  async unlocked(): Promise<void> {
    this.#display.daemon.reins.requireNotTaken(() => this.#display.isMain);
    if (!this.#switches.allows('locked') && (await this.#display.describe()).locked) {
      this.#switches.require('locked', 'The phone is locked, and the owner has denied work while it is.');
    }
  }

  /** For input and frames, which go to whatever is on the display. */
  async everything(): Promise<void> {
    await this.unlocked();
    if (!this.deniesApps) return this.apps();
    // An overlay has no task, so only the windows reveal it. Without them, the tasks still decide.
    const read = await this.#display.snapshot().catch((error: unknown) => {
      if (!hasCode(error, 'automation_busy', 'app_not_responding', 'display_asleep')) throw error;
    });
    await this.apps(read?.snapshot);
  }

  async apps(snapshot?: Snapshot): Promise<void> {
    const { tasks, hasCompanion } = this.#display.daemon;
    if (!this.deniesApps && !(hasCompanion && this.#display.isMain)) return;
    await tasks.refresh();
    const showing = tasks.on(this.#display.id).filter((task, index) => task.visible || index === 0);
    const windows = snapshot?.windows ?? [];
    this.#switches.requireApps([...showing.flatMap((task) => task.packages), ...windows.map((w) => w.packageName)]);
    const nodes = this.#display.isMain && this.deniesApps ? windows.flatMap((window) => window.nodes) : [];
    if (nodes.some(({ flags, resourceId = '' }) => flags & Flag.visible && RECENTS.test(resourceId))) {
      const [first = ''] = this.#switches.deniedApps;
      throw appDenied(first, 'The list of recent apps is open, and may show an app that the owner has denied.');
    }
  }

  /** Milliseconds since a denied app was last on the display. */
  get clearFor(): number {
    const { id, daemon } = this.#display;
    return Math.min(...this.#switches.deniedApps.map((name) => daemon.tasks.absentFor(id, name)));
  }
}
