/** @jsxImportSource react */
import { useEffect, useState } from 'react';
import type { State } from '../wire.ts';
import { callHost } from './host.ts';
import { show, useShown } from './shown.ts';

const POLL_MS = 2000;

/** Above the message box: the conversation's phone and how it is. It opens and closes the panel. */
export function Capsule({ sessionId }: { sessionId: string }) {
  const [state, setState] = useState<State>({});
  const open = useShown() !== undefined;
  useEffect(() => {
    let timer: number | undefined;
    let stopped = false;
    async function look(): Promise<void> {
      const now = document.hidden || (await callHost<State>('GET', 'state', { session: sessionId }).catch(() => ({})));
      if (stopped) return;
      if (now !== true) setState(now);
      timer = setTimeout(look, POLL_MS);
    }
    void look();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [sessionId]);

  const { phone, display, build } = state;
  const online = phone?.state === 'device';
  const parts = [phone?.name ?? 'Android', !online && phone?.state, display !== 'main' && display, build];
  return (
    <div className="offstage-dock">
      <button
        type="button"
        className="offstage-capsule"
        aria-expanded={open}
        onClick={() => show(open ? undefined : state)}
      >
        <span className="offstage-dot" data-tone={build ? 'running' : phone && (online ? 'ok' : 'failed')} />
        <span className="offstage-line">{parts.filter(Boolean).join(' · ')}</span>
      </button>
    </div>
  );
}
