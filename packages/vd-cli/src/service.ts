import { closeSync, constants, existsSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OffstageError } from '@offstage/gateway/errors';
import { homeFolder } from '@offstage/gateway/home';
import { readState } from '@offstage/gateway/state-files';
import { ask, type Exchange, type Request } from './ask.ts';
import { startFailure } from './start-failure.ts';

/** A phone that has just booted is busy. */
const START_MS = 90_000;
const LOOK_MS = 50;

/**
 * Has the root module's service start the gateway, and sends it the command. While the service rests, the file
 * `resting` holds a number, and writing that number to its FIFO buys one start.
 */
export async function wakeAndAsk(request: Request, module: string, signal?: AbortSignal): Promise<Exchange> {
  const logFile = join(homeFolder(), 'gateway.log');
  let sent: string | undefined;
  for (const deadline = performance.now() + START_MS; performance.now() < deadline; await sleep(LOOK_MS)) {
    const exchange = await ask(request, signal);
    if (exchange) return exchange;
    if (['disable', 'remove'].some((mark) => existsSync(join(module, mark)))) {
      throw new OffstageError('module_disabled', 'The module is switched off.', 'Switch it on in the root manager.');
    }
    const ticket = readState(join(homeFolder(), 'resting')) || undefined;
    if (ticket && sent && ticket !== sent) {
      const lastRun = readState(logFile)?.split('service: starting the gateway').at(-1) ?? '';
      // The log is written by another process, which may be behind.
      if (lastRun.includes('service: the gateway')) throw startFailure(lastRun, logFile);
    }
    tellService(sent ? '' : (ticket ?? ''));
    sent ??= ticket;
  }
  throw new OffstageError('gateway_failed', 'The gateway has not started yet.', `Try again, or see ${logFile}.`);
}

function tellService(line: string): void {
  try {
    // This fails at once unless the service holds the other end.
    const fifo = openSync(join(homeFolder(), 'service'), constants.O_WRONLY | constants.O_NONBLOCK);
    writeSync(fifo, line);
    closeSync(fifo);
  } catch {
    throw new OffstageError('no_service', "The module's service does not run.", 'Reboot the phone.');
  }
}
