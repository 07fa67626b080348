import { z } from 'zod';
import type { Shell } from '../shell-line.ts';

export const processFacts = z.object({
  pid: z.int(),
  ppid: z.int(),
  user: z.string(),
  rss_kb: z.int(),
  name: z.string(),
});

export type ProcessFacts = z.infer<typeof processFacts>;

export function parseProcesses(table: string): ProcessFacts[] {
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\S+) +(\d+) +(.*\S)/gm)].map(
    ([, pid, ppid, user = '', rss, name = '']) => ({
      pid: Number(pid),
      ppid: Number(ppid),
      user,
      rss_kb: Number(rss),
      name,
    }),
  );
}

/** NAME, never ARGS: a command's arguments can hold secrets. */
export const readProcesses = async (shell: Shell): Promise<ProcessFacts[]> =>
  parseProcesses(await shell.text('ps', '-A', '-w', '-o', 'PID,PPID,USER,RSS,NAME'));

/** An app's further processes are called `package:name`. */
export const packageOfProcess = (name: string): string => name.split(':')[0] as string;

/** The app's main process, or else any of its others. */
export function processOf(all: ProcessFacts[], app: string): ProcessFacts | undefined {
  return all.find(({ name }) => name === app) ?? all.find(({ name }) => packageOfProcess(name) === app);
}
