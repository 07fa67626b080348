import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Cut {
  towards: 'phone' | 'gateway';
  /** Waits for a message with this text in it. */
  holding?: string;
  /** How much of the next message gets through, from 0 to 1. */
  share: number;
  /** `silence` leaves the connection open and dead, as a machine that drops off the network does. */
  after: 'close' | 'silence';
}

/** Stands on loopback between a gateway and an adb server, where it can cut a message of the daemon's link in two. */
export async function startProxy(port: number, host = '127.0.0.1') {
  const open = new Set<Socket>();
  let target = port;
  let armed: (Cut & { done(): void }) | undefined;

  // Half-open, so that a connection counts until the gateway has closed its own end.
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (gateway) => {
    const adb = connect({ port: target, host: '127.0.0.1', noDelay: true });
    let isLink = false;
    let silent = false;
    const carry = (to: Socket, towards: Cut['towards']) => (chunk: Buffer) => {
      if (silent) return;
      const cut = isLink && armed?.towards === towards && chunk.includes(armed.holding ?? '') ? armed : undefined;
      isLink ||= towards === 'phone' && chunk.includes('app_process');
      if (!cut) return void to.write(chunk);
      armed = undefined;
      silent = true;
      to.write(chunk.subarray(0, Math.max(1, Math.floor(chunk.length * cut.share))));
      if (cut.after === 'close') for (const side of [adb, gateway]) side.end();
      cut.done();
    };
    const closed = () => {
      open.delete(gateway);
      gateway.destroy();
      adb.end();
    };
    open.add(gateway);
    gateway.on('data', carry(adb, 'phone')).on('end', closed).on('error', closed);
    adb.on('data', carry(gateway, 'gateway')).on('error', () => {});
    adb.on('close', () => gateway.end());
  });
  await once(server.listen(0, host), 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    connections: () => open.size,
    retarget(port: number) {
      target = port;
    },
    /** Resolves once a message has been cut. */
    cut: (cut: Cut) => new Promise<void>((done) => (armed = { ...cut, done })),
    stop() {
      for (const socket of open) socket.destroy();
      server.close();
    },
  };
}
