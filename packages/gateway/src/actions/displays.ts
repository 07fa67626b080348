import { z } from 'zod';
import { badInput, OffstageError } from '../errors.ts';
import { MAIN_DISPLAY_ID } from '../phone/display.ts';
import { holdsSchema } from '../phone/holds.ts';
import { MAIN_SEAT, MODES, type Seat } from '../phone/seat.ts';
import { packageOf } from '../phone/task-watch.ts';
import type { Call } from './core/call.ts';
import { defineAction } from './core/define.ts';

const state = z.object({
  status: z.enum(['running', 'stopped']),
  display_id: z.int().describe('-1 when stopped'),
  pid: z.int().describe("The daemon's"),
  width: z.int(),
  height: z.int(),
  dpi: z.int(),
  mode: z.enum(MODES),
  target_display_id: z.int().describe('Where calls go: 0 in foreground mode, and -1 when idle'),
  display: z.string(),
  device: z.string(),
  sdk: z.int(),
  awake: z.boolean(),
  locked: z.boolean(),
  app: z.string().optional().describe('The package in front on the hidden display'),
  holds: holdsSchema.optional().describe('What a hidden display keeps to on this phone. Absent if Android refuses one'),
});

type State = z.infer<typeof state>;

export function targetDisplayId(seat: Seat): number {
  if (seat.usesMain) return MAIN_DISPLAY_ID;
  return seat.mode === 'background' ? (seat.hidden?.id ?? -1) : -1;
}

async function stateOf(seat: Seat): Promise<State> {
  const daemon = await seat.phone.daemon();
  const display = seat.name === MAIN_SEAT ? daemon.main : seat.hidden;
  const info = await (display ?? daemon.main).describe().catch((error: unknown) => {
    if (!display || display.isMain || seat.hidden === display) throw error;
  });
  // It was stopped while we asked.
  if (!info) return stateOf(seat);
  const { width, height, dpi, awake, locked } = info;
  const front = seat.hidden && daemon.tasks.on(seat.hidden.id)[0];
  return {
    status: display ? 'running' : 'stopped',
    display_id: display?.id ?? -1,
    pid: daemon.link.hello.pid,
    width,
    height,
    dpi,
    mode: seat.mode,
    target_display_id: targetDisplayId(seat),
    display: seat.name,
    device: seat.phone.serial,
    sdk: daemon.link.hello.sdk,
    awake,
    locked,
    app: front && packageOf(front),
    holds: seat.phone.holds,
  };
}

function print(state: State): string {
  const holds = Object.entries(state.holds ?? {}).map(
    ([name, held]) => `${name.replaceAll('_', ' ')}: ${held ? 'yes' : 'no'}`,
  );
  const running = [`Display ID: ${state.display_id}`, `Size: ${state.width} x ${state.height} (${state.dpi} DPI)`];
  return [
    `Status: ${state.status}${state.awake ? '' : ' (asleep)'}`,
    ...(state.status === 'running' ? running : []),
    `Mode: ${state.mode}`,
    `Phone: ${state.device} (API ${state.sdk}${state.locked ? ', locked' : ''})`,
    ...(state.app ? [`App: ${state.app}`] : []),
    ...(holds.length > 0 ? [`Holds: ${holds.join(', ')}`] : []),
  ].join('\n');
}

/** A seat that can have a hidden display. */
export async function hiddenSeat(call: Call, create: boolean): Promise<Seat> {
  if (call.seatName !== MAIN_SEAT) return call.seat(create);
  throw badInput('The main screen cannot be started, stopped or given a mode.', 'Name a hidden display, or none.');
}

const side = z.int().min(240).max(4096).optional();
const size = z.object({
  width: side.describe("By default, the main screen's"),
  height: side,
  dpi: z.int().min(72).max(960).optional(),
});

export const status = defineAction({
  name: 'status',
  summary: 'Say whether the hidden display runs, and what holds on this phone.',
  effect: 'manage',
  looks: true,
  input: z.object({}),
  output: state,
  command: { print },
  async run(call) {
    const seat = await call.peek();
    await seat.phone.probe();
    return stateOf(seat);
  },
});

export const start = defineAction({
  name: 'start',
  summary: 'Start a hidden display, unless it runs.',
  effect: 'manage',
  input: size,
  output: state,
  command: { args: [[], ['display']], print },
  async run(call, { width, height, dpi }) {
    const seat = await hiddenSeat(call, true);
    await seat.open(call.gateway.switches, { width, height, dpi });
    const now = await stateOf(seat);
    const fits = (w?: number, h?: number): boolean =>
      (w ?? now.width) === now.width && (h ?? now.height) === now.height;
    if ((fits(width, height) || fits(height, width)) && (dpi ?? now.dpi) === now.dpi) return now;
    const message = `The display "${seat.name}" already runs at ${now.width}x${now.height}, ${now.dpi} dpi.`;
    throw new OffstageError('display_exists', message, 'Use `restart` to change its size.');
  },
});

export const stop = defineAction({
  name: 'stop',
  summary: "Stop a hidden display. Apps that it started are closed, and the owner's go back to the main screen.",
  effect: 'manage',
  input: z.object({}),
  output: state,
  command: { args: [[], ['display']], print },
  async run(call) {
    const seat = await hiddenSeat(call, false);
    await seat.stop();
    return stateOf(seat);
  },
});

export const restart = defineAction({
  name: 'restart',
  summary: 'Stop a hidden display and start it again, empty.',
  effect: 'manage',
  input: size,
  output: state,
  command: { args: [[], ['display']], print },
  async run(call, { width, height, dpi }) {
    const seat = await hiddenSeat(call, true);
    const was = seat.size;
    await seat.stop();
    await seat.open(call.gateway.switches, {
      width: width ?? was.width,
      height: height ?? was.height,
      dpi: dpi ?? was.dpi,
    });
    return stateOf(seat);
  },
});

export const displays = defineAction({
  name: 'displays',
  summary: "List the phone's hidden displays.",
  effect: 'manage',
  looks: true,
  input: z.object({}),
  output: z.object({ displays: z.array(state) }),
  command: {},
  async run(call) {
    const seats = [...(await call.phone()).seats.values()].filter((seat) => seat.hidden || seat.mode === 'foreground');
    const displays = await Promise.all(seats.map(stateOf));
    const line = (each: State): string =>
      [each.display, `id ${each.display_id}`, `${each.width}x${each.height}`, each.mode, each.app ?? '(no app)'].join(
        '\t',
      );
    return { data: displays.map(line).join('\n') || 'No hidden display runs.', displays };
  },
});

export const devices = defineAction({
  name: 'devices',
  summary: 'List the phones. One that adb lists twice appears once.',
  effect: 'manage',
  looks: true,
  input: z.object({}),
  output: z.object({
    devices: z.array(
      z.object({
        serial: z.string(),
        state: z.string(),
        aliases: z.array(z.string()),
        model: z.string().optional(),
        sdk: z.int().optional(),
        release: z.string().optional().describe("Android's version"),
      }),
    ),
  }),
  command: {},
  async run({ gateway }) {
    const devices = (await gateway.phones.list()).map(({ serial, state, aliases, phone, identity }) => ({
      serial,
      state: phone && !identity ? 'unresponsive' : state,
      aliases,
      model: identity?.model,
      sdk: identity?.sdk,
      release: identity?.release,
    }));
    const lines = devices.map(({ serial, state, model, sdk, aliases }) =>
      [serial, state, model, sdk && `API ${sdk}`, aliases.length > 0 && `also ${aliases.join(', ')}`]
        .filter(Boolean)
        .join('\t'),
    );
    return { data: lines.join('\n') || 'No phone is connected.', devices };
  },
});
