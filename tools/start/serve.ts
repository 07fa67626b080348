import { once } from 'node:events';
import { execa } from 'execa';
import { progress, ToolError } from '../setup/report.ts';
import { attempt, run } from '../setup/run.ts';
import { startSimulator } from '../simulator/simulator.ts';

export interface Programs {
  adb: string;
  /** The script of `vd`. */
  vd: string;
}

/** An unauthorized phone counts, since `vd` says what to do about it. An offline entry is often only a leftover. */
async function hasPhone(adb: string): Promise<boolean> {
  return /^\S+\t(?!offline)/m.test(await run(adb, ['devices']));
}

/** Returns the simulated phone's serial. */
async function bootSimulator(adb: string, started: AsyncDisposableStack, stop: AbortSignal): Promise<string> {
  const simulator = await Promise.race([startSimulator(), once(stop, 'abort').then(() => Promise.reject(stop.reason))]);
  started.defer(simulator.stop);

  const serial = simulator.address;
  const answer = await run(adb, ['connect', serial]);
  // adb exits with 0 also when it could not connect.
  if (!answer.includes('connected to')) throw new ToolError(`adb could not reach the simulator: ${answer}`);
  started.defer(async () => void (await attempt(adb, ['disconnect', serial])));
  return serial;
}

/** Runs `vd serve` on a phone or a simulator until `stop`, then ends all that it started. Returns the exit code. */
export async function serve({ adb, vd }: Programs, args: string[], stop: AbortSignal): Promise<number> {
  await using started = new AsyncDisposableStack();
  if ((await run(adb, ['start-server'])).includes('daemon started')) {
    started.defer(async () => void (await attempt(adb, ['kill-server'])));
  }

  const device: string[] = [];
  if (await hasPhone(adb)) progress('using the phone on adb');
  else {
    progress('no phone is on adb, so this boots a simulated one');
    device.push('--device', await bootSimulator(adb, started, stop));
  }

  progress(`in another terminal, try the following. Ctrl-C here ends it all.
  alias vd='node "${vd}"'
  vd ${device.length ? 'launch "API Demos"' : 'apps'}
  vd ${device.length ? 'tree' : '--help'}`);
  const options = { stdio: 'inherit', cancelSignal: stop, reject: false } as const;
  const { exitCode } = await execa(process.execPath, [vd, 'serve', ...device, ...args], options);
  return stop.aborted ? 0 : (exitCode ?? 1);
}
