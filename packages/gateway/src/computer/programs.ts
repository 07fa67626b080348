import { createInterface } from 'node:readline';
import { OffstageError } from '../errors.ts';
import { Meter } from '../meter.ts';

export interface ProgramOptions {
  cwd?: string;
  signal?: AbortSignal;
  timeoutMs: number;
  /** Gets the lines of both output streams. */
  onLine(line: string): void;
}

/** What it started may outlive it and keep its streams open, as Gradle's daemon can. */
const DRAIN_MS = 1000;

/** Runs a program of this computer to its end, and returns its exit code. */
export async function runProgram(program: string, args: string[], options: ProgramOptions): Promise<number> {
  const { cwd, signal, timeoutMs, onLine } = options;
  // Node alone cannot start gradlew.bat.
  const { default: spawn } = await import('cross-spawn');
  signal?.throwIfAborted();
  const child = spawn(program, args, { cwd, signal, timeout: timeoutMs, stdio: 'pipe', windowsHide: true });
  child.stdin?.end();
  const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
  for (const input of streams) createInterface({ input }).on('line', onLine);
  const running = new Promise<number>((resolve, reject) => {
    child.on('error', (error) => {
      const hint = 'Check that it exists and is executable.';
      reject(
        signal?.aborted
          ? error
          : new OffstageError('cannot_spawn', `${program} did not start: ${error.message}.`, hint),
      );
    });
    child.once('exit', () => setTimeout(() => streams.map((stream) => stream.destroy()), DRAIN_MS).unref());
    child.once('close', (code) => {
      if (!child.killed) resolve(code ?? 1);
      else
        reject(
          new OffstageError(
            'timeout',
            `${program} did not end within ${timeoutMs} ms.`,
            'It was stopped. Run it yourself to see why.',
          ),
        );
    });
  });
  return Meter.charging(running);
}
