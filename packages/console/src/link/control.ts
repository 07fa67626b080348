import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ActionReply, Asking, Entry, FromControl, ToControl } from '../protocol.ts';
import { type Host, type Outage, Socket } from './socket.ts';

const ENTRIES_KEPT = 200;
const OFFLINE: ActionReply = { success: false, message: 'The gateway is not connected.' };

/** Runs an action of the gateway. It never rejects, and a failure's reply has none of `Fields`. */
export type Run = <Fields>(action: string, input?: object) => Promise<ActionReply & Partial<Fields>>;

export const sentenceOf = ({ message = '', error }: ActionReply): string => `${message} ${error?.hint ?? ''}`.trim();

/** The connection for everything but pictures. */
export function useControl(host: Host) {
  const [connected, setConnected] = useState(false);
  const [outage, setOutage] = useState<Outage | undefined>(undefined);
  const [entries, setEntries] = useState<Entry[]>([]);
  const [asked, setAsked] = useState<Asking[]>([]);

  const { run, socket } = useMemo(() => {
    const pending = new Map<number, (reply: ActionReply) => void>();
    let lastId = 0;
    const socket = new Socket<FromControl, ToControl>(
      host,
      { kind: 'control' },
      {
        open() {
          setConnected(true);
          setOutage(undefined);
          setEntries([]);
        },
        message(said) {
          if (said.type === 'questions') setAsked(said.open);
          else if (said.type === 'entries') setEntries((old) => merged(old, said.entries));
          else {
            pending.get(said.id)?.(said.reply);
            pending.delete(said.id);
          }
        },
        down(outage) {
          setConnected(false);
          setOutage(outage);
          setAsked([]);
          for (const resolve of pending.values()) resolve(OFFLINE);
          pending.clear();
        },
      },
    );
    const run = (action: string, input = {}) =>
      new Promise((resolve) =>
        socket.send({ id: ++lastId, action, input }) ? pending.set(lastId, resolve) : resolve(OFFLINE),
      );
    return { run: run as Run, socket };
  }, [host]);
  useEffect(() => () => socket.close(), [socket]);

  return { run, connected, outage, entries, asked };
}

function merged(old: Entry[], fresh: Entry[]): Entry[] {
  return [...new Map([...old, ...fresh].map((entry) => [entry.id, entry])).values()].slice(-ENTRIES_KEPT);
}
