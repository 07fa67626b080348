import type { GrantRequest, Place } from './protocol.ts';

/** What a host page gives the console. */
export interface ConsoleOptions extends Place {
  /** The URL, ending in a slash, under which the host serves or relays the gateway's `console/…` routes. */
  base: string;
  /**
   * Resolves to the `path` that the gateway's `grant` action returns. It is asked again for each connection. The
   * message of a rejection is shown, and one with `final: true` is not tried again.
   */
  grant(request: GrantRequest): Promise<string>;
  /** By default, the system's. */
  theme?: 'light' | 'dark';
  /** A host that has its own title bar and its own way to ask questions leaves ours out. */
  embedded?: boolean;
  /** Emulators that do not run. The picker lists them, and calls `boot`, which resolves to the new serial. */
  offline?: { names: string[]; boot(name: string): Promise<string> };
}

export interface MountedConsole {
  /** A new `device` or `display` moves the picker there. */
  update(options: Partial<ConsoleOptions>): void;
  unmount(): void;
}
