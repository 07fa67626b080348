import { spawn } from 'node:child_process';
import { closeSync, fstatSync, openSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { OffstageError } from '@offstage/gateway/errors';
import { homeFolder, moduleFolder } from '@offstage/gateway/home';
import { makePrivateFolder, unusable } from '@offstage/gateway/state-files';
import { ask, type Exchange, type Request } from './ask.ts';
import { wakeAndAsk } from './service.ts';
import { startFailure } from './start-failure.ts';
import { YOUNG_HEAP } from './young-heap.ts';

const START_MS = 30_000;
const MAX_LOG_BYTES = 1 << 20;

/** Starts the gateway in the background, and sends it the command. */
export async function startAndAsk(request: Request, signal?: AbortSignal): Promise<Exchange> {
  if (moduleFolder) return wakeAndAsk(request, moduleFolder, signal);
  const failure = await start();
  // Ours may have lost a race, and then the winner is listening.
  const exchange = await ask(request, signal);
  if (exchange) return exchange;
  throw (
    failure ?? new OffstageError('gateway_failed', 'The gateway ended as it started.', 'Run `vd serve` to see why.')
  );
}

/** Resolves once the gateway is ready, or with the reason why it is not. */
async function start(): Promise<OffstageError | undefined> {
  const home = homeFolder();
  const logFile = join(home, 'gateway.log');
  makePrivateFolder(home);
  const log = openLog(logFile);
  const logged = fstatSync(log).size;
  // Each command brings its own ANDROID_SERIAL, so the first one's must not become everyone's default.
  const env: NodeJS.ProcessEnv = { ...process.env, VD_HOME: home, ANDROID_SERIAL: undefined };
  // The gateway runs in another folder.
  if (env.ADB && basename(env.ADB) !== env.ADB) env.ADB = resolve(env.ADB);
  const child = spawn(process.execPath, [...YOUNG_HEAP, join(import.meta.dirname, 'vd.cjs'), 'serve'], {
    cwd: home,
    env,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const ready = await new Promise((settle) => {
    child
      .once('message', () => settle(true))
      .once('exit', () => settle(false))
      .once('error', () => settle(false));
    setTimeout(settle, START_MS, false).unref();
  });
  if (child.connected) child.disconnect();
  child.unref();
  if (ready) return undefined;
  return startFailure(readFileSync(logFile).subarray(logged).toString(), logFile);
}

function openLog(file: string): number {
  try {
    if (statSync(file).size > MAX_LOG_BYTES) renameSync(file, `${file}.1`);
  } catch (error) {
    // There is none yet, or a command that races with this one has just moved it.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw unusable(file, error);
  }
  try {
    return openSync(file, 'a', 0o600);
  } catch (error) {
    throw unusable(file, error);
  }
}
