import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import { packageOfProcess } from '../../phone/apps/processes.ts';
import { type Display, windowsOf } from '../../phone/display.ts';
import { exceptionOf, readCrashes } from '../../phone/logs/traces.ts';
import { Shell } from '../../phone/shell-line.ts';
import type { Screen } from '../../screen/screen.ts';
import type { UiWindow } from '../../screen/snapshot.ts';
import { quote, shorten } from '../../screen/text.ts';
import type { View } from './view.ts';

const EXCEPTION_LINES = 60;
const TRAIL_LENGTH = 32;

export const crash = z.object({ package: z.string(), exception: z.string().describe('With its stack trace') });
export type Crash = z.infer<typeof crash>;

/** What was in front on a display when it was last read. */
interface Front {
  at: number;
  windows: string;
  task?: number;
  packages: string[];
  /** The task's activities as we saw them open, with the window of each. */
  trail: { activity: string; window?: UiWindow }[];
}

const fronts = new WeakMap<Display, Front>();
/** The process whose crash was last reported. */
const reported = new WeakMap<Display, number>();

/**
 * The crash that explains how the screen has changed since it was last read. Reading the log takes a process on the
 * phone, so it is done only when the change is one that a crash makes.
 */
export async function crashBehind(view: View, { snapshot }: Screen, since = 0): Promise<Crash | undefined> {
  const { display } = view;
  const [before, at, windows] = [fronts.get(display), performance.now(), windowsOf(snapshot)];
  const { tasks } = display.daemon;
  const hasEnded = (id?: number): boolean => id !== undefined && !tasks.all.some((task) => task.id === id);
  if (before?.windows === windows && !hasEnded(before.task)) {
    before.at = at;
    return undefined;
  }
  // The action has happened, whatever has become of the phone since.
  await tasks.refresh().catch(passOver);
  const task = tasks.on(display.id).find(({ visible }) => visible);
  const window = snapshot.windows.find(({ type }) => type === 'application');
  const trail = before?.task === task?.id ? (before?.trail ?? []) : [];
  const known = trail.findIndex(({ activity }) => activity === task?.top);
  const old = trail[known]?.window;
  // Going back shows the old window, and a dialog has other bounds. After a crash the activity is started anew.
  const restarted = old && window && old.id !== window.id && `${old.bounds}` === `${window.bounds}`;
  const own = old && !restarted ? old : window && { ...window, nodes: [] };
  const kept = [...(known < 0 ? trail : trail.slice(0, known)), { activity: task?.top ?? '', window: own }];
  fronts.set(display, {
    at,
    windows,
    task: task?.id,
    packages: task?.packages ?? [],
    trail: kept.slice(-TRAIL_LENGTH),
  });
  if (before?.task === undefined) return undefined;
  const systemDialog = snapshot.windows.some(({ packageName }) => packageName === 'android');
  return hasEnded(before.task) || restarted || systemDialog
    ? crashSince(view, before.packages, Math.max(before.at, since))
    : undefined;
}

/** A read that meets a dying app gets no answer, so there is no screen to go by. */
export async function crashOfFront(view: View, since = 0): Promise<Crash | undefined> {
  const front = fronts.get(view.display);
  return front && crashSince(view, front.packages, Math.max(front.at, since));
}

export const forgetFront = ({ display }: View): boolean => fronts.delete(display);

/** The newest crash of one of these apps since `at`, a time of `performance.now()`. */
export async function crashSince(
  { display, seat, call }: View,
  apps: string[],
  at: number,
): Promise<Crash | undefined> {
  const shell = new Shell(seat.phone.transport, call.signal);
  try {
    const crashes = await readCrashes(shell, (await shell.now()) - (performance.now() - at));
    const allowed = apps.filter((name) => !call.gateway.switches.deniedApps.includes(name));
    const found = crashes.findLast(({ process }) => allowed.includes(packageOfProcess(process)));
    if (!found || found.pid === reported.get(display)) return undefined;
    reported.set(display, found.pid);
    const exception = exceptionOf(found).slice(0, EXCEPTION_LINES).join('\n');
    return { package: packageOfProcess(found.process), exception };
  } catch (error) {
    return passOver(error);
  }
}

function passOver(error: unknown): undefined {
  if (!(error instanceof OffstageError)) throw error;
}

/** The exception with its root cause, which is the one that says what went wrong. */
export function crashSentence({ package: name, exception }: Crash): string {
  const [first = '', ...rest] = exception.split('\n');
  const cause = rest.findLast((line) => line.startsWith('Caused by: '));
  return `${name} crashed: ${[first, ...(cause ? [cause] : [])].map((line) => quote(shorten(line, 500))).join(' ')}.`;
}

/** A failure that carries the crash to the reply. */
export class AppCrashed extends OffstageError {
  readonly crash: Crash;

  constructor(crash: Crash) {
    super('app_crashed', crashSentence(crash), 'Launch it again. `backtrace` has the whole trace.');
    this.crash = crash;
  }
}
