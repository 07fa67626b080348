import { expect } from 'vitest';
import { APPS, type Gateway, type Json, startGateway } from './gateway.ts';
import { type Phone, type PhoneOptions, startPhone, until } from './phone.ts';

export type Owner = ReturnType<typeof ownerOf>;
export type Desk = Awaited<ReturnType<typeof startDesk>>;

export const LAUNCHER = 'launcher';

/** A task's package, or LAUNCHER. */
const appOf = (task: Json): string => (/launcher/i.test(task.package) ? LAUNCHER : task.package);

/** The shell command that does what a tap on a sample app's icon does. */
export function tapOnIcon(app: string): string {
  const activity = app.replace(/.*\.(.)(.*)/, (_, first, rest) => `.${first.toUpperCase()}${rest}Activity`);
  return `am start --display 0 ${app}/${activity}`;
}

/** What the phone's owner does with their hands, and what they would notice. None of it goes through Offstage. */
export function ownerOf(phone: Phone) {
  const display = async (id: number): Promise<Json> => (await phone.record()).displays.find((d: Json) => d.id === id);
  /** Top first. */
  const appsOn = async (id: number): Promise<string[]> => (await display(id)).tasks.map(appOf);

  return {
    display,
    appsOn,
    front: async () => (await appsOn(0))[0],
    hiddenDisplays: async (): Promise<Json[]> =>
      (await phone.record()).displays.filter((each: Json) => each.id !== 0 && each.name !== 'offstage-mirror'),
    /** Taps the app's icon. */
    async opens(app: string) {
      await phone.shell(tapOnIcon(app));
      await until(`${app} has the main screen's focus`, async () => (await display(0)).focusedApp === app);
    },
    /** A simulator's first app loads half of Android, which on a busy computer takes longer than a launch may. */
    async warmUp() {
      await this.opens(APPS.form);
      await phone.shell(`am force-stop ${APPS.form}`);
      await until('the launcher is back', async () => /launcher/i.test((await display(0)).focusedApp));
      await phone.sim('forget');
    },
    /** The apps that may not play sound. */
    muted: async (): Promise<string[]> =>
      (await phone.record()).appOps
        .filter(({ op, mode }: Json) => op === 'PLAY_AUDIO' && mode === 'ignore')
        .map((each: Json) => each.package)
        .sort(),
    daemons: async (): Promise<number[]> =>
      (await phone.record()).processes.live
        .filter(({ argv }: Json) => argv.includes('dev.offstage.daemon.Main'))
        .map(({ pid }: Json) => pid),
    /** Since `sim forget`: no input, task, keyboard, focus change, system key or sound reached the owner. */
    async noticedNothing() {
      const { displays, topFocusChanges, keyboardShows, systemKeys, audio } = await phone.record();
      const { input, taskHistory } = displays[0];
      const heard = audio.filter(({ allowed }: Json) => allowed);
      const signs = { input, taskHistory, topFocusChanges, keyboardShows, systemKeys, heard };
      expect(signs).toEqual(Object.fromEntries(Object.keys(signs).map((name) => [name, []])));
    },
  };
}

/** A phone, its owner and a gateway. */
export async function startDesk(options: PhoneOptions = {}) {
  const phone = await startPhone(options);
  const gateway = await startGateway(phone.adb);
  const owner = ownerOf(phone);
  await owner.warmUp();
  return {
    phone,
    gateway,
    owner,
    /** Back to an unlocked launcher with no app, no display, no notice and no history. */
    async reset() {
      await stopDisplays(gateway);
      const closeApps = Object.values(APPS).map((app) => `am force-stop ${app}`);
      await phone.shell(['sim unlock', ...closeApps, 'input keyevent 3', 'sim forget'].join('; '));
    },
    /** Runs the work with a second gateway, which has other settings. */
    async withGateway(env: Record<string, string>, work: (other: Gateway) => Promise<void>) {
      // The end of its last display makes the first gateway give UiAutomation back.
      await gateway.ok('start');
      await gateway.ok('stop');
      const other = await startGateway(phone.adb, env);
      try {
        await work(other);
      } finally {
        await other.stop();
      }
    },
    async stop() {
      await gateway.stop();
      await phone.stop();
    },
  };
}

export async function stopDisplays(gateway: Gateway, device?: string) {
  const running = (await gateway.ok('displays', { device })).displays.map(({ display }: Json) => display);
  for (const display of new Set<string>(['default', ...running])) {
    await gateway.ok('mode', { device, display, mode: 'idle' });
    await gateway.ok('stop', { device, display });
  }
}

/** The error code of a call that must fail. */
export async function refusal(gateway: Gateway, route: string, body?: unknown): Promise<string> {
  const reply = await (await gateway.post(route, body, { headers: { accept: 'application/json' } })).json();
  expect(reply, route).toMatchObject({ success: false });
  return (reply as Json).error.code;
}

export const byId = (resource_id: string) => ({ resource_id });

/** An `expect` whose deadline only ends a hang. */
export const shows = (appears: string) => ({ appears, timeout_ms: 60_000 });
