import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OffstageError } from '@offstage/gateway/errors';
import { homeFolder, moduleFolder } from '@offstage/gateway/home';
import { makePrivateFolder } from '@offstage/gateway/state-files';
import { ask, type Exchange, type Request } from './ask.ts';
import { wakeAndAsk } from './service.ts';
import { startFailure } from './start-failure.ts';

const START_MS = 30_000;
const MAX_LOG_BYTES = 1 << 20;
/** A rival that won the port opens its socket right after. */
const RIVAL_TRIES = 10;

/** Starts the gateway in the background, and sends it the command. */
export async function startAndAsk(request: Request, signal?: AbortSignal): Promise<Exchange> {
  if (moduleFolder) return wakeAndAsk(request, moduleFolder, signal);
  const failure = await start();
  for (let tries = 0; tries < RIVAL_TRIES; tries++) {
    const exchange = await ask(request, signal);
    if (exchange) return exchange;
    await sleep(50);
  }
  throw (
    failure ?? new OffstageError('gateway_failed', 'The gateway ended as it started.', 'Run `vd serve` to see why.')
  );
}

/** Resolves once the gateway is ready, or with the reason why it is not. */
async function start(): Promise<OffstageError | undefined> {
  const home = homeFolder();
  const logFile = join(home, 'gateway.log');
  let log: number;
  try {
    makePrivateFolder(home);
    if (existsSync(logFile) && statSync(logFile).size > MAX_LOG_BYTES) renameSync(logFile, `${logFile}.1`);
    log = openSync(logFile, 'a', 0o600);
  } catch (error) {
    throw new OffstageError(
      'bad_state',
      `Cannot use ${home}: ${(error as Error).message}.`,
      'Set VD_HOME to a folder of yours.',
    );
  }
  const logged = statSync(logFile).size;
  // Each command brings its own ANDROID_SERIAL, so the first one's must not become everyone's default.
  const env = { ...process.env, VD_HOME: home, ANDROID_SERIAL: undefined };
  const child = spawn(process.execPath, [join(import.meta.dirname, 'vd.cjs'), 'serve'], {
    cwd: home,
    env,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const ready = await new Promise((resolve) => {
    child
      .once('message', () => resolve(true))
      .once('exit', () => resolve(false))
      .once('error', () => resolve(false));
    setTimeout(resolve, START_MS, false).unref();
  });
  if (child.connected) child.disconnect();
  child.unref();
  if (ready) return undefined;
  return startFailure(readFileSync(logFile).subarray(logged).toString(), logFile);
}
