import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellLine } from '../shell-line.ts';
import { type LogLine, PRIORITIES, parseLogLine } from './logcat.ts';
import { anrsIn, crashesIn, exceptionOf } from './traces.ts';

const SEEDED = { seed: 9, numRuns: 300 };
const TIME = '2025-03-04 05:06:07.089';

/** liblog's threadtime format with the year and the uid, which is the same from API 30 to 37. */
const printed = (user: string, pid: number, priority: string, tag: string, message: string): string =>
  `${TIME} ${[user, pid, pid + 1].map((field) => String(field).padStart(5)).join(' ')} ${priority} ${tag.padEnd(8)}: ${message}`;

test('a log line comes back as it was written', () => {
  const users = fc.constantFrom<[string, number | undefined]>(
    ['root', 0],
    ['1000', 1000],
    ['u0_a5', 10_005],
    ['1010123', 10_123],
    ['', undefined],
  );
  const tags = fc.stringMatching(/^[\w./-]+([: ]\w+)?$/);
  const fields = [users, fc.nat(4e6), fc.constantFrom(...PRIORITIES), tags, fc.string({ unit: 'grapheme' })] as const;
  const property = fc.property(...fields, ([user, appId], pid, priority, tag, message) => {
    const line = parseLogLine(printed(user, pid, priority, tag, message));
    expect(line).toEqual({ time: TIME, appId, pid, tid: pid + 1, priority, tag, message });
  });
  fc.assert(property, SEEDED);
  expect(parseLogLine('--------- beginning of crash')).toBeUndefined();
});

test('Java and native crashes are told apart however their lines mix', () => {
  const logged = (pid: number, tag: string, ...messages: string[]) =>
    messages.map((message) => parseLogLine(printed('10001', pid, 'E', tag, message)) as LogLine);
  const thrown = ['java.lang.Error: a', 'Process: c.d, PID: 1', '\tat a.B.c(B.java:1)'];
  const signalled = [
    'signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0',
    '      #00 pc 0000a1b2  /lib/libx.so',
  ];
  const property = fc.property(fc.infiniteStream(fc.boolean()), (turns) => {
    const java = logged(7, 'AndroidRuntime', 'FATAL EXCEPTION: main', 'Process: a.b:push, PID: 7', ...thrown);
    const native = logged(
      99,
      'DEBUG',
      '*** *** *** ***',
      "ABI: 'arm64'",
      'pid: 8, tid: 9, name: Thread-2  >>> c.d <<<',
      ...signalled,
    );
    const log: LogLine[] = [];
    while (java.length + native.length > 0) log.push(...(turns.next().value ? java : native).splice(0, 1));
    const found = crashesIn(log).sort((a, b) => a.pid - b.pid);
    expect(found.map((crash) => [crash.process, crash.pid, exceptionOf(crash)])).toEqual([
      ['a.b:push', 7, thrown],
      ['c.d', 8, signalled],
    ]);
  });
  fc.assert(property, SEEDED);
});

test.each(['----- end 42 -----\n', '[[TRUNCATED]]\n'])(
  "an ANR that ends in %j has only its app's threads, main first",
  (end) => {
    const thread = (name: string, frame: string) =>
      `"${name}" prio=5 tid=1 Blocked\n  | group="main"\n  at ${frame}\n\n`;
    const dump = [
      `Drop box contents: 2 entries\n\n${'='.repeat(40)}\n2025-03-04 05:06:07 data_app_anr (contents lost)\n`,
      `${'='.repeat(40)}\n2025-03-04 05:06:08 data_app_anr (compressed text, 9 bytes)\nProcess: a.b\nPID: 42\n\n`,
      `----- pid 421 at 2025-03-04 05:06:08 -----\n${thread('main', 'other.App')}----- end 421 -----\n\n`,
      '----- pid 42 at 2025-03-04 05:06:08.123+0100 -----\nCmd line: a.b\n\nDALVIK THREADS (2):\n',
      `${thread('Signal Catcher', 'x.Y')}${thread('main', 'a.B')}${end}`,
    ].join('');
    const lines = ['"main" prio=5 tid=1 Blocked', '  at a.B', '', '"Signal Catcher" prio=5 tid=1 Blocked', '  at x.Y'];
    expect(anrsIn(dump)).toEqual([{ process: 'a.b', pid: 42, time: '2025-03-04 05:06:08', lines }]);
  },
);

test.skipIf(process.platform === 'win32')('a shell reads quoted words as they were', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a\'"\\$`*?~#;&|<>(){}!= \n\t-é') });
  const words = fc.sample(word, SEEDED);
  expect(execFileSync('sh', ['-c', shellLine('printf', '%s\\0', ...words)], { encoding: 'utf8' }).split('\0')).toEqual([
    ...words,
    '',
  ]);
});
