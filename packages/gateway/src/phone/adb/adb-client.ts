import { Client } from '@devicefarmer/adbkit';
import { badInput } from '../../errors.ts';

export interface AdbAddress {
  host: string;
  port: number;
}

/** So that a remote server whose machine vanishes is noticed. */
const KEEP_ALIVE_MS = 5000;

/** Where the adb server is, by the variables that adb itself reads. */
export function adbAddress(env: NodeJS.ProcessEnv): AdbAddress {
  const named = env.ADB_SERVER_SOCKET;
  const socket = /^tcp:(?:\[?(.+?)\]?:)?(\d+)$/.exec(named ?? '');
  const hint = 'Correct it or unset it, then run `vd quit`.';
  // The default server could have other phones than the one that was meant.
  if (named && !socket) throw badInput(`ADB_SERVER_SOCKET is ${named}, and not tcp:PORT or tcp:HOST:PORT.`, hint);
  const host = (socket ? socket[1] : env.ANDROID_ADB_SERVER_ADDRESS) || 'localhost';
  const port = Number(socket?.[2] || env.ANDROID_ADB_SERVER_PORT || 5037);
  if (!Number.isInteger(port) || port < 1 || port > 65_535) {
    throw badInput(`${socket ? 'ADB_SERVER_SOCKET' : 'ANDROID_ADB_SERVER_PORT'} holds no port number.`, hint);
  }
  return { host: host === 'localhost' ? '127.0.0.1' : host, port };
}

export class NotListening extends Error {
  override message = 'no adb server listens there';
}

/** adbkit's client, which left alone starts a server whenever it finds none: even a remote one, or one just stopped. */
export class AdbClient extends Client {
  constructor(address: AdbAddress) {
    super({ ...address, bin: '' });
    // Each call sees its own connection's failure.
    this.on('error', () => {});
  }

  override async connection(): ReturnType<Client['connection']> {
    const connection = await super.connection().catch((error: NodeJS.ErrnoException) => {
      // This is Node refusing to run the empty program.
      throw error.code === 'ERR_INVALID_ARG_VALUE' ? new NotListening() : error;
    });
    connection.socket.setKeepAlive(true, KEEP_ALIVE_MS);
    return connection;
  }
}
