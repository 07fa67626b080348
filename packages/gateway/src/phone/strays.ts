import { MAIN_DISPLAY_ID } from './display.ts';
import type { Task } from './link/protocol.ts';

/** What we know of one hidden display while judging a task. */
export interface Suspect {
  id: number;
  /** It had input so recently that an activity's start is likely its doing. */
  justDriven: boolean;
}

export interface Clues {
  /** Android said that it kept the task off this display. */
  divertedFrom?: number;
  /** The task began just after our input. */
  provoked: boolean;
}

export type Stray =
  /** An app on a hidden display opened an activity on the main screen. */
  | { kind: 'escaped'; display: number; ours: boolean }
  /** The owner opened an app that was on a hidden display, and Android moved its task. */
  | { kind: 'reclaimed'; display: number }
  /** An app on a hidden display opened the app that the owner was looking at. */
  | { kind: 'stolen'; display: number };

/**
 * Judges a task that we did not move ourselves. Android does not say who started an activity, and the owner must
 * never be fought for an app, so a doubtful case is the owner's.
 */
export function judge(task: Task, before: Task[], hidden: Suspect[], clues: Clues): Stray | undefined {
  const { divertedFrom, provoked } = clues;
  const was = before.find(({ id }) => id === task.id);
  const ownerWasUsingIt = was?.display === MAIN_DISPLAY_ID && was.visible;
  if (hidden.some(({ id }) => id === task.display)) {
    return ownerWasUsingIt ? { kind: 'stolen', display: task.display } : undefined;
  }
  if (task.display !== MAIN_DISPLAY_ID || !task.movable) return undefined;
  if (divertedFrom !== undefined && hidden.some(({ id }) => id === divertedFrom)) {
    // Android's word can come after a list that already had the new task on the main screen.
    return { kind: 'escaped', display: divertedFrom, ours: provoked || !was?.borrowed };
  }
  const origin = hidden.find(({ id }) => id === was?.display);
  if (was && origin) {
    // The owner's tap on an icon brings the task as it is. An escape comes with a new activity on top.
    return origin.justDriven && was.top !== task.top
      ? { kind: 'escaped', display: origin.id, ours: !was.borrowed }
      : { kind: 'reclaimed', display: origin.id };
  }
  const runsSameApp = ({ id }: Suspect): boolean =>
    before.some((other) => other.display === id && other.packages.some((name) => task.packages.includes(name)));
  const parent = was ? undefined : hidden.find((display) => display.justDriven && runsSameApp(display));
  return parent && { kind: 'escaped', display: parent.id, ours: true };
}
