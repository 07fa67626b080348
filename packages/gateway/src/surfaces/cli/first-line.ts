import type { Socket } from 'node:net';

const MAX_LINE_BYTES = 64 << 20;

/** Resolves with the socket's first line, parsed, and leaves the rest unread. Undefined if none comes. */
export function firstLine<T>(socket: Socket): Promise<T | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const gone = (): void => resolve(undefined);
    const take = (chunk: Buffer): void => {
      const end = chunk.indexOf('\n');
      chunks.push(end < 0 ? chunk : chunk.subarray(0, end));
      size += chunk.length;
      if (size > MAX_LINE_BYTES) socket.destroy();
      if (end < 0) return;
      socket.pause().off('data', take).off('close', gone);
      if (end + 1 < chunk.length) socket.unshift(chunk.subarray(end + 1));
      try {
        resolve(JSON.parse(Buffer.concat(chunks).toString()));
      } catch {
        resolve(undefined);
      }
    };
    socket.on('data', take).once('close', gone).resume();
  });
}
