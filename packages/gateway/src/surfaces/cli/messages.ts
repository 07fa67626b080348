/** What `vd` and the gateway say to each other: a line of JSON each way, then the answer's bytes until the end. */

/** While a command runs, the gateway sends a space this often. So a caller can tell a long one from a suspended gateway. */
export const BEAT_MS = 5000;

export interface CommandRequest {
  /** A gateway of another build answers `stale` and ends. */
  build: string;
  argv: string[];
  cwd: string;
  /** ANDROID_SERIAL, as the caller's shell has it. */
  device?: string;
  /** Sent only after `needs: 'stdin'`. */
  stdin?: string;
}

/**
 * One action, by the DeepSeek Harness plugin. A gateway of any build answers it, as it would over REST: the plugin
 * brings its own build, and must not end the one that `vd` started.
 */
export interface ActionRequest {
  action: string;
  fields: object;
}

/** The action's JSON reply. An image follows it as the bytes. */
export interface ActionReply {
  success: boolean;
  /** What happened, with the next step if it failed. */
  sentence: string;
  data?: string;
  notice?: string;
  performed?: boolean;
  error?: { code: string };
}

export interface CommandAnswer {
  exit?: number;
  stdout?: string;
  stderr?: string;
  /** Where the bytes go: a path, or `-` for stdout. */
  file?: string;
  /** How many bytes follow, so that half an image is never taken for a whole one. */
  size?: number;
  /** Nothing was done. The command has to be sent again with this. */
  needs?: 'stdin' | 'gateway' | 'own-process';
  stale?: boolean;
  /** A line for stderr from a long command. Another answer follows. */
  progress?: string;
  /** The connection now carries MCP. */
  mcp?: unknown;
  reply?: ActionReply;
}

export interface CommandResult extends CommandAnswer {
  bytes?: Buffer;
}
