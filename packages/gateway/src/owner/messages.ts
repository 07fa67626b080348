import { z } from 'zod';
import type { Stroke } from '../phone/link/protocol.ts';
import type { Prompt } from './questions.ts';

/** What the gateway and the companion app say to each other. The app can be older or newer, and skips unknown types. */

export interface AppState {
  status: 'idle' | 'background' | 'foreground' | 'stopped' | 'taken';
  /** Of the work, if its harness gave one. */
  title: string;
  /** There is something to show, so the app must stay awake. */
  active: boolean;
  /** `aside` hides the capsule, and `veiled` the glow too. */
  overlay: 'shown' | 'aside' | 'veiled';
  prompt?: Prompt;
  waiting: number;
  takeover?: { id: string; reason: string };
}

export interface Banner {
  tag: string;
  session: string;
  title: string;
  subtext: string;
  content: string;
  total: number;
  completed: number;
  done: boolean;
  /** The owner is looking at it already, so only its progress notification is removed. */
  seen: boolean;
}

export interface Page {
  origin: string;
  /** It signs the WebView in when loaded. */
  url?: string;
  /** As in a Set-Cookie header. */
  cookie?: string;
}

export type ToApp =
  | ({ type: 'state' } & AppState)
  | ({ type: 'notify' } & Banner)
  | ({ type: 'page'; page: string } & Page)
  | { type: 'touch'; strokes: Stroke[] }
  | { type: 'ping' };

const ack = z.object({
  type: z.literal('ack'),
  id: z.int(),
  /** Its foreground service runs, so it will not be frozen. */
  serving: z.boolean(),
  notifications: z.boolean(),
  overlay: z.boolean(),
});

const answers = z.array(z.object({ id: z.string(), selected: z.array(z.string()), custom: z.string() }));

export const fromApp = z.discriminatedUnion('type', [
  ack,
  z.object({ type: z.literal('hello'), process: z.string() }),
  z.object({ type: z.literal('open'), page: z.enum(['harness', 'live']) }),
  z.object({ type: z.literal('answer'), subject: z.string(), answers }),
  z.object({
    type: z.enum(['stop', 'resume', 'handoff', 'accept', 'decline', 'done', 'skip', 'viewing']),
    /** The id of a take-over, a prompt or a conversation. */
    subject: z.string().optional(),
  }),
]);

export type Ack = z.infer<typeof ack>;
/** Something that the owner did. */
export type Tap = Exclude<z.infer<typeof fromApp>, { type: 'ack' | 'hello' }>;
