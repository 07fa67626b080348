/** @jsxImportSource react */
import { type ConsoleOptions, type MountedConsole, mountConsole } from '@offstage/console';
import type { Place } from '@offstage/console/protocol';
import { useEffect, useRef } from 'react';
import { BASE } from '../wire.ts';
import { callHost } from './host.ts';
import { show, useShown } from './shown.ts';

const DARK = 'data-ds-dark-theme';
/** An emulator can also be started or ended from outside. */
const AVD_POLL_MS = 10_000;

const themeNow = (): ConsoleOptions['theme'] => (document.body.hasAttribute(DARK) ? 'dark' : 'light');

export function Panel() {
  const place = useShown();
  if (!place) return null;
  return (
    <aside className="offstage-panel" aria-label="Android">
      <header>
        Android
        <button type="button" aria-label="Close the Android panel" onClick={() => show(undefined)}>
          ×
        </button>
      </header>
      <Console place={place} />
    </aside>
  );
}

function Console({ place }: { place: Place }) {
  const element = useRef<HTMLDivElement>(null);
  const mounted = useRef<MountedConsole>();
  const first = useRef(place);
  useEffect(() => {
    const view = mountConsole(element.current as HTMLElement, {
      ...first.current,
      base: new URL(`${BASE}/`, location.href).href,
      grant: async (request) => (await callHost<{ path: string }>('POST', 'grant', request)).path,
      embedded: true,
      theme: themeNow(),
    });
    mounted.current = view;
    const themes = new MutationObserver(() => view.update({ theme: themeNow() }));
    themes.observe(document.body, { attributeFilter: [DARK] });
    const stopListing = listAvds(view);
    return () => {
      stopListing();
      themes.disconnect();
      view.unmount();
    };
  }, []);
  useEffect(() => mounted.current?.update(place), [place]);
  return <div ref={element} />;
}

function listAvds(view: MountedConsole): () => void {
  let stopped = false;
  async function boot(avd: string): Promise<string> {
    const { serial } = await callHost<{ serial: string }>('POST', 'boot', { avd });
    void list();
    return serial;
  }
  async function list(): Promise<void> {
    // The console says itself when the gateway cannot be reached.
    const { names } = await callHost<{ names: string[] }>('POST', 'offline').catch(() => ({ names: [] }));
    if (!stopped) view.update({ offline: { names, boot } });
  }
  void list();
  const timer = setInterval(() => document.hidden || list(), AVD_POLL_MS);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}
