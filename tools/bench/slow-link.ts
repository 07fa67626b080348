import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

/** A relay on loopback that lets what `address` sends through at this rate, first in, first out. */
export async function slowLink(address: string, bytesPerSecond: number) {
  async function* throttle(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let freeAt = 0;
    for await (const chunk of chunks) {
      freeAt = Math.max(freeAt, performance.now()) + (1000 * chunk.length) / bytesPerSecond;
      // A timer cannot be shorter than a millisecond, so less than that is owed to the next chunk.
      if (freeAt - performance.now() >= 1) await sleep(freeAt - performance.now());
      yield chunk;
    }
  }
  const { hostname: host, port } = new URL(`tcp://${address}`);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host, port: Number(port), noDelay: true });
    pipeline(near, far, () => {});
    pipeline(far, throttle, near, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}
