import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { badInput, OffstageError } from '../../errors.ts';
import { daemonCommand, IDENTIFY, parseIdentity } from '../commands.ts';
import { runCommand } from '../run-command.ts';
import type { Identity, PhoneProcess, ProcessOutput, Transport } from '../transport.ts';
import { systemEnvironment } from './system-environment.ts';

const SH = '/system/bin/sh';
/** Linux's limit for one argument. */
const MAX_COMMAND_BYTES = (128 << 10) - 1;

/**
 * Runs $1 with pipes for all three streams. Node's own are sockets, and `am`, `pm` and `cmd` hand theirs to
 * system_server, which Magisk's SELinux rules let use root's pipes but not its sockets.
 */
const THROUGH_PIPES = `umask 022; set -o pipefail
{ { cat <&4 2>/dev/null 3>&- & } | ${SH} -c "$1" 2>&1 >&3 3>&- 4<&- | cat >&2; } 3>&1 4<&0 | cat`;

/** The phone that the gateway runs on. */
export class LocalTransport implements Transport {
  readonly #dexFile: string;

  constructor(dexFile: string) {
    this.#dexFile = dexFile;
  }

  async identify(): Promise<Identity> {
    return parseIdentity((await runCommand(this, IDENTIFY)).output);
  }

  async spawn(command: string, output: ProcessOutput): Promise<PhoneProcess> {
    if (Buffer.byteLength(command) > MAX_COMMAND_BYTES)
      throw badInput(`The phone's shell takes commands of up to ${MAX_COMMAND_BYTES} bytes.`);
    return startShell(THROUGH_PIPES, command, output);
  }

  /** It starts as root, since only root can read the dex where it lies, and chooses its uid itself. */
  startDaemon(args: number[], output: ProcessOutput): Promise<PhoneProcess> {
    return startShell(daemonCommand('$1', args), this.#dexFile, output);
  }
}

async function startShell(script: string, argument: string, output: ProcessOutput): Promise<PhoneProcess> {
  // In a session of its own, so that hanging up reaches all that it started.
  const child = spawn(SH, ['-c', script, 'sh', argument], { cwd: '/', env: systemEnvironment(), detached: true });
  await once(child, 'spawn').catch((error: Error) => {
    throw new OffstageError(
      'cannot_spawn',
      `${SH} did not start: ${error.message}.`,
      'Free some memory and try again.',
    );
  });
  let ended = false;
  child.stdout.on('data', output.stdout);
  child.stderr.on('data', output.stderr);
  // A process that stops reading says why through its exit code.
  child.stdin.on('error', () => {});
  child.once('close', (code, signal) => {
    ended = true;
    output.exit(code ?? 128 + constants.signals[signal as NodeJS.Signals]);
  });
  return {
    write: (bytes) => void child.stdin.write(bytes),
    endInput: () => void child.stdin.end(),
    disconnect() {
      child.stdin.destroy();
      if (!ended) hangUp(child.pid as number);
    },
  };
}

function hangUp(group: number): void {
  try {
    process.kill(-group, 'SIGHUP');
  } catch {
    // All of them have ended.
  }
}
