import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import { packageOf } from '../../phone/task-watch.ts';
import { defineInput } from '../core/observe.ts';
import type { View } from '../core/view.ts';
import { APP_SWITCH, HOME, parseKey, staysInApp } from './key-codes.ts';

export const key = defineInput({
  name: 'key',
  summary: 'Press a key, such as BACK, ENTER or CTRL+A. On a hidden display HOME and RECENTS are emulated.',
  input: z.object({
    key: z
      .union([z.string().min(1).max(100), z.int()], { error: "expected a key's name or code" })
      .describe("A name in any letter case, or Android's key code")
      .meta({ brief: { type: 'string' } }),
  }),
  command: { args: [['key']] },
  tool: { summary: 'Press BACK, ENTER, HOME, RECENTS (previous app), DEL, CTRL+A…', fields: ['key'] },
  async run(view, input) {
    const key = parseKey(String(input.key));
    if (!view.display.isMain) {
      if (key.code === HOME) return { message: await goHome(view) };
      if (key.code === APP_SWITCH) return { message: await switchApp(view) };
      if (!staysInApp(key)) {
        throw new OffstageError(
          'key_refused',
          `The key ${input.key} acts on the whole phone, not on the hidden display.`,
          'Send it to `display: "main"` if the owner should notice it.',
        );
      }
    }
    await view.input('key', key);
    return { message: `Pressed ${input.key}.` };
  },
});

/** A real HOME closes the owner's dialogs. Instead the apps go to a dark display, where they stop as they would. */
async function goHome({ seat, display, guard, call }: View): Promise<string> {
  await guard.unlocked();
  const { tasks } = display.daemon;
  await tasks.refresh();
  const open = tasks.on(display.id);
  if (open.length > 0) {
    const shelf = await seat.openShelf(display);
    for (const task of open.reverse()) await call.change(() => tasks.move(task.id, shelf.id));
    display.stimulus = {
      sentAt: performance.now(),
      at: performance.now(),
      pulse: await display.call('wait', { millis: 0 }),
    };
  }
  return 'The display is empty. Its apps keep their state: `launch` or RECENTS brings one back.';
}

/** A real RECENTS opens on the main screen. This does what pressing it twice would. */
async function switchApp({ seat, display, guard, call }: View): Promise<string> {
  await guard.unlocked();
  const { tasks } = display.daemon;
  await tasks.refresh();
  const [front, ...behind] = tasks.on(display.id);
  const denied = call.gateway.switches.deniedApps;
  const [previous, ...others] = [...behind, ...(seat.shelf ? tasks.on(seat.shelf.id) : [])].filter(
    ({ packages }) => !packages.some((name) => denied.includes(name)),
  );
  if (!previous) throw new OffstageError('no_app', 'This display has no other app to switch to.', 'Launch one.');
  await call.change(() => display.receive(previous.id));
  const open = [...(front ? [front] : []), ...others].map(packageOf);
  return `Switched to ${packageOf(previous)}.${open.length > 0 ? ` Also open: ${open.join(', ')}.` : ''}`;
}
