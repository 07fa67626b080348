import { type ChildProcess, execFile } from 'node:child_process';
import type { Readable } from 'node:stream';
import { OffstageError } from '../errors.ts';
import { LineCutter, textOfLine } from '../lines.ts';
import { Meter } from '../meter.ts';
import { follow } from '../signals.ts';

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
  const child = spawn(program, args, { cwd, stdio: 'pipe', windowsHide: true });
  child.stdin?.end();
  const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
  for (const stream of streams) passLines(stream, onLine);
  const stopping = new AbortController();
  const unfollow = follow(stopping, signal);
  const advice = 'It was stopped. Run it yourself to see why.';
  const late = new OffstageError('timeout', `${program} did not end within ${timeoutMs} ms.`, advice);
  const timer = setTimeout(() => stopping.abort(late), timeoutMs);
  stopping.signal.addEventListener('abort', () => stop(child));
  const running = new Promise<number>((resolve, reject) => {
    child.on('error', ({ message }) => {
      const hint = 'Check that it exists and is executable.';
      reject(new OffstageError('cannot_spawn', `${program} did not start: ${message}.`, hint));
    });
    child.once('exit', () => setTimeout(() => streams.map((stream) => stream.destroy()), DRAIN_MS).unref());
    child.once('close', (code) => (stopping.signal.aborted ? reject(stopping.signal.reason) : resolve(code ?? 1)));
  });
  return Meter.charging(running).finally(() => {
    clearTimeout(timer);
    unfollow();
  });
}

function passLines(stream: Readable, onLine: ProgramOptions['onLine']): void {
  const cutter = new LineCutter();
  const give = (lines: Buffer[]): void => {
    for (const line of lines) onLine(textOfLine(line));
  };
  stream.on('data', (chunk: Buffer) => give(cutter.push(chunk))).once('end', () => give(cutter.end()));
}

/** On Windows a batch file runs under cmd.exe, and ending only that would leave Gradle's JVM building. */
function stop(child: ChildProcess): void {
  if (process.platform !== 'win32' || child.exitCode !== null) return void child.kill();
  execFile('taskkill', ['/pid', `${child.pid}`, '/t', '/f'], { windowsHide: true }, () => child.kill());
}
