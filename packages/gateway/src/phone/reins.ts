import { OffstageError } from '../errors.ts';

export const COMPANION_PACKAGE = 'dev.offstage.companion';

/** The work that the owner is doing by hand on the main screen. */
export interface Taken {
  seat: string;
  packages: string[];
}

/** What the phone's owner has taken from the agents for the moment. It outlasts a daemon. */
export class Reins {
  stopped = false;
  taken: Taken | undefined;

  requireRunning(): void {
    if (!this.stopped) return;
    throw new OffstageError('owner_stopped', 'The owner has pressed Stop.', 'Do nothing until the owner resumes.');
  }

  /** Refuses during a take-over, if it concerns what the caller is after. */
  requireNotTaken(concerns: (taken: Taken) => boolean = () => true): void {
    if (!this.taken || !concerns(this.taken)) return;
    throw new OffstageError('taken_over', 'The owner has taken over.', 'Wait until the owner taps Done.');
  }

  requireInput(onMain: boolean): void {
    this.requireRunning();
    this.requireNotTaken(() => onMain);
  }
}

/** An agent that could use the app could answer its own questions. */
export function ownersApp(): OffstageError {
  return new OffstageError(
    'owner_only',
    "Offstage's own app is for the owner alone.",
    'If it is in front, wait until the owner leaves it, or launch another app.',
  );
}
