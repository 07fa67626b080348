import { hasCode } from '../../errors.ts';
import { appIdOf } from '../apps/packages.ts';
import type { Shell } from '../shell-line.ts';

export const PRIORITIES = ['V', 'D', 'I', 'W', 'E', 'F'] as const;
export const BUFFERS = ['main', 'system', 'crash', 'events', 'radio', 'all'] as const;

export interface LogLine {
  /** `YYYY-MM-DD HH:MM:SS.mmm`, in the phone's time zone. */
  time: string;
  appId: number | undefined;
  pid: number;
  tid: number;
  priority: string;
  tag: string;
  message: string;
}

// `logcat --uid` came only with Android 12, but every version can print the uid.
const FORMAT = 'threadtime,year,uid';
const LINE = /^(\d{4}-\d\d-\d\d [\d:.]{12}) +(?:(\S+) +)?(\d+) +(\d+) ([VDIWEF]) (.*?):(?: (.*))?$/s;

export function parseLogLine(line: string): LogLine | undefined {
  const [, time, user = '', pid, tid, priority = '', tag = '', message = ''] = LINE.exec(line) ?? [];
  if (!time) return undefined;
  return { time, appId: appIdOf(user), pid: Number(pid), tid: Number(tid), priority, tag: tag.trimEnd(), message };
}

/** As plain `logcat` prints it, with no padding. */
export const formatLogLine = ({ time, pid, tid, priority, tag, message }: LogLine): string =>
  `${time.slice(5)} ${pid} ${tid} ${priority} ${tag}: ${message}`;

export interface LogQuery {
  /** By default main, system and crash. */
  buffer?: (typeof BUFFERS)[number];
  /** In milliseconds on the phone's clock. */
  from?: number;
  /** Go on reading for this long. */
  followMs?: number;
}

export async function readLog(shell: Shell, query: LogQuery, take: (line: LogLine) => void): Promise<void> {
  const { buffer = 'default', from, followMs } = query;
  // logcat reads a whole number as a count of lines, and a short one as a month.
  const since = from && from > 1e12 ? ['-T', (from / 1000).toFixed(3)] : [];
  const words = ['logcat', '-b', buffer, '-v', FORMAT, ...since, ...(followMs ? [] : ['-d'])];
  const onLine = (text: string): void => {
    const line = parseLogLine(text);
    if (line) take(line);
  };
  await shell.eachLine(words, onLine, followMs ? { timeoutMs: followMs } : {}).catch((error: unknown) => {
    if (!followMs || !hasCode(error, 'timeout')) throw error;
  });
}
