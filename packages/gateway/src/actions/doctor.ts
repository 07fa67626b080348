import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { OffstageError } from '../errors.ts';
import { logFailure } from '../log.ts';
import { type Holds, holdsSchema } from '../phone/holds.ts';
import { daemonFailure } from '../phone/link/hints.ts';
import type { Link } from '../phone/link/link.ts';
import { MAIN_SEAT } from '../phone/seat.ts';
import { companionFindings } from './companion/findings.ts';
import { Call } from './core/call.ts';
import { type Action, defineAction, failure } from './core/define.ts';
import { type Finding, finding, lineOf } from './core/finding.ts';
import { attempt, parseInput } from './core/run.ts';
import { start } from './displays.ts';
import { key } from './input/key.ts';
import { launch } from './input/launch.ts';
import { click } from './input/tap.ts';
import { dumpUi } from './read.ts';
import { screenshot } from './screenshot.ts';

/** Every phone has it, and opening it changes nothing. */
export const PROBE_APP = 'com.android.settings';

/** Room for several checks to time out, each by itself. */
const CHECKS_MS = 180_000;

/** These say what the owner wants, not what the phone can do. */
const OWNERS_CHOICE = /_denied$|^owner_|^taken_over$/;

const LIMITS_OF_PHONE: Record<keyof Holds, string> = {
  silent: 'Needs Android 14 or later with a trusted display. `vd allow disturb` accepts the disturbance.',
  keeps_activities: 'Needs Android 13 or later on a ROM that lets the shell make trusted displays, or root.',
  keyboard_hidden: 'Needs a trusted display. Until then, `type` without tapping the field first.',
  works_locked: 'Needs Android 13 or later with a trusted display. Keep the phone unlocked while an agent works.',
  works_screen_off: 'Keep the screen on while an agent works, as with "Stay awake" in the developer options.',
};

/** In place of hints that name the owner's apps or phones, or that fit an agent's call and not this one. */
const OWN_FIXES: Record<string, string> = {
  unknown_device: '`vd devices` lists the phones.',
  app_denied: 'The owner has denied the app that is showing. `vd allow` lists the limits.',
  app_in_use: 'The check opens Settings, which is in use. Leave it on the phone, and run `vd doctor` again.',
};

/** Tries things, and keeps only codes and fixes: messages can name the owner's apps and phones. */
class Examination {
  readonly findings: Finding[] = [];

  /** Returns whether it works. It is skipped unless `possible`. */
  async check(name: string, possible: boolean, probe: () => Promise<unknown>): Promise<boolean> {
    try {
      if (possible) await probe();
      this.findings.push({ name, result: possible ? 'works' : 'skipped' });
      return possible;
    } catch (error) {
      if (!(error instanceof OffstageError)) throw error;
      const { code, hint } = error;
      const result = code === 'app_in_use' ? 'skipped' : OWNERS_CHOICE.test(code) ? 'limited' : 'fails';
      this.findings.push({ name, result, code, fix: OWN_FIXES[code] ?? hint });
      return false;
    }
  }
}

export async function perform(
  call: Call,
  action: Action,
  fields: Record<string, unknown> = {},
): Promise<Record<string, unknown>> {
  const reply = await attempt(call, action, parseInput(action, fields));
  if (reply.error) throw new OffstageError(reply.error.code, reply.message ?? '', reply.error.hint);
  return reply;
}

async function examineHidden(exam: Examination, call: Call, connected: boolean): Promise<void> {
  const opened = await exam.check('hidden display', connected, () => perform(call, start));
  const holds = connected ? (await call.phone()).holds : undefined;
  for (const name of holds ? holdsSchema.keyof().options : []) {
    const limit = { result: 'limited', fix: LIMITS_OF_PHONE[name] } as const;
    exam.findings.push({ name: name.replaceAll('_', ' '), ...(holds?.[name] ? { result: 'works' } : limit) });
  }
  const launched = await exam.check('launch', opened, () => perform(call, launch, { package: PROBE_APP }));
  await exam.check('screenshot', launched, async () => {
    if ((await perform(call, screenshot, { scale: 0.25 })).black)
      throw new OffstageError('black_frame', '', 'Please report this.');
  });
  await exam.check('screen text', launched, async () => {
    const { data } = await perform(call, dumpUi, { format: 'json' });
    if (JSON.parse(data as string).elements.length === 0)
      throw new OffstageError('empty_tree', '', 'Please report this.');
  });
  // The very corner, and a key that types nothing.
  await exam.check('touch', launched, () => perform(call, click, { x: 0, y: 0 }));
  await exam.check('keys', launched, () => perform(call, key, { key: 'SHIFT_LEFT' }));
  // To the shelf and back: what a hand-off does, with nothing on the main screen.
  await exam.check('moving apps', launched, async () => {
    await perform(call, key, { key: 'HOME' });
    await perform(call, key, { key: 'RECENTS' });
  });
}

async function examineMain(exam: Examination, call: Call, connected: boolean): Promise<void> {
  const link = async (): Promise<Link> => (await (await call.phone()).daemon()).link;
  await exam.check('mute', connected, async () => {
    if (!(await (await link()).call('tryMuting', {})).works) throw daemonFailure('android_refused', '');
  });
  await exam.check('app list', connected, async () => (await link()).call('apps', {}));
  await exam.check('clipboard', connected, async () => (await link()).call('clipboard', {}));
  await exam.check('main screen', connected, () => perform(call, screenshot, { scale: 0.05 }));
}

export const doctor = defineAction({
  name: 'doctor',
  summary: 'Try each capability on the phone, and say what fixes those that fail. The report has no personal data.',
  effect: 'manage',
  input: z.object({}),
  output: z.object({
    version: z.string(),
    platform: z.string(),
    model: z.string().optional(),
    sdk: z.int().optional(),
    checks: z.array(finding),
  }),
  takes: () => CHECKS_MS,
  command: {},
  async run({ gateway, caller, address, signal }) {
    const on = (display: string): Call =>
      new Call(gateway, { ...caller, scale: undefined }, { ...address, display }, signal);
    const [hidden, main] = [on(`doctor-${randomBytes(3).toString('hex')}`), on(MAIN_SEAT)];
    const exam = new Examination();
    let identity: { model?: string; sdk?: number } = {};
    const found = await exam.check('phone', true, async () => {
      const { model, sdk } = await (await main.phone()).identity();
      identity = { model, sdk };
    });
    const connected = await exam.check('daemon', found, async () => (await main.phone()).daemon());
    try {
      await examineHidden(exam, hidden, connected);
      await examineMain(exam, main, connected);
      if (connected) exam.findings.push(...(await companionFindings(main)));
    } finally {
      // A phone that went away during the checks has no display left to stop.
      if (connected)
        await hidden
          .seat(true)
          .then((seat) => seat.stop())
          .catch(logFailure("Stopping the doctor's display"));
      hidden.end();
      main.end();
    }
    // Checks that were broken off say nothing about the phone.
    signal?.throwIfAborted();
    const checks = exam.findings;
    const failing = checks.filter(({ result }) => result === 'fails').map(({ name }) => name);
    const lines = checks.map(lineOf);
    const report = {
      version: OFFSTAGE_VERSION,
      platform: `${process.platform} ${process.arch}, Node ${process.versions.node}`,
      ...identity,
    };
    const head = `Offstage ${report.version} on ${report.platform}${report.sdk ? `; ${report.model}, API ${report.sdk}` : ''}`;
    const verdict = new OffstageError(
      'doctor_failed',
      `Not working: ${failing.join(', ')}.`,
      'The report says what to do.',
    );
    return { ...(failing.length > 0 ? failure(verdict) : {}), ...report, checks, data: [head, ...lines].join('\n') };
  },
});
