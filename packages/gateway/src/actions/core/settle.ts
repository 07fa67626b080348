import { type Stimulus, windowsOf } from '../../phone/display.ts';
import { packageOf } from '../../phone/task-watch.ts';
import { isBusy, sameScreen } from '../../screen/diff.ts';
import type { Screen } from '../../screen/screen.ts';
import type { Reading, View } from './view.ts';

/** An app has this long to react at all. */
export const FIRST_CHANGE_MS = 400;
/** Three frames without a change. */
export const QUIET_MS = 50;
/** A screen that still moves after this is reported as it is. */
export const MOVING_MS = 1200;
/** A new activity, or a progress indicator, gets this long. */
const LOADING_MS = 5000;
/** Some toolkits change without an event, so a wait for one is never longer than this. */
const RECHECK_MS = 100;
/** Window animations are over by then. */
const TRANSITION_MS = 600;

/** A list's glow or stretch at its end lasts up to 800 ms after the list has stopped. */
const EDGE_EFFECT_MS = 1000;
/** A fling has reached the end by then. */
const FLING_MS = 3000;

export const SETTLE_STATES = ['settled', 'unchanged', 'moving', 'loading'] as const;

export interface Settled extends Reading {
  state: (typeof SETTLE_STATES)[number];
}

export interface SettleOptions {
  /** Wait out a progress indicator. A plain read does not, so that its Cancel button can be reached. */
  outwaitProgress?: boolean;
  loadingMs?: number;
}

/**
 * Waits for a display's reaction to an input. Only the tree counts, so a ripple, a cursor or a video holds nothing
 * up. Times run from the input, so a read that comes much later waits for nothing.
 */
export async function settle(view: View, stimulus: Stimulus, options: SettleOptions = {}): Promise<Settled> {
  const { outwaitProgress = false, loadingMs = LOADING_MS } = options;
  const { display } = view;
  let reading = await view.read();
  // Android holds events back for up to 100 ms, so only a longer silence vouches for the past.
  let stableSince = reading.at - Math.max(0, Math.min(reading.pulse.eventAge, reading.at - stimulus.at) - 150);
  let reacted = false;
  let movingSince = stimulus.at;
  for (;;) {
    const elapsed = reading.at - stimulus.at;
    reacted ||= hasReacted(view, stimulus, reading);
    let waitMs = reacted ? stableSince + QUIET_MS - reading.at : FIRST_CHANGE_MS - elapsed;
    let state: Settled['state'] = reacted ? 'settled' : 'unchanged';
    if (waitMs > 0 && reading.at - movingSince > MOVING_MS) [state, waitMs] = ['moving', 0];
    if (waitMs <= 0 && ((outwaitProgress && isBusy(reading.screen)) || (await awaitsWindow(view, stimulus, reading)))) {
      [state, waitMs] = ['loading', loadingMs - elapsed];
      movingSince = performance.now();
    }
    if (waitMs <= 0) {
      if (windowsOf(reading.screen.snapshot) !== stimulus.windows) await outwaitTransition(view, stimulus);
      if (display.stimulus === stimulus) display.stimulus = undefined;
      return { ...reading, state };
    }
    await view.waitForEvent(reading.pulse, Math.min(waitMs, RECHECK_MS) - (performance.now() - reading.at));
    const previous = reading;
    reading = await view.read();
    if (!sameScreen(previous.screen, reading.screen)) {
      stableSince = reading.at;
      if (!reacted) movingSince = reading.at;
      reacted = true;
    }
  }
}

/** The texts that the apps on these screens have flashed up since the input. */
export function toastsSince(view: View, at: number, screens: (Screen | undefined)[]): string[] {
  const apps = screens.flatMap((screen) => screen?.snapshot.windows.map(({ packageName }) => packageName) ?? []);
  const toasts = view.display.daemon.toasts.filter((toast) => toast.at >= at && apps.includes(toast.package));
  return [...new Set(toasts.map(({ text }) => text))];
}

function hasReacted(view: View, { before, pulse, sentAt, at, pressed }: Stimulus, reading: Reading): boolean {
  // A press sends an event of its own, well before a list acts on it, so an early event proves nothing.
  if (!before) return (!pressed || reading.at - at >= FIRST_CHANGE_MS) && reading.pulse.events > pulse.events;
  return !sameScreen(before, reading.screen) || toastsSince(view, sentAt, [before]).length > 0;
}

/** Android knows of a new activity at once, but its window can take seconds. */
async function awaitsWindow(view: View, stimulus: Stimulus, { screen }: Reading): Promise<boolean> {
  const { display } = view;
  await display.daemon.tasks.refresh();
  if (view.isEmpty) return screen.snapshot.windows.length > 0;
  if (!screen.snapshot.windows.some(({ nodes }) => nodes.length > 0)) return true;
  const [front] = display.daemon.tasks.on(display.id);
  if (display.isMain && front?.visible && showsOnlyOthers(screen, packageOf(front))) return true;
  const knowsTop = !display.isMain || stimulus.top !== undefined;
  return knowsTop && front?.top !== stimulus.top && windowsOf(screen.snapshot) === stimulus.windows;
}

/** The owner may have changed the main screen since we last looked, so its old windows are told by their app. */
function showsOnlyOthers({ snapshot }: Screen, app: string): boolean {
  const windows = snapshot.windows.filter(({ type }) => type === 'application');
  // A window with no tree does not say whose it is.
  return windows.length > 0 && windows.every(({ packageName }) => packageName !== '' && packageName !== app);
}

/** A window's tree is final while it still slides in, but a touch then would miss. */
async function outwaitTransition({ display, call }: View, stimulus: Stimulus): Promise<void> {
  const end = Math.min(performance.now() + TRANSITION_MS, stimulus.at + MOVING_MS);
  let pulse = await display.call('wait', { millis: 0 });
  while (pulse.frameAge < QUIET_MS && performance.now() < end) {
    pulse = await display.call('wait', { millis: QUIET_MS - pulse.frameAge }, { signal: call.signal });
  }
}

/**
 * While a list springs back from its end, Android takes a tap as a catch and clicks nothing. The tree does not show
 * that, so the first tap after a swipe waits for the frames to stop. The main screen's are not followed.
 */
export async function outwaitEdgeEffect({ display, call }: View): Promise<void> {
  const { swipedAt } = display;
  const start = performance.now();
  if (start - swipedAt > FLING_MS) return;
  for (let millis = 0; ; millis = QUIET_MS) {
    const { frameAge, eventAge } = await display.call('wait', { millis }, { signal: call.signal });
    const now = performance.now();
    const drawing = display.isMain || frameAge < QUIET_MS;
    if (!drawing || Math.min(now - swipedAt, eventAge) > EDGE_EFFECT_MS || now - start > MOVING_MS) return;
  }
}
