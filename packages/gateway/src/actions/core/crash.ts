import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import { type Display, windowsOf } from '../../phone/display.ts';
import type { Task } from '../../phone/link/protocol.ts';
import { exceptionOf, readCrashes } from '../../phone/logs/traces.ts';
import { Shell } from '../../phone/shell-line.ts';
import type { Screen } from '../../screen/screen.ts';
import { quote, shorten } from '../../screen/text.ts';
import type { View } from './view.ts';

const EXCEPTION_LINES = 60;
/** A window outlasts its app's crash, and the question takes time to reach the phone. */
const SLACK_MS = 500;

export const crash = z.object({ package: z.string(), exception: z.string().describe('With its stack trace') });
export type Crash = z.infer<typeof crash>;

/** What was in front on each display when it was last read. */
const fronts = new WeakMap<Display, { at: number; windows: string; task?: Task }>();
/** The process whose crash was last reported, or dismissed. */
const reported = new WeakMap<Display, number>();

/** The crash that explains why the screen has other windows than at its last read. Times are `performance.now()`'s. */
export async function crashBehind(view: View, { snapshot }: Screen, since = 0): Promise<Crash | undefined> {
  const { display } = view;
  const { tasks } = display.daemon;
  const [before, at, windows] = [fronts.get(display), performance.now(), windowsOf(snapshot)];
  if (before?.windows === windows) {
    before.at = at;
    return undefined;
  }
  await tasks.refresh().catch(passOver);
  const task = tasks.on(display.id).find(({ visible }) => visible);
  fronts.set(display, { at, windows, task });
  const from = Math.max(before?.at ?? 0, since) || at;
  // After a launch the app that crashed may be the new one, with an older activity showing.
  for (const suspect of [before?.task, task?.id === before?.task?.id ? undefined : task]) {
    const found = suspect && (await crashSince(view, suspect, from));
    if (found) return found;
  }
  return undefined;
}

/** A read that meets a dying app gets no answer, so there is no screen to go by. */
export async function crashOfFront(view: View, since = 0): Promise<Crash | undefined> {
  const front = fronts.get(view.display);
  return front?.task && crashSince(view, front.task, Math.max(front.at, since));
}

/** Android says whether there was one. Only then is the log read, which takes a process on the phone. */
export async function crashSince(
  { display, seat, call }: View,
  { packages, user }: Pick<Task, 'packages' | 'user'>,
  since: number,
): Promise<Crash | undefined> {
  for (const name of new Set(packages)) {
    if (call.gateway.switches.deniedApps.includes(name)) continue;
    const within = Math.ceil(performance.now() - since) + SLACK_MS;
    const { pid } = (await display.daemon.link.call('crash', { package: name, user, within }).catch(passOver)) ?? {};
    if (!pid || pid === reported.get(display)) continue;
    reported.set(display, pid);
    const logged = await readCrashes(new Shell(seat.phone.transport, call.signal)).catch(passOver);
    const trace = logged?.findLast((each) => each.pid === pid);
    const lines = trace ? exceptionOf(trace) : ["The phone's log does not have the exception"];
    return { package: name, exception: lines.slice(0, EXCEPTION_LINES).join('\n') };
  }
  return undefined;
}

/** Call before a launch, so that a crash from a moment ago is not blamed on it. */
export async function dismissCrash({ display }: View, app: { package: string; user: number }): Promise<void> {
  const asked = { package: app.package, user: app.user, within: 2 * SLACK_MS };
  const { pid } = (await display.daemon.link.call('crash', asked).catch(passOver)) ?? {};
  if (pid) reported.set(display, pid);
}

/** The action has happened, whatever has become of the phone since. */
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
