import type { FromStream, Place, ToStream } from '@offstage/console/protocol';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { exactText } from '../../actions/core/fields.ts';
import type { Gateway } from '../../gateway.ts';
import { LIMITS } from '../../limits.ts';
import type { Display } from '../../phone/display.ts';
import type { Stroke } from '../../phone/link/protocol.ts';
import { Channel } from './channel.ts';
import { type Feeds, sizeFor, type Viewer, type Watch } from './feed.ts';
import { Hand } from './hand.ts';
import { inspect } from './inspector.ts';

/** One being drawn and one on its way, so that the network's round trip costs no frames. */
const FRAMES_AHEAD = 2;

const point = { x: z.number().min(0).max(1), y: z.number().min(0).max(1) };
const notches = z.number().min(-100).max(100);

const message = z.discriminatedUnion('type', [
  z.object({ type: z.literal('size'), pixels: z.number().positive() }),
  z.object({ type: z.literal('ack') }),
  z.object({
    type: z.literal('touch'),
    phase: z.enum(['down', 'move', 'up', 'cancel']),
    finger: z.int().min(0).lt(LIMITS.fingers),
    ms: z.number(),
    ...point,
  }),
  z.object({ type: z.literal('wheel'), dx: notches, dy: notches, ...point }),
  z.object({ type: z.literal('text'), text: exactText.min(1) }),
  z.object({ type: z.literal('key'), key: z.string().max(100) }),
  z.object({ type: z.literal('inspect'), format: z.enum(['compact', 'flat']).optional() }),
]);

/** One display, both ways: its frames, and a person's input. */
export function serveStream(gateway: Gateway, feeds: Feeds, socket: WebSocket, place: Place): void {
  let watch: Watch | undefined;
  let size = 0;
  let ahead = 0;
  let shown: Display | undefined;
  let described = '';
  let inspection: AbortController | undefined;

  const viewer: Viewer = {
    get ready() {
      return ahead < FRAMES_AHEAD;
    },
    show({ bytes, black }, display) {
      const screen = { type: 'screen', width: display.info.width, height: display.info.height, black } as const;
      if (JSON.stringify(screen) !== described) channel.send(screen);
      described = JSON.stringify(screen);
      shown = display;
      ahead++;
      channel.send(bytes);
    },
    trouble(trouble) {
      shown = undefined;
      described = '';
      channel.send({ type: 'trouble', ...trouble });
    },
  };

  const channel: Channel<ToStream, FromStream> = new Channel(socket, message, (said) => {
    if (said.type === 'ack') {
      ahead = Math.max(0, ahead - 1);
      watch?.resume();
    } else if (said.type === 'size') {
      if (sizeFor(said.pixels) === size) return;
      size = sizeFor(said.pixels);
      watch?.end();
      watch = feeds.watch(place, said.pixels, viewer);
    } else if (said.type === 'inspect') {
      inspection?.abort();
      inspection = new AbortController();
      if (said.format) void inspect(gateway, place, said.format, inspection.signal, (found) => channel.send(found));
    } else hand.take(said);
  });
  const hand = new Hand(gateway, place, channel.signal, (trouble) => channel.send({ type: 'refused', ...trouble }));

  const onTouch = (display: Display, strokes: Stroke[]): void => {
    if (display !== shown) return;
    channel.send({ type: 'marks', strokes: strokes.map((stroke) => stroke.map(([x, y]) => [x, y])) });
  };
  gateway.timeline.on('touch', onTouch);
  channel.onEnd(() => {
    gateway.timeline.off('touch', onTouch);
    watch?.end();
    inspection?.abort();
  });
}
