import type { Place } from '@offstage/console/protocol';
import { useSyncExternalStore } from 'react';

/** What the panel shows. Undefined while it is closed. */
let shown: Place | undefined;
const listeners = new Set<() => void>();

export function show(place: Place | undefined): void {
  shown = place && { device: place.device, display: place.display ?? 'main' };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useShown = (): Place | undefined => useSyncExternalStore(subscribe, () => shown);

/** As in styles.css. In a narrower window the panel covers the conversation. */
export const canDock = (): boolean => matchMedia('(min-width: 1000px)').matches;
