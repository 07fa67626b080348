import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { OffstageError } from '../errors.ts';
import type { Gateway } from '../gateway.ts';
import { log, logFailure } from '../log.ts';
import { runCommand } from '../phone/run-command.ts';
import { writeState } from '../state-files.ts';

const STOLEN = 'Another program held the gateway port and may have collected the token, so the token was replaced.';
/** As the shell, which has a package for Android to file the notification under. */
const NOTIFY = `su 2000 -c 'cmd notification post -S bigtext -t Offstage offstage-port "${STOLEN}"'`;

/** Exists from when we find the port taken until we have it back. */
const lostFile = ({ settings }: Gateway): string => join(settings.home, 'port-lost');

/** Any app may listen on loopback, and clients send their token to whoever does. Returns the error to report. */
export async function onPortLost(gateway: Gateway, cause: OffstageError): Promise<OffstageError> {
  const { home } = gateway.settings;
  const isNews = !existsSync(lostFile(gateway));
  writeState(lostFile(gateway), '');
  gateway.token.rotate();
  if (isNews) {
    // `vd` prints this file with every command.
    const alert = join(home, 'alert');
    writeState(alert, `vd: ${STOLEN} Give agents the new \`vd url\`. To end this warning, delete ${alert}.\n`);
    await runCommand((await gateway.phones.choose()).transport, NOTIFY).catch(logFailure('Notifying the owner'));
  }
  const hint = `The token was replaced. \`netstat -ltnp\` names the program: end it, or set PORT in ${home}/config.`;
  return new OffstageError(cause.code, cause.message, hint);
}

/** Call once the server listens. Throws `port_taken` if another program has the port on IPv6. */
export async function securePort(gateway: Gateway, server: Server): Promise<void> {
  const { address, port } = server.address() as AddressInfo;
  // A client that is given `localhost` tries both loopback addresses, so neither may be left to an app.
  if (address !== '::') {
    for (const host of ['127.0.0.1', '::1']) {
      if (host !== address.replace('0.0.0.0', '127.0.0.1')) await alsoListen(server, host, port);
    }
  }
  if (!existsSync(lostFile(gateway))) return;
  // A token that was handed out while the port was lost went the same way as the first.
  gateway.token.rotate();
  rmSync(lostFile(gateway));
  log('The port is ours again, and the token was replaced once more.');
}

async function alsoListen(server: Server, host: string, port: number): Promise<void> {
  const twin = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => server.emit('connection', socket));
  server.once('close', () => twin.close());
  await once(twin.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    // Any other failure means that the phone lacks this address, for apps too.
    if (code === 'EADDRINUSE')
      throw new OffstageError('port_taken', `Another program is listening on port ${port} of ${host}.`, '');
  });
}
