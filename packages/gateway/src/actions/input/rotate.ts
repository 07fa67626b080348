import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import type { DisplayInfo } from '../../phone/link/protocol.ts';
import { packageOf } from '../../phone/task-watch.ts';
import { defineInput } from '../core/observe.ts';

/** The window manager turns a display a little after it was asked to. */
const TURN_MS = 1500;

const shapeOf = ({ width, height }: DisplayInfo) => (width > height ? 'landscape' : 'portrait');

export const rotate = defineInput({
  name: 'rotate',
  summary: 'Turn the display. It fails when the app in front pins its orientation.',
  input: z.object({
    orientation: z
      .enum(['portrait', 'landscape', 'auto'])
      .optional()
      .describe('By default, the one that it does not have. `auto` puts back the setting from before'),
  }),
  output: z.object({ width: z.int(), height: z.int() }),
  command: { args: [[], ['orientation']] },
  async run(view, { orientation }) {
    const { display } = view;
    if (orientation === 'auto') {
      await view.input('rotate', {});
      const { width, height } = await display.describe();
      return { message: 'The rotation setting is as it was before.', width, height };
    }
    display.daemon.turnedMain ||= display.isMain;
    const before = await display.describe();
    const wanted = orientation ?? (shapeOf(before) === 'portrait' ? 'landscape' : 'portrait');
    if (shapeOf(before) !== wanted) await view.input('rotate', { rotation: before.rotation % 2 === 0 ? 1 : 0 });
    const now = await view.awaitInfo((info) => info.rotation !== before.rotation || shapeOf(info) === wanted, TURN_MS);
    if (now) return { message: `The display is in ${wanted}.`, width: now.width, height: now.height };

    // Left as it is, the setting would turn the next app that allows it.
    await view.input('rotate', {});
    await display.daemon.tasks.refresh();
    const [front] = display.daemon.tasks.on(display.id);
    throw new OffstageError(
      'rotation_pinned',
      `${front ? packageOf(front) : 'Android'} pins ${shapeOf(before)}, so the display did not turn.`,
      'Open a screen that allows both.',
    );
  },
});
