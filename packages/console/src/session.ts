import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Run } from './link/control.ts';
import type { Host } from './link/socket.ts';

/** What every part of the console needs. */
export interface Session {
  host: Host;
  device: string | undefined;
  /** The tab is in view. */
  visible: boolean;
  /** Runs an action on the chosen phone. */
  run: Run;
  /** The same for a person's click: a failure is shown. */
  act: Run;
  say(sentence: string): void;
}

export const SessionContext = createContext(undefined as unknown as Session);

export const useSession = (): Session => useContext(SessionContext);
