import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { OffstageError } from '../errors.ts';
import type { Frame } from '../phone/frames.ts';
import type { Encoding } from '../phone/link/protocol.ts';
import { defineAction } from './core/define.ts';
import { FIRST_CHANGE_MS, MOVING_MS, QUIET_MS } from './core/settle.ts';
import type { View } from './core/view.ts';

/** A closing app is still drawn for this long after its task has gone. */
const EXIT_ANIMATION_MS = 1000;
const FIRST_FRAME_MS = 2000;
const BLACK = 'The frame is black. The app most likely marks its window as secure; the screen text still works.';

export const screenshot = defineAction({
  name: 'screenshot',
  summary: 'Get the screen as an image.',
  effect: 'read',
  input: z.object({
    format: z
      .enum(['jpeg', 'jpg', 'png'])
      .optional()
      .describe('By default JPEG, and PNG for the main screen over REST'),
    quality: z.int().min(1).max(100).default(85).describe('For JPEG'),
    scale: z.number().min(0.05).max(1).default(1),
  }),
  output: z.object({ width: z.int(), height: z.int(), black: z.boolean() }),
  image: true,
  command: {},
  tool: { summary: 'See the screen when its text is not enough. All x,y are pixels of this image.', fields: [] },
  async run(call, input) {
    const view = await call.view('refuse');
    const png = input.format ? input.format === 'png' : view.display.isMain && call.caller.kind === 'token';
    // A caller whose coordinates are scaled gets images at exactly that scale.
    const scale = call.caller.scale ? view.scale : input.scale;
    // The glow would never let the screen come to rest.
    const image = await view.companion.glow.veiling(view.display, async () => {
      await outwaitReaction(view);
      return capture(view, { format: png ? 'png' : 'jpeg', quality: png ? 100 : input.quality, scale }, true);
    });
    const { width, height, black } = image;
    return { image, width, height, black, message: black ? BLACK : undefined };
  },
});

/** The newest frame, within the owner's limits. With `patient`, an app that has not drawn yet is waited for. */
export async function capture(view: View, encoding: Encoding, patient = false): Promise<Frame> {
  const { display, guard, call } = view;
  view.requireCurrent();
  await guard.everything();
  if (guard.clearFor < EXIT_ANIMATION_MS)
    await sleep(EXIT_ANIMATION_MS - guard.clearFor, undefined, { signal: call.signal });
  const latest = () => display.frames.latest(encoding, call.signal);
  // A stream would keep the glow off for as long as anyone watched.
  const frame = await (call.caller.bystander ? latest() : view.companion.glow.veiling(display, latest));
  // Again, as a denied app may have come up while the frame was taken.
  if (guard.deniesApps) await guard.everything();
  // An empty display keeps its last frame, or none.
  if (!display.isMain && (!frame || frame.black || view.isEmpty)) await display.daemon.tasks.refresh();
  if (view.isEmpty) throw new OffstageError('no_app', 'The display is black because no app is on it.', 'Launch one.');
  if (frame) return frame;
  if (!patient) throw new OffstageError('no_frame', 'The display has drawn nothing yet.', 'Try again in a moment.');
  await display.call('wait', { frames: 0, millis: FIRST_FRAME_MS }, { signal: call.signal });
  return capture(view, encoding);
}

/** A picture right after an input would show the old screen, or half a transition. This needs no UiAutomation. */
export async function outwaitReaction({ display, call }: View): Promise<void> {
  const { stimulus } = display;
  const left = (ms: number): number => Math.ceil((stimulus?.at ?? Number.NEGATIVE_INFINITY) + ms - performance.now());
  if (!stimulus || left(MOVING_MS) <= 0) return;
  const options = { signal: call.signal };
  const { frames } = stimulus.pulse;
  let pulse = await display.call('wait', { frames, millis: Math.max(0, left(FIRST_CHANGE_MS)) }, options);
  // Twice the usual quiet: between a press and the screen that it opens, nothing is drawn for a while.
  while (pulse.frameAge < 2 * QUIET_MS && left(MOVING_MS) > 0) {
    pulse = await display.call('wait', { millis: 2 * QUIET_MS - pulse.frameAge }, options);
  }
}
