import { once } from 'node:events';
import { WebSocket } from 'ws';
import { until } from './adb-server.ts';
import type { Gateway, Json } from './gateway.ts';

export type Viewer = Awaited<ReturnType<typeof connectViewer>>;

/** One of the console's WebSockets, without a browser. With a `size` it gets frames, and acknowledges each. */
export async function connectViewer(gateway: Gateway, { kind = 'stream', size = 0, ...place }: Json = {}) {
  const { url } = await gateway.ok('grant', { kind, ...place });
  const socket = new WebSocket(url.replace('http', 'ws'));
  let lastId = 0;
  const viewer = {
    socket,
    frames: 0,
    frame: undefined as Buffer | undefined,
    messages: [] as Json[],
    acknowledges: true,
    closed: new Promise<number>((resolve) => socket.once('close', resolve)),
    send: (message: object) => socket.send(JSON.stringify(message)),
    touch: (phase: string, x: number, y: number, finger = 0) =>
      viewer.send({ type: 'touch', phase, finger, x, y, ms: performance.now() }),
    /** Takes the first message that passes the test, once there is one. */
    async next(test: (message: Json) => boolean): Promise<Json> {
      await until(`a message passes ${test}`, async () => viewer.messages.some(test));
      return viewer.messages.splice(viewer.messages.findIndex(test), 1)[0];
    },
    async run(action: string, input = {}): Promise<Json> {
      const id = ++lastId;
      viewer.send({ id, action, input });
      return (await viewer.next((message) => message.id === id)).reply;
    },
  };
  socket.on('message', (data: Buffer, isBinary) => {
    if (!isBinary) return void viewer.messages.push(JSON.parse(String(data)));
    viewer.frames++;
    viewer.frame = data;
    if (viewer.acknowledges) viewer.send({ type: 'ack' });
  });
  await once(socket, 'open');
  socket.on('error', () => {});
  if (size) viewer.send({ type: 'size', pixels: size });
  return viewer;
}
