/** The parts of DSH's page, and of the companion app's overlay round it, that we use. */
import type { ReactNode } from 'react';

/** A tool call. It has `kind` once it has ended. */
export type CallBlock =
  | { argsRaw: string }
  | {
      kind: 'tool-result';
      time: number;
      call: { argsRaw: string } | null;
      content: { type: string; text?: string }[];
      isError: boolean;
    };

export interface Sessions {
  list: {
    getSnapshot(): { byId: Record<string, unknown>; current?: string };
    subscribe(listener: () => void): () => void;
  };
  open(id: string): void;
}

export interface Context {
  slots: {
    inject(slot: string, register: () => () => void): void;
    register(seat: { name: string; id?: string; key?: string }, view: (props: never) => ReactNode): () => void;
  };
  /** From DSH 0.1.5. */
  get(name: 'uiWorkspace'): { openSession?(id: string): void } | undefined;
  inject(names: ['sessions'], use: (context: Context & { sessions: Sessions }) => void): void;
  effect(start: () => () => void): void;
}

declare global {
  interface Window {
    DSH_SWITCH_SESSION?: (id: string) => void;
    DSHOverlayBridge?: { reportSession?(id: string): void };
  }
}
