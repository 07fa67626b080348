import { z } from 'zod';
import { OffstageError } from '../errors.ts';
import type { Display } from '../phone/display.ts';
import type { Task } from '../phone/link/protocol.ts';
import { COMPANION_PACKAGE } from '../phone/reins.ts';
import { MODES, type Mode, type Seat } from '../phone/seat.ts';
import type { Call } from './core/call.ts';
import { defineAction } from './core/define.ts';
import { Guard } from './core/guard.ts';
import { hiddenSeat, targetDisplayId } from './displays.ts';

const switched = z.object({
  mode: z.enum(MODES),
  target_display_id: z.int(),
  migrated_component: z.string().describe('The app that moved with the switch, or ""'),
  migrated_task_id: z.int(),
});

const WHERE: Record<Mode, string> = {
  idle: 'Idle: the next call starts on the hidden display.',
  foreground: 'Foreground: calls go to the main screen.',
  background: 'Background: calls go to the hidden display.',
};

function parseMode(text: string): Mode {
  if (['foreground', 'fg', '0'].includes(text)) return 'foreground';
  return ['idle', 'standby', 'none', '-1'].includes(text) ? 'idle' : 'background';
}

function report(seat: Seat, moved?: Task): z.infer<typeof switched> & { message: string } {
  return {
    message: moved ? `${WHERE[seat.mode]} ${moved.top} moved there.` : WHERE[seat.mode],
    mode: seat.mode,
    target_display_id: targetDisplayId(seat),
    migrated_component: moved?.top ?? '',
    migrated_task_id: moved?.id ?? 0,
  };
}

/** Moves the app in front on one display to the other, with its state. The launcher stays. */
async function carry({ gateway: { switches } }: Call, from: Display, to: Display): Promise<Task | undefined> {
  await new Guard(switches, from).unlocked();
  await from.daemon.tasks.refresh();
  const tasks = from.daemon.tasks.on(from.id).filter(({ packages }) => !packages.includes(COMPANION_PACKAGE));
  // A floating video lies above the app in front.
  const front = tasks.find((task) => task.visible && task.movable) ?? tasks[0];
  if (!front?.movable) return undefined;
  switches.requireApps(front.packages);
  await to.receive(front.id);
  return front;
}

/** The mode changes before the app moves, so that no input reaches what it uncovers, and two agents cannot both win. */
async function enter(seat: Seat, mode: Mode, move: () => Promise<Task | undefined>): Promise<Task | undefined> {
  const was = seat.mode;
  seat.mode = mode;
  try {
    return await move();
  } catch (error) {
    if (seat.mode === mode) seat.mode = was;
    throw error;
  }
}

async function toForeground(call: Call, seat: Seat, withApp: boolean): Promise<Task | undefined> {
  call.requireMain();
  const { main } = await seat.phone.daemon();
  const holder = [...seat.phone.seats.values()].find((other) => other !== seat && other.mode === 'foreground');
  if (holder) {
    throw new OffstageError(
      'main_in_use',
      `The display "${holder.name}" has the main screen.`,
      'Wait until its mode changes.',
    );
  }
  return enter(seat, 'foreground', async () => (withApp && seat.hidden ? carry(call, seat.hidden, main) : undefined));
}

async function toBackground(call: Call, seat: Seat, withApp: boolean): Promise<Task | undefined> {
  if (withApp) call.requireMain();
  const hidden = await seat.open(call.gateway.switches);
  return enter(seat, 'background', async () => (withApp ? carry(call, hidden.daemon.main, hidden) : undefined));
}

export const mode = defineAction({
  name: 'mode',
  summary: 'Get or set where calls go. Between foreground and background, the app in front moves along.',
  effect: 'manage',
  looks: ({ mode }) => !mode?.trim(),
  input: z.object({
    mode: z.string().max(100).optional().describe('`foreground` (fg, 0), `idle` (standby, none, -1) or `background`'),
  }),
  output: switched,
  command: { args: [[], ['mode']] },
  async run(call, input) {
    const text = input.mode?.trim().toLowerCase();
    if (!text) return report(await call.peek());
    const wanted = parseMode(text);
    const seat = await hiddenSeat(call, true);
    if (wanted === 'foreground') return report(seat, await toForeground(call, seat, seat.mode === 'background'));
    if (wanted === 'background') {
      const withApp = seat.mode === 'foreground' && call.gateway.switches.allows('main');
      return report(seat, await toBackground(call, seat, withApp));
    }
    seat.mode = wanted;
    return report(seat);
  },
});

export const handoff = defineAction({
  name: 'handoff',
  summary: 'Move the app in front from the main screen to the hidden display, or back, with its state.',
  effect: 'manage',
  input: z.object({ to: z.enum(['hidden', 'main']).default('hidden') }),
  output: switched,
  command: { args: [[], ['to']] },
  async run(call, { to }) {
    const seat = await hiddenSeat(call, true);
    const result = report(seat, await (to === 'main' ? toForeground : toBackground)(call, seat, true));
    // The agent is often not who asked: the owner sends its work away with a tap.
    seat.notify(`The work was handed off. ${result.message} Read the screen before you go on.`);
    return result;
  },
});

const session = { session_id: z.string().max(200).default(''), session_title: z.string().max(2000).default('') };
const acknowledged = z.object({ ok: z.literal(true) });
const ENDED = ['idle', 'ready', 'stopped', 'error', 'disposed'];

export const watchInput = z.object({ ...session, session_id: z.string().min(1).max(200) });

export const taskEvent = defineAction({
  name: 'task_event',
  summary: "Report an agent's status. When its last work ends, the mode goes back to idle.",
  effect: 'manage',
  input: z.object({ type: z.string().default(''), status: z.string().default(''), ...session }),
  output: acknowledged,
  async run({ gateway: { work }, address: { display } }, { type, status, session_id, session_title }) {
    if (type === 'agent_status' && status === 'running') work.begin(session_id, session_title, display);
    if (type === 'agent_status' && ENDED.includes(status)) work.end(session_id, display);
    return { ok: true as const };
  },
});

export const viewState = defineAction({
  name: 'view_state',
  summary: 'Report which conversation the owner is looking at.',
  effect: 'manage',
  input: z.object({ foreground: z.boolean().default(false), session_id: session.session_id }),
  output: acknowledged,
  async run({ gateway: { work } }, { foreground, session_id }) {
    work.viewed = foreground ? session_id : undefined;
    return { ok: true as const };
  },
});
