import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { killEmulator, listAvds, startEmulator } from '../../computer/emulator.ts';
import { requireComputer } from '../../computer/require.ts';
import { hasCode, OffstageError } from '../../errors.ts';
import { Meter } from '../../meter.ts';
import { Shell } from '../../phone/shell-line.ts';
import type { Call } from '../core/call.ts';
import { defineAction } from '../core/define.ts';

/** Each look at a booting emulator runs a command on it. The list of phones costs nothing. */
const BOOT_POLL_MS = 500;
const LIST_POLL_MS = 50;
const SHUTDOWN_MS = 60_000;

const pause = ({ signal }: Call, ms: number): Promise<void> => Meter.charging(sleep(ms, undefined, { signal }));

interface Emulator {
  avd: string;
  serial: string;
  ready: boolean;
}

async function runningEmulators({ gateway, signal }: Call): Promise<Emulator[]> {
  const found = (await gateway.phones.list()).map(async ({ serial, phone }) => {
    const reading = phone && new Shell(phone.transport, signal).attempt(['getprop'], { timeoutMs: 5000 });
    // One that is starting or ending may not answer.
    const { output = '' } = (await reading?.catch(() => undefined)) ?? {};
    // Android 12 renamed the property.
    const avd = /^\[ro\.(?:boot|kernel)\.qemu\.avd_name\]: \[(.+)\]/m.exec(output)?.[1];
    return avd ? [{ avd, serial, ready: output.includes('[sys.boot_completed]: [1]') }] : [];
  });
  return (await Promise.all(found)).flat();
}

export const avds = defineAction({
  name: 'avds',
  summary: "List this computer's Android virtual devices.",
  effect: 'read',
  input: z.object({}),
  output: z.object({
    avds: z.array(z.object({ name: z.string(), serial: z.string().optional().describe('While it runs') })),
    note: z.string().optional().describe('Why there can be none'),
  }),
  command: {},
  async run(call) {
    try {
      const names = await listAvds(call.signal);
      const running = await runningEmulators(call);
      const found = names.map((name) => ({ name, serial: running.find(({ avd }) => avd === name)?.serial }));
      const rows = found.map(({ name, serial = 'off' }) => `${name}\t${serial}`);
      return { data: rows.join('\n') || 'There is no virtual device.', avds: found };
    } catch (error) {
      if (!hasCode(error, 'no_emulator', 'needs_computer')) throw error;
      const note = `${error.message} ${error.hint}`;
      return { data: note, avds: [], note };
    }
  },
});

/** The emulators that we started and that have not ended. adb lists one only after some seconds. */
const started = new Map<string, { failure?: OffstageError }>();

function start({ gateway }: Call, avd: string, headless: boolean): { failure?: OffstageError } {
  const logFile = join(gateway.settings.home, `emulator-${avd}.log`);
  const launch: { failure?: OffstageError } = {};
  const ended = (cause: string): void => {
    started.delete(avd);
    launch.failure ??= new OffstageError('boot_failed', `The emulator ended: ${cause}`, `Its output is in ${logFile}.`);
  };
  startEmulator(avd, headless, logFile)
    .on('error', (error) => ended(error.message))
    .on('exit', async (code) => {
      // A launcher may hand over to another process and end well.
      if (code === 0) started.delete(avd);
      else ended((await readFile(logFile, 'utf8').catch(() => '')).trim().split('\n').slice(-5).join('\n'));
    });
  started.set(avd, launch);
  return launch;
}

export const boot = defineAction({
  name: 'boot',
  summary: 'Start an Android virtual device, and wait until Android has booted.',
  effect: 'privileged',
  input: z.object({
    avd: z.string().min(1).max(200).describe('A name from `avds`'),
    headless: z.boolean().default(false).describe('With no window'),
    timeout_ms: z.int().min(1).max(900_000).default(180_000),
  }),
  output: z.object({ avd: z.string(), serial: z.string(), booted: z.boolean().describe('False if it ran already') }),
  command: { args: [['avd']] },
  async run(call, { avd, headless, timeout_ms }) {
    const end = performance.now() + timeout_ms;
    const names = await listAvds(call.signal);
    if (!names.includes(avd)) {
      const hint =
        names.length > 0 ? `There are: ${names.join(', ')}.` : "Create one in Android Studio's Device Manager.";
      throw new OffstageError('unknown_avd', `No virtual device is called ${JSON.stringify(avd)}.`, hint);
    }
    const find = async () => (await runningEmulators(call)).find((each) => each.avd === avd);
    let emulator = await find();
    const launch = emulator ? undefined : (started.get(avd) ?? start(call, avd, headless));
    for (; !emulator?.ready; emulator = await find()) {
      if (launch?.failure) throw launch.failure;
      if (performance.now() > end) {
        throw new OffstageError(
          'timeout',
          `${avd} has not booted after ${timeout_ms} ms.`,
          'Call `boot` again to go on waiting.',
        );
      }
      await pause(call, BOOT_POLL_MS);
    }
    return { message: `${avd} runs as ${emulator.serial}.`, avd, serial: emulator.serial, booted: Boolean(launch) };
  },
});

export const shutdown = defineAction({
  name: 'shutdown',
  summary: 'Shut an emulator down. It refuses a real phone.',
  effect: 'privileged',
  input: z.object({}),
  output: z.object({ serial: z.string() }),
  takes: () => SHUTDOWN_MS,
  command: { args: [[], ['device']] },
  async run(call) {
    requireComputer('An emulator');
    const { serial } = await call.phone();
    if (!/^emulator-\d+$/.test(serial)) {
      throw new OffstageError('not_emulator', `${serial} is not an emulator of this computer.`, 'Turn it off by hand.');
    }
    await killEmulator(serial, call.signal);
    const end = performance.now() + SHUTDOWN_MS;
    while ((await call.gateway.phones.list()).some((each) => each.serial === serial && each.phone)) {
      if (performance.now() > end) throw new OffstageError('timeout', `${serial} still runs.`, 'Close its window.');
      await pause(call, LIST_POLL_MS);
    }
    return { message: `${serial} has shut down.`, serial };
  },
});
