import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { badInput, OffstageError } from './errors.ts';
import type { Gateway } from './gateway.ts';
import { log, logBug } from './log.ts';
import { asOnlyGateway, listenForOwner } from './surfaces/cli/listen.ts';

const DEFAULT_PORT = '3070';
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
  // Under load V8 would grow its heap by tens of MiB, though nearly all that we allocate dies with its call.
  // The first flag is for a process that `vd` could not start with a young heap of fixed size.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
  // A closed terminal or a bug in some background work must not cost every agent its display.
  process.stderr.on('error', () => {});
  process.on('unhandledRejection', (error) => logBug('Background work', error));

  const http = (await import('./surfaces/http/server.ts')).createHttpServer(gateway, host);
  const control = await asOnlyGateway(gateway.settings.home, async () => {
    // Read now, so that a damaged token stops the start instead of every call.
    void gateway.token.value;
    await http.listen({ port: Number(port), host }).catch((error: NodeJS.ErrnoException) => {
      throw listenFailure(error, host, port);
    });
    await onListening?.(http.server);
    return listenForOwner(gateway);
  });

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
    // The command that started us may have been interrupted since.
    process.send?.('ready', () => {});
  });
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
