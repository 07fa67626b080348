import type { ServerResponse } from 'node:http';
import type { Place } from '@offstage/console/protocol';
import type { Feeds } from './feed.ts';

const BOUNDARY = 'offstage-frame';
const PART = `--${BOUNDARY}\r\nContent-Type: image/jpeg\r\n\r\n`;

/** While there is no picture the stream stays open and silent: an `<img>` cannot show a reason, and never reconnects. */
export function serveMjpeg(feeds: Feeds, place: Place, pixels: number, response: ServerResponse): void {
  if (response.destroyed) return;
  response.writeHead(200, {
    'content-type': `multipart/x-mixed-replace; boundary=${BOUNDARY}`,
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.write(PART);
  const viewer = {
    ready: true,
    show({ bytes }: { bytes: Buffer }) {
      viewer.ready = false;
      // A browser draws a part only once the next has begun, so the last frame would never show.
      response.write(Buffer.concat([bytes, Buffer.from(`\r\n${PART}`)]), () => {
        viewer.ready = true;
        watch.resume();
      });
    },
    trouble() {},
  };
  const watch = feeds.watch(place, pixels, viewer);
  response.once('close', watch.end);
}
