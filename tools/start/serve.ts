import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { root } from '../setup/paths.ts';
import { progress, ToolError } from '../setup/report.ts';
import { attempt, run } from '../setup/run.ts';

export interface Programs {
  adb: string;
  /** The script of `vd`. */
  vd: string;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** An unauthorized phone counts, since `vd` says what to do about it. An offline entry is often only a leftover. */
async function hasPhone(adb: string): Promise<boolean> {
  return /^\S+\t(?!offline)/m.test(await run(adb, ['devices']));
}

/** Returns the simulated phone's serial. */
async function bootSimulator(adb: string, started: AsyncDisposableStack, stop: AbortSignal): Promise<string> {
  const port = await freePort();
  const simulator = execa(process.execPath, [join(root, 'tools/simulator/main.ts'), '--port', `${port}`], {
    stdio: ['ignore', 'pipe', 'inherit'],
    reject: false,
  });
  started.defer(async () => {
    simulator.kill();
    await simulator;
  });
  const ready = async () => {
    for await (const line of simulator) if (line.startsWith('ready')) return;
    stop.throwIfAborted();
    throw new ToolError('The simulator ended before it was ready: see its output above.');
  };
  await Promise.race([ready(), once(stop, 'abort')]);
  stop.throwIfAborted();

  const serial = `127.0.0.1:${port}`;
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
