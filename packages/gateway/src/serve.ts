import { once } from 'node:events';
import { rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { type AddressInfo, connect, isIPv6 } from 'node:net';
import { badInput, OffstageError } from './errors.ts';
import type { Gateway } from './gateway.ts';
import { controlSocket } from './home.ts';
import { log } from './log.ts';
import { makePrivateFolder } from './state-files.ts';
import { createControlServer } from './surfaces/cli/control-socket.ts';

const DEFAULT_PORT = '3070';
/** macOS has the shortest limit. */
const MAX_SOCKET_PATH = 103;
/** Answers that are on their way get this long after the phones are clean. */
const FAREWELL_MS = 100;

/** Runs the gateway until `vd quit` or a signal. */
export async function serve(
  gateway: Gateway,
  options: { port?: string; host?: string },
  onListening?: (server: Server) => Promise<void>,
): Promise<void> {
  const { port = process.env.PORT || DEFAULT_PORT, host = '127.0.0.1' } = options;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) throw badInput(`${JSON.stringify(port)} is not a port number.`);
  const { home } = gateway.settings;
  const socketPath = controlSocket(home);
  if (process.platform !== 'win32' && Buffer.byteLength(socketPath) > MAX_SOCKET_PATH) {
    throw badInput(`The state folder's path is too long to hold a socket: ${home}`, 'Set VD_HOME to a shorter one.');
  }
  makePrivateFolder(home);
  await requireNoOther(socketPath);
  // Read now, so that a damaged token stops the start instead of every call.
  void gateway.token.value;

  const http = (await import('./surfaces/http/server.ts')).createHttpServer(gateway, host);
  // The port comes first: of two gateways that race, only one gets it.
  await http.listen({ port: Number(port), host }).catch((error: NodeJS.ErrnoException) => {
    throw listenFailure(error, host, port);
  });
  await onListening?.(http.server);
  const control = createControlServer(gateway);
  if (process.platform !== 'win32') rmSync(socketPath, { force: true });
  await once(control.listen(socketPath), 'listening');

  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  const origin = `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${(http.server.address() as AddressInfo).port}`;
  await new Promise<void>((ended) => {
    let quitting: Promise<void> | undefined;
    const quit = (): Promise<void> => {
      quitting ??= (async () => {
        await gateway.phones.close();
        await http.close();
        control.close();
        setTimeout(ended, FAREWELL_MS);
      })();
      return quitting;
    };
    gateway.serving = { origin, quit };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, quit);
    log(`Offstage ${OFFSTAGE_VERSION} is listening on ${origin}. \`vd url\` prints the address with its token.`);
    process.send?.('ready');
  });
}

async function requireNoOther(socketPath: string): Promise<void> {
  const probe = connect(socketPath);
  const answered = await once(probe, 'connect').then(
    () => true,
    () => false,
  );
  probe.destroy();
  if (answered)
    throw new OffstageError(
      'already_running',
      'A gateway already runs for this state folder.',
      'End it with `vd quit`.',
    );
}

function listenFailure({ code, message }: NodeJS.ErrnoException, host: string, port: string): OffstageError {
  return code === 'EADDRINUSE'
    ? new OffstageError(
        'port_taken',
        `Another program is listening on port ${port}.`,
        'End it, or choose another port with PORT or `vd serve --port`.',
      )
    : new OffstageError('cannot_listen', `Cannot listen on ${host}:${port}: ${message}.`, 'Check --host and --port.');
}
