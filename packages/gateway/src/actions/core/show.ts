import type { z } from 'zod';
import { renderCompact } from '../../screen/compact.ts';
import { renderFlat } from '../../screen/flat.ts';
import { renderJson } from '../../screen/json.ts';
import type { Screen } from '../../screen/screen.ts';
import type { screenFormat } from './fields.ts';
import type { View } from './view.ts';

export interface ShowOptions {
  format: z.infer<typeof screenFormat>;
  noSystemUi?: boolean;
  from?: number;
  /** How many reads it took. */
  retries?: number;
}

/** The screen as text for the caller, who from now on is taken to know it. */
export function show(view: View, screen: Screen, options: ShowOptions): { text: string; message?: string } {
  const { format, noSystemUi, from, retries = 1 } = options;
  const { call, seat, display } = view;
  if (format === 'json') return { text: JSON.stringify(renderJson(screen)) };
  if (format === 'compact') {
    // The text of a call that was broken off may never arrive, so no diff can build on it.
    if (call.signal?.aborted) call.caller.shown.delete(seat);
    else call.caller.shown.set(seat, screen);
    return { text: renderCompact(screen, { noSystemUi, from }) };
  }
  return renderFlat(screen, {
    style: call.caller.kind === 'owner' ? 'vd' : 'rest',
    display: display.id,
    mode: display.isMain ? 'foreground' : 'background',
    targetDisplay: display.id,
    retries,
    recovered: retries > 1 && screen.elements.length > 1,
    noSystemUi,
  });
}
