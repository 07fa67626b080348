import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import { defineInput } from '../core/observe.ts';
import { parseKey } from './key-codes.ts';

/** The panel fades for a while before it reports its new state. */
const POWER_MS = 3000;

export const system = defineInput({
  name: 'system',
  summary: 'On the main screen: open or close the notifications or quick settings, lock, wake, or call the assistant.',
  input: z.object({ control: z.enum(['notifications', 'quick_settings', 'collapse', 'lock', 'wake', 'assistant']) }),
  command: { args: [['control']] },
  async run(view, { control }) {
    if (!view.display.isMain) {
      const hint = 'Send it to `display: "main"` if the owner should notice it.';
      throw new OffstageError('main_only', 'Only the main screen has this control.', hint);
    }
    if (control === 'assistant') {
      await view.input('key', parseKey('ASSIST'));
      return { message: "Pressed the assistant's key." };
    }
    if (control !== 'lock' && control !== 'wake') {
      await view.input('shade', { panel: control });
      return {
        message:
          control === 'collapse' ? 'Asked for the shade to close.' : `Asked for the ${control.replace('_', ' ')}.`,
      };
    }
    const waking = control === 'wake';
    await (waking ? view.input('key', parseKey('WAKEUP')) : view.input('lock', {}));
    const info = await view.awaitInfo(({ awake }) => awake === waking, POWER_MS);
    if (info) return { message: `The main screen is ${waking ? 'on' : 'off'}${info.locked ? ' and locked' : ''}.` };
    const message = `The main screen did not turn ${waking ? 'on' : 'off'}.`;
    throw new OffstageError('power_unchanged', message, 'Press the power button.');
  },
});
