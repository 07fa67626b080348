/** What the console and the gateway say to each other. Both ends ship together, so this is not a public format. */

/** Each opens `console/<kind>` and nothing else. All but `control` are for one display. */
export const GRANT_KINDS = ['control', 'stream', 'mjpeg', 'image'] as const;

export interface Place {
  device?: string;
  display?: string;
}

export interface GrantRequest extends Place {
  kind: (typeof GRANT_KINDS)[number];
}

export interface Trouble {
  code: string;
  message: string;
  hint: string;
}

export type TextFormat = 'compact' | 'flat';

/** To `console/stream`. `x` and `y` are fractions of the picture. */
export type ToStream =
  /** The picture's long side, in the viewer's device pixels. No frame comes before this. */
  | { type: 'size'; pixels: number }
  /** A frame was drawn. */
  | { type: 'ack' }
  /** `ms` is on any clock that runs on during the touch. */
  | { type: 'touch'; phase: 'down' | 'move' | 'up' | 'cancel'; finger: number; x: number; y: number; ms: number }
  /** In notches, to the right and down. */
  | { type: 'wheel'; x: number; y: number; dx: number; dy: number }
  | { type: 'text'; text: string }
  | { type: 'key'; key: string }
  /** Starts the inspector, or with no format ends it. */
  | { type: 'inspect'; format?: TextFormat };

export interface Inspected {
  width: number;
  height: number;
  /** As the agent gets it. */
  text: string;
  elements: { id: number; bounds: readonly [number, number, number, number]; active: boolean }[];
}

/** From `console/stream`. A binary message is a JPEG. */
export type FromStream =
  /** In display pixels. It comes before the first frame, and again after a change or a trouble. */
  | { type: 'screen'; width: number; height: number; black: boolean }
  /** Why there is no picture. The next frame ends it. */
  | ({ type: 'trouble' } & Trouble)
  /** Why the viewer's own input did not land. */
  | ({ type: 'refused' } & Trouble)
  /** An agent's fingers, in display pixels. */
  | { type: 'marks'; strokes: [x: number, y: number][][] }
  | { type: 'inspected'; screen?: Inspected; trouble?: Trouble };

/** One action in the timeline. It holds nothing that was typed. */
export interface Entry extends Place {
  id: number;
  /** When it began, in milliseconds since 1970. */
  at: number;
  ms: number;
  who: 'vd' | 'REST' | 'MCP' | 'DSH' | 'console';
  action: string;
  detail: string;
  /** The failure's code. */
  error?: string;
}

/** To `console/control`: an action of the table, out of those that the console needs. */
export interface ToControl {
  id: number;
  action: string;
  input: object;
}

export interface ActionReply {
  success: boolean;
  message?: string;
  error?: { code: string; hint: string };
}

export interface Asking {
  request_id: string;
  questions: {
    id: string;
    header?: string;
    question: string;
    multi_select: boolean;
    options: { label: string; description?: string }[];
  }[];
}

/** From `console/control`. */
export type FromControl =
  | { type: 'reply'; id: number; reply: ActionReply }
  /** First all that are kept, then each new one. One with a known id replaces it. */
  | { type: 'entries'; entries: Entry[] }
  /** All that wait for an answer, oldest first. */
  | { type: 'questions'; open: Asking[] };
