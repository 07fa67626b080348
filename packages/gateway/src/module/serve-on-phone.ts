import type { Server } from 'node:http';
import { constants } from 'node:os';
import { join } from 'node:path';
import { hasCode, OffstageError } from '../errors.ts';
import type { Gateway } from '../gateway.ts';
import { log, logFailure } from '../log.ts';
import { serve } from '../serve.ts';
import { readState, writeState } from '../state-files.ts';
import { runCommandLine } from '../surfaces/cli/command-line.ts';
import { onPortLost, securePort } from './port-guard.ts';

/** The gateway under the root module's service. Returns the exit code, which is 0 only if it should stay down. */
export async function serveOnPhone(gateway: Gateway, options: { port?: string; host?: string }): Promise<number> {
  if (!process.env.OFFSTAGE_SERVICE) {
    throw new OffstageError(
      'service_only',
      "On a phone only the module's service starts the gateway, since a child of an app's root shell dies with that app.",
      `Any other command has it started. PORT and HOST are set in ${gateway.settings.home}/config.`,
    );
  }
  let exit = 0;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => (exit = 128 + constants.signals[signal]));
  }
  const onListening = async (server: Server): Promise<void> => {
    await securePort(gateway, server);
    settleIn(gateway).catch(logFailure('Starting the daemon'));
  };
  await serve(gateway, options, onListening).catch(async (error: unknown) => {
    throw hasCode(error, 'port_taken') ? await onPortLost(gateway, error) : error;
  });
  return exit;
}

/** A new daemon unmutes the apps that a reboot caught on a hidden display, and the companion app needs one to talk to. */
async function settleIn(gateway: Gateway): Promise<void> {
  await (await gateway.phones.choose()).daemon();
  // Once for each version, so that an owner who removes the app is not overruled at the next boot.
  const installed = join(gateway.settings.home, 'companion-version');
  if (process.env.COMPANION === 'no' || readState(installed) === OFFSTAGE_VERSION) return;
  const request = { build: OFFSTAGE_BUILD, argv: ['companion', 'install'], cwd: '/' };
  const { exit, stderr } = await runCommandLine({ serving: true, gateway: () => gateway }, request);
  if (exit === 0) writeState(installed, OFFSTAGE_VERSION);
  else log(`The companion app was not installed. ${stderr?.trim()}`);
}
