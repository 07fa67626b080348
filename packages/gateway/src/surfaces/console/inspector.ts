import { setTimeout as sleep } from 'node:timers/promises';
import type { FromStream, Place, TextFormat } from '@offstage/console/protocol';
import { show } from '../../actions/core/show.ts';
import type { Gateway } from '../../gateway.ts';
import { renderJson } from '../../screen/json.ts';
import { troubleOf, withCall } from './bystander.ts';

/** Reads share a thread with the agent's, so they stay rare however fast the screen changes. */
const PAUSE_MS = 400;
/** Some apps change with no event. */
const QUIET_MS = 2000;

/** Reports the screen's elements and text, from one read and with the agent's ids, whenever they change. */
export async function inspect(
  gateway: Gateway,
  place: Place,
  format: TextFormat,
  signal: AbortSignal,
  send: (message: FromStream) => void,
): Promise<void> {
  let last = '';
  const report = (message: FromStream): void => {
    const json = JSON.stringify(message);
    if (json !== last && !signal.aborted) send(message);
    last = json;
  };
  while (!signal.aborted) {
    await withCall(gateway, place, signal, async (call) => {
      const view = await call.view('refuse');
      const { screen, pulse } = await view.read();
      const { text } = show(view, screen, { format });
      const { width, height, elements } = renderJson(screen);
      const boxes = elements
        .filter(({ offscreen }) => !offscreen)
        .map(({ id, bounds, clickable, editable }) => ({ id, bounds, active: Boolean(clickable || editable) }));
      report({ type: 'inspected', screen: { width, height, text, elements: boxes } });
      await view.waitForEvent(pulse, QUIET_MS);
    }).catch((error: unknown) => report({ type: 'inspected', trouble: troubleOf(error) }));
    await sleep(PAUSE_MS);
  }
}
