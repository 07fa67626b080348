import { z } from 'zod';
import { hasCode, OffstageError } from '../../errors.ts';
import type { Daemon } from '../../phone/daemon.ts';
import { MAIN_DISPLAY_ID } from '../../phone/display.ts';
import type { InputOps, Task } from '../../phone/link/protocol.ts';
import type { Seat } from '../../phone/seat.ts';
import { packageOf } from '../../phone/task-watch.ts';
import { findApp, shortActivity } from '../apps.ts';
import { AppCrashed, crashSince, dismissCrash } from '../core/crash.ts';
import { defineInput } from '../core/observe.ts';
import { settle } from '../core/settle.ts';
import type { View } from '../core/view.ts';

/** A cold start of a large app on a slow phone. */
const LAUNCH_MS = 20_000;
const RECHECK_MS = 100;

type Intent = InputOps['launch']['args'];

const name = z.string().trim().max(500).optional();

export const launchInput = z
  .object({
    package: name.describe("A package name or an app's label. `package/activity` and a trailing `--user N` work too"),
    activity: name.describe('An exported activity, such as `.Settings`. By default, the launcher entry'),
    url: z.string().trim().max(8000).optional().describe('A deep link or web address to open'),
    user: z.int().min(0).max(21_473).optional().describe('The profile, as `apps` lists it'),
    take: z.boolean().default(false).describe('Take the app even if the owner or another agent is using it'),
  })
  .refine((given) => given.package || given.url, '`package` is required unless `url` is given');

export const launchOutput = z.object({
  component: z.string().describe('The activity in front afterwards'),
  display_id: z.int(),
});

export const launch = defineInput({
  name: 'launch',
  summary: 'Open an app, one of its activities or a deep link, and wait until it shows.',
  input: launchInput,
  output: launchOutput,
  creates: true,
  command: { args: [[], ['package'], ['package', 'activity']] },
  tool: {
    summary: 'Open an app (label or package) or a url on your hidden display. Start here.',
    fields: ['package', 'url'],
  },
  run: open,
});

/** `stop` ends the app first, once it is clear that this call may have it. */
export async function open(view: View, given: z.output<typeof launchInput>, stop?: (intent: Intent) => Promise<void>) {
  const { display } = view;
  const { tasks } = display.daemon;
  const intent = await intentOf(display.daemon, given);
  view.call.gateway.switches.requireApps([intent.package]);
  display.daemon.reins.requireNotTaken(({ packages }) => packages.includes(intent.package));
  await tasks.refresh();
  const isIts = (task: Task): boolean => task.user === intent.user && task.packages.includes(intent.package);
  const existing = tasks.all.filter(isIts);
  const holder = otherHolder(view, existing);
  if (!given.take) refuseToTake(view, existing, intent, holder);
  else if (existing.some(isWatched)) view.call.requireMain();
  const front = tasks.on(display.id)[0];
  const result = (task: Task, message: string) => ({ message, component: task.top, display_id: display.id });
  if (!stop && intent.entry && front?.visible && isIts(front))
    return result(front, `${intent.package} is already showing.`);

  await stop?.(intent);
  await dismissCrash(view, intent);
  const startedAt = performance.now();
  const known = new Set(tasks.all.map(({ id }) => id));
  const start = () =>
    tasks.moving(
      existing.map(({ id }) => id),
      async () => {
        await view.input('launch', intent);
        await tasks.refresh();
        // Android may leave a task that cannot be resized, or one on a ROM without the feature, where it was.
        const [landed] = tasks.all.filter((task) => isIts(task) && task.display === display.id);
        const stray = tasks.on(MAIN_DISPLAY_ID).find((task) => task.visible && task.movable && isIts(task));
        if (!landed && stray) {
          await tasks.move(stray.id, display.id, !known.has(stray.id));
          display.notify(`${stray.top} opened on the main screen, and was brought to the hidden display.`);
        }
      },
    );
  await (display.isMain ? start() : tasks.muted(intent.package, intent.user, start));
  holder?.notify(`${intent.package} was taken to the display "${view.seat.name}".`);
  const requireNoCrash = async (): Promise<void> => {
    const crash = await crashSince(view, { packages: [intent.package], user: intent.user }, startedAt);
    if (crash) throw new AppCrashed(crash);
  };
  const drawn = await awaitWindow(view).catch(async (error: unknown) => {
    if (hasCode(error, 'app_not_responding')) await requireNoCrash();
    throw error;
  });
  await tasks.refresh();
  // An app may hand over to another, as to a sign-in page, but the old front app is no sign of success.
  const shown = tasks.on(display.id).find((task) => task.visible);
  if (!shown || !(isIts(shown) || !known.has(shown.id))) {
    await requireNoCrash();
    throw new OffstageError(
      'launch_failed',
      `${intent.package} closed as it started.`,
      'Try once more. `logs` may say why.',
    );
  }
  if (!drawn) {
    await requireNoCrash();
    throw new OffstageError(
      'launch_slow',
      `${intent.package} started, but has shown nothing yet.`,
      'Wait, then read the screen.',
    );
  }
  const where = display.isMain ? 'the main screen' : 'the hidden display';
  const asked = intent.entry || intent.uri ? undefined : `${intent.package}/${shortActivity(intent)}`;
  const handedOver = asked ? shown.top !== asked : packageOf(shown) !== intent.package;
  return result(shown, `Launched ${intent.package} on ${where}.${handedOver ? ` In front is ${shown.top}.` : ''}`);
}

async function intentOf(daemon: Daemon, given: z.output<typeof launchInput>): Promise<Intent> {
  const [, named = '', userInName] = /^(.*?)(?:\s+--user[\s=]+(\d{1,5}))?$/s.exec(given.package ?? '') ?? [];
  const user = given.user ?? (userInName === undefined ? undefined : Number(userInName));
  const isLink = /^[a-z][\w+.-]*:\/\//i.test(named);
  const [, app = named, activityInName] = /^(\w+(?:\.\w+)+)\/([\w.$]+)$/.exec(named) ?? [];
  const uri = given.url || (isLink ? named : undefined);
  if (uri) return linkIntent(daemon, uri, app && !isLink ? await findApp(daemon, app, user) : { user });
  const activity = given.activity || activityInName;
  const entry = await findApp(daemon, app, user).catch(async (error: unknown) => {
    // A package with no launcher entry can still have an activity to start.
    if (!activity || !hasCode(error, 'unknown_app') || !/^[\w.]+$/.test(app)) throw error;
    return { package: app, activity, user: user ?? (await daemon.link.call('apps', { package: app })).currentUser };
  });
  const full = activity?.startsWith('.') ? entry.package + activity : activity;
  return { package: entry.package, activity: full ?? entry.activity, user: entry.user, entry: !activity };
}

/** The app is chosen here, so that the owner's limits are checked on the one that will really open. */
async function linkIntent(daemon: Daemon, uri: string, only: { package?: string; user?: number }): Promise<Intent> {
  const { user, handlers, preferred } = await daemon.link.call('resolve', {
    uri,
    package: only.package,
    user: only.user,
  });
  const packages = [...new Set(handlers.map((handler) => handler.package))];
  const chosen =
    handlers.find((handler) => handler.activity === preferred?.activity && handler.package === preferred.package) ??
    (packages.length === 1 ? handlers[0] : undefined);
  if (chosen) return { ...chosen, user, uri };
  if (packages.length === 0)
    throw new OffstageError('unknown_link', 'No app opens that link.', 'Check its scheme and host.');
  throw new OffstageError(
    'app_ambiguous',
    `Several apps open that link: ${packages.join(', ')}.`,
    'Name one with `package`.',
  );
}

const isWatched = (task: Task): boolean => task.display === MAIN_DISPLAY_ID && task.visible;

/** The other agent that has one of these tasks on its display. Those that HOME has put away are anybody's. */
function otherHolder({ seat }: View, tasks: Task[]): Seat | undefined {
  const displays = tasks.map((task) => task.display);
  return [...seat.phone.seats.values()].find((other) => other !== seat && displays.includes(other.hidden?.id ?? -1));
}

/** Android looks for an app's task on every display, and would pull it from under whoever has it. */
function refuseToTake({ display }: View, existing: Task[], intent: Intent, holder: Seat | undefined): void {
  const refuse = (where: string): never => {
    const hint = 'Wait, or launch with `take` to move it here.';
    throw new OffstageError('app_in_use', `${intent.package} is in use ${where}.`, hint);
  };
  if (holder) refuse(`on the display "${holder.name}"`);
  if (display.isMain) return;
  const { tasks, hidden } = display.daemon;
  if (existing.some(isWatched)) refuse('by the owner, on the main screen');
  const plays = tasks.playing.some(([name, user]) => name === intent.package && user === intent.user);
  if (plays && !existing.some((task) => hidden.has(task.display))) refuse('by the owner: it is playing sound');
}

/** False when the app has drawn nothing in time. */
async function awaitWindow(view: View): Promise<boolean> {
  const { display, guard } = view;
  const { stimulus } = display;
  if (!stimulus) return true;
  try {
    return (await settle(view, stimulus, { loadingMs: LAUNCH_MS })).state !== 'loading';
  } catch (error) {
    // A starting app can be too busy to answer, and a denied one that it covers keeps its window until it has drawn.
    if (hasCode(error, 'app_not_responding', 'app_denied') && performance.now() < stimulus.at + LAUNCH_MS) {
      await guard.apps();
      await view.waitForEvent(await display.call('wait', { millis: 0 }), RECHECK_MS);
      return awaitWindow(view);
    }
    if (!hasCode(error, 'automation_busy')) throw error;
    const { frames } = stimulus.pulse;
    return display.isMain || (await display.call('wait', { frames, millis: 8000 })).frames > frames;
  }
}
