import type { Shell } from '../shell-line.ts';
import { type LogLine, readLog } from './logcat.ts';

/** Where a process was when it crashed or stopped responding. */
export interface Trace {
  process: string;
  pid: number;
  /** In the phone's time zone, and in an order that sorts. */
  time: string;
  lines: string[];
}

/** The Java and native crashes in the crash buffer, oldest first. */
export function crashesIn(log: LogLine[]): Trace[] {
  const crashes: Trace[] = [];
  // Two processes can crash at once. A native crash is written by a process other than its own.
  const byWriter = new Map<string, Trace>();
  for (const { tag, pid, time, message } of log) {
    const writer = `${tag} ${pid}`;
    if (tag === 'AndroidRuntime' ? message.startsWith('FATAL EXCEPTION: ') : message.startsWith('*** *** ***')) {
      const crash = { process: '', pid, time, lines: [] };
      crashes.push(crash);
      byWriter.set(writer, crash);
    }
    const crash = byWriter.get(writer);
    if (!crash) continue;
    crash.lines.push(message);
    const named =
      /^Process: (?<name>\S+), PID: (?<id>\d+)$/.exec(message) ??
      /^pid: (?<id>\d+), .*>>> (?<name>\S+) <<</.exec(message);
    if (named && !crash.process) Object.assign(crash, { process: named.groups?.name, pid: Number(named.groups?.id) });
  }
  return crashes.filter((crash) => crash.process);
}

export async function readCrashes(shell: Shell): Promise<Trace[]> {
  const log: LogLine[] = [];
  await readLog(shell, { buffer: 'crash' }, (line) => log.push(line));
  return crashesIn(log);
}

/** A crash without its heading: the exception and its trace, or the signal and its frames. */
export function exceptionOf({ lines }: Trace): string[] {
  if (lines[0]?.startsWith('FATAL')) return lines.slice(2);
  return lines.filter((line) => /^(signal |Abort message|Cause:| +#\d+ pc )/.test(line));
}

/** One process's part of a dump of threads. The dump of an ANR has those of other apps too. */
export function threadsOf(dump: string, pid: number): string[] {
  const start = dump.indexOf(`----- pid ${pid} at `);
  if (start < 0) return [];
  const [, ...rest] = dump.slice(start).split('\n');
  // The drop box cuts a long entry, so the end marker may be missing.
  const end = rest.findIndex((line) => line.startsWith('----- '));
  const lines = end < 0 ? rest : rest.slice(0, end);
  const first = lines.findIndex((line) => line.startsWith('"'));
  const threads = first < 0 ? [] : lines.slice(first).join('\n').trimEnd().split('\n\n');
  const isMain = (thread: string): number => Number(thread.startsWith('"main" '));
  const ordered = threads.filter((thread) => thread.startsWith('"')).sort((a, b) => isMain(b) - isMain(a));
  // The lines with a bar are the scheduler's figures.
  return ordered
    .flatMap((thread) => [...thread.split('\n').filter((line) => !line.startsWith('  | ')), ''])
    .slice(0, -1);
}

/** From `dumpsys dropbox --print`, oldest first. */
export function anrsIn(dump: string): Trace[] {
  return dump.split(/^={40}\n/m).flatMap((entry) => {
    const time = /^([\d-]{10} [\d:]{8})\S* \w+_anr /.exec(entry)?.[1];
    const process = /^Process: (\S+)$/m.exec(entry)?.[1];
    const pid = Number(/^PID: (\d+)$/m.exec(entry)?.[1]);
    const lines = threadsOf(entry, pid);
    return time && process && lines.length > 0 ? { process, pid, time, lines } : [];
  });
}

/** Only the system can read /data/anr, but the drop box has a copy that the shell may print. */
export async function readAnrs(shell: Shell, system: boolean): Promise<Trace[]> {
  const lines: string[] = [];
  const words = ['dumpsys', 'dropbox', '--print', system ? 'system_app_anr' : 'data_app_anr'];
  await shell.eachLine(words, (line) => lines.push(line));
  return anrsIn(lines.join('\n'));
}
