/** How a phone is reached. Nothing above this knows whether adb is in between. */

export interface ProcessOutput {
  stdout(chunk: Buffer): void;
  stderr(chunk: Buffer): void;
  /** Called once. There is no code when the connection was lost first. */
  exit(code?: number): void;
}

export interface PhoneProcess {
  write(bytes: Buffer): void;
  endInput(): void;
  /** Drops the connection, which the process sees as SIGHUP and the end of its input. */
  disconnect(): void;
}

export interface Identity {
  sdk: number;
  model: string;
  /** Android's version, such as `15`. */
  release: string;
  /** Equal for two routes to one running phone, such as its cable and its Wi-Fi address. */
  fingerprint: string;
}

export interface Transport {
  identify(): Promise<Identity>;
  /** Runs the command with the phone's `sh`. */
  spawn(command: string, output: ProcessOutput): Promise<PhoneProcess>;
  startDaemon(args: number[], output: ProcessOutput): Promise<PhoneProcess>;
  /** Lets the phone reach this port of ours on its own loopback. On the phone itself there is no need. */
  lendPort?(port: number): Promise<unknown>;
}

export interface Route {
  serial: string;
  /** adb's word: `device` when usable, else `offline`, `unauthorized` and so on. */
  state: string;
}

export interface PhoneSource {
  list(): Promise<Route[]>;
  transport(serial: string): Transport;
  /** Is told of a phone that became usable. */
  onArrival?: (serial: string) => void;
  close(): void;
}
