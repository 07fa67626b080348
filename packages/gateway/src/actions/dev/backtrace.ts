import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import { packageOfProcess, processOf } from '../../phone/apps/processes.ts';
import { readAnrs, readCrashes, type Trace, threadsOf } from '../../phone/logs/traces.ts';
import type { Shell } from '../../phone/shell-line.ts';
import { defineAction } from '../core/define.ts';
import { allowedProcesses, packageName, shellFor } from './access.ts';

const MAX_LINES = 200;
const ENGINES = ['anr-trace', 'logcat-crash'] as const;

type Found = Omit<Trace, 'time'> & { engine: (typeof ENGINES)[number]; note: string };

export const backtrace = defineAction({
  name: 'backtrace',
  summary: "Show an app's threads as they are now (with root), or else at its last ANR or crash.",
  effect: 'privileged',
  looks: true,
  input: z
    .object({
      package: packageName.optional(),
      pid: z.int().min(1).optional().describe('Wins over `package`'),
      all_threads: z.boolean().default(true).describe('With false, only the main thread'),
    })
    .refine((given) => given.package ?? given.pid, 'give `package` or `pid`'),
  output: z.object({
    engine: z.enum(ENGINES),
    note: z.string().describe('Where the trace is from'),
    pid: z.int(),
    package: z.string(),
    lines: z.array(z.string()),
    truncated: z.boolean(),
  }),
  command: { args: [[], ['package']] },
  async run(call, { package: app = '', pid, all_threads }) {
    const shell = await shellFor(call, app);
    const all = await allowedProcesses(call, shell);
    const running = pid ? all.find((each) => each.pid === pid) : processOf(all, app);
    const isIts = (trace: Trace): boolean => (pid ? trace.pid === pid : packageOfProcess(trace.process) === app);
    const found = (running && (await live(shell, running.pid, running.name))) ?? (await recorded(shell, isIts));
    if (!found) {
      throw new OffstageError(
        'no_backtrace',
        `The phone has no ANR or crash on record for ${pid ? `process ${pid}` : app}.`,
        running ? "Only root can read a running app's threads. Try `logs`." : 'Try `logs`.',
      );
    }
    const { engine, note, process } = found;
    call.gateway.switches.requireApps([packageOfProcess(process)]);
    const firstGap = engine === 'anr-trace' && !all_threads ? found.lines.indexOf('') : -1;
    const wanted = firstGap < 0 ? found.lines : found.lines.slice(0, firstGap);
    const lines = wanted.slice(0, MAX_LINES);
    const truncated = lines.length < wanted.length;
    const data = [`# ${note}`, ...lines, ...(truncated ? [`# ${wanted.length - lines.length} more lines`] : [])];
    return {
      data: data.join('\n'),
      engine,
      note,
      pid: found.pid,
      package: packageOfProcess(process),
      lines,
      truncated,
    };
  },
});

/** debuggerd refuses anyone but root. */
async function live(shell: Shell, pid: number, process: string): Promise<Found | undefined> {
  const lines = threadsOf((await shell.attempt(['debuggerd', '-j', pid])).output, pid);
  if (lines.length === 0) return undefined;
  return { engine: 'anr-trace', note: `The threads of ${process} (pid ${pid}), just now.`, process, pid, lines };
}

/** The newer of the two: last week's ANR must not hide today's crash. */
async function recorded(shell: Shell, isIts: (trace: Trace) => boolean): Promise<Found | undefined> {
  const [crashes, ...anrs] = await Promise.all([readCrashes(shell), readAnrs(shell, true), readAnrs(shell, false)]);
  const [crash, anr] = [crashes.findLast(isIts), anrs.flat().findLast(isIts)];
  const noteOn = (what: string, { process, pid, time }: Trace): string =>
    `The ${what} of ${process} (pid ${pid}) at ${time}.`;
  if (anr && !(crash && crash.time > anr.time)) return { ...anr, engine: 'anr-trace', note: noteOn('ANR', anr) };
  return crash && { ...crash, engine: 'logcat-crash', note: noteOn('crash', crash) };
}
