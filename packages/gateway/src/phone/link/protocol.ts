import type { Bounds } from '../../screen/snapshot.ts';

/** The daemon's operations and events. Both ends ship together, so none of this is a public format. */

/** How many frames and accessibility events a display has had, and how many milliseconds ago the last ones were. */
export interface Pulse {
  frames: number;
  events: number;
  frameAge: number;
  eventAge: number;
}

export interface DisplayInfo {
  id: number;
  width: number;
  height: number;
  dpi: number;
  rotation: number;
  awake: boolean;
  locked: boolean;
}

/** What Android granted a hidden display. */
export interface Grants {
  trusted: boolean;
  ownFocus: boolean;
  alwaysUnlocked: boolean;
  ownPowerGroup: boolean;
  keyboardConfined: boolean;
  cutout: boolean;
}

export interface DisplaySize {
  width?: number;
  height?: number;
  dpi?: number;
}

export interface Task {
  id: number;
  display: number;
  user: number;
  /** Nothing covers it. On the main screen, that screen is also on. */
  visible: boolean;
  /** `package/activity`. */
  top: string;
  packages: string[];
  /** An ordinary app: not the launcher, a split screen or a floating video. */
  movable: boolean;
  /** A floating video. */
  pinned: boolean;
  /** It has been on the main screen, so it goes back there instead of being closed. */
  borrowed: boolean;
}

export type AppOfUser = [packageName: string, user: number];

export interface TaskList {
  serial: number;
  /** Each display's top task comes first. */
  tasks: Task[];
  /** The apps that are playing sound, muted or not, where Android tells us. */
  playing: AppOfUser[];
}

export interface Activity {
  package: string;
  activity: string;
}

export interface App extends Activity {
  label: string;
  user: number;
}

export interface RawWindow {
  id: number;
  type: number;
  title?: string;
  package?: string;
  bounds: Bounds;
  /** How many rows are its nodes. */
  nodes: number;
}

/** The nodes come as the reply's bytes, which `NodeRows` reads. */
export interface RawTree {
  facts: { width: number; height: number; generation: number; incomplete: boolean };
  windows: RawWindow[];
}

/** Where Android finds a node. `virtual` and `embedded` are -1 for a plain view of the window's own process. */
export interface NodeAddress {
  window: number;
  view: number;
  virtual: number;
  embedded: number;
}

/** One finger's points, with times from the start of the gesture. */
export type Stroke = (readonly [x: number, y: number, ms: number])[];

export interface Encoding {
  format: 'jpeg' | 'png';
  quality: number;
  scale: number;
}

export type Edit =
  | { action: 'setText'; text: string }
  | { action: 'selectAll'; length: number }
  | { action: 'focus' | 'submit' | 'none' };

type Op<Args, Result> = { args: Args; result: Result };
type None = Record<never, never>;
type Landed = { pulse: Pulse };

/** Each of these may change what an app shows, so none is ever repeated. */
export interface InputOps {
  touch: Op<{ strokes: Stroke[] }, Landed>;
  key: Op<{ code: number; meta: number }, Landed>;
  /** One event of a live touch. `ms` counts from its first. */
  finger: Op<{ phase: 'down' | 'move' | 'up'; finger: number; x: number; y: number; ms: number }, Landed>;
  wheel: Op<{ x: number; y: number; dx: number; dy: number }, Landed>;
  /** With no rotation, the setting goes back to what it was. */
  rotate: Op<{ rotation?: number }, Landed>;
  shade: Op<{ panel: 'notifications' | 'quick_settings' | 'collapse' }, Landed>;
  lock: Op<None, Landed>;
  paste: Op<{ text: string }, Landed>;
  launch: Op<Activity & { user: number; entry?: boolean; uri?: string }, Landed>;
  edit: Op<{ field: NodeAddress } & Edit, Landed & { accepted: boolean; text?: string; maxLength?: number }>;
}

export interface DisplayOps extends InputOps {
  describe: Op<None, DisplayInfo>;
  release: Op<None, TaskList>;
  liftFingers: Op<None, None>;
  /** The nodes are always read anew, but sent only if they differ from the version that we have. */
  tree: Op<{ budget: number; have?: number }, { version: number; pulse: Pulse; tree?: RawTree }>;
  wait: Op<{ frames?: number; events?: number; millis: number }, Pulse>;
  frame: Op<
    Encoding & { have?: number; haveRotation?: number },
    { frame: number; rotation: number; pulse: Pulse; width?: number; height?: number; black?: boolean }
  >;
}

export interface PhoneOps {
  ping: Op<None, null>;
  create: Op<DisplaySize & { name: string; dark?: boolean }, DisplayInfo & Grants>;
  apps: Op<{ package?: string }, { currentUser: number; users: number[]; apps: App[] }>;
  resolve: Op<
    { uri: string; package?: string; user?: number },
    { user: number; handlers: Activity[]; preferred?: Activity }
  >;
  tasks: Op<None, TaskList>;
  /** The process of the app's newest crash in the last `within` milliseconds. */
  crash: Op<{ package: string; user: number; within: number }, { pid?: number }>;
  move: Op<{ task: number; to: number; ours?: boolean }, TaskList>;
  clipboard: Op<{ text?: string }, { text: string }>;
  mute: Op<{ apps: AppOfUser[] }, { loud: string[] }>;
  tryMuting: Op<None, { works: boolean }>;
  enableService: Op<{ service?: string }, null>;
  companionFind: Op<None, { uid?: number; version?: string; certificate?: string }>;
  companionWake: Op<{ uid: number }, null>;
  companionSend: Op<{ text: string }, { sent: boolean }>;
}

export type Ops = PhoneOps & {
  [Name in keyof DisplayOps]: Op<DisplayOps[Name]['args'] & { display: number }, DisplayOps[Name]['result']>;
};

export interface Hello {
  pid: number;
  uid: number;
  sdk: number;
  /** It found the journal of a daemon that had no chance to clean up. Absent if the undoing failed. */
  followsKill?: boolean;
}

export interface Events {
  hello: [Hello];
  companion: [{ text: string }];
  companionStarted: [];
  companionDied: [];
  tasks: [TaskList];
  diverted: [{ task: number; display: number }];
  toast: [{ package: string; text: string }];
}
