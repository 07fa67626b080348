import type { Identity } from './transport.ts';

/** What every transport asks of a phone's shell. */

// Emulators and cheap phones share serial numbers, so the boot id is part of what tells phones apart.
export const IDENTIFY =
  'getprop ro.build.version.sdk; getprop ro.product.model; getprop ro.build.version.release; getprop ro.serialno; cat /proc/sys/kernel/random/boot_id';

export function parseIdentity(output: string): Identity {
  const [sdk = '', model = '', release = '', ...rest] = output.split('\n').map((line) => line.trim());
  return { sdk: Number(sdk), model, release, fingerprint: rest.join(' ') };
}

/** With SIGHUP ignored, a lost gateway reaches the daemon as the end of its input, and it can clean up. */
export function daemonCommand(dex: string, args: number[]): string {
  return `trap '' HUP; CLASSPATH=${dex} exec app_process / dev.offstage.daemon.Main ${args.join(' ')}`;
}
