import { OffstageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { Meter } from '../meter.ts';
import type { PhoneProcess, Transport } from './transport.ts';

export interface CommandResult {
  /** stdout and stderr, in the order in which they came. */
  output: string;
  code: number;
}

/** Runs one shell command on the phone to its end. */
export function runCommand(
  transport: Pick<Transport, 'spawn'>,
  command: string,
  { timeoutMs = 10_000, signal }: { timeoutMs?: number; signal?: AbortSignal } = {},
): Promise<CommandResult> {
  if (signal?.aborted) return Promise.reject(signal.reason);
  const chunks: Buffer[] = [];
  let size = 0;
  let started: Promise<PhoneProcess> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let onAbort = (): void => {};
  const running = new Promise<CommandResult>((resolve, reject) => {
    const fail = (code: string, message: string, hint: string): void => reject(new OffstageError(code, message, hint));
    const collect = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= LIMITS.shellOutputBytes) chunks.push(chunk);
      else fail('too_large', `The command printed over ${LIMITS.shellOutputBytes >> 20} MiB.`, 'Filter its output.');
    };
    timer = setTimeout(
      () => fail('timeout', `The command did not end within ${timeoutMs} ms.`, 'It was hung up on. Check the phone.'),
      timeoutMs,
    );
    onAbort = () => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    started = transport.spawn(command, {
      stdout: collect,
      stderr: collect,
      exit(code) {
        if (code !== undefined) resolve({ output: Buffer.concat(chunks).toString(), code });
        else fail('outcome_unknown', 'The phone went away while the command ran.', 'Check whether it took effect.');
      },
    });
    started.then((child) => child.endInput(), reject);
  });
  return Meter.charging(running).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', onAbort);
    started?.then(
      (child) => child.disconnect(),
      () => {},
    );
  });
}
