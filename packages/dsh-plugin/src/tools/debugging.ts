import { z } from 'zod';
import { device, words } from './arguments.ts';
import { defineTool } from './define.ts';

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000 };
const MAX_FOLLOW_SECONDS = 60;
const TOP_CATEGORIES = 12;

const ofApp = z.object({ package_name: words, ...device });
const spellings = { package_name: ['bundle_id', 'packageName'] };

type Facts = Record<string, unknown>;

/** These members of a reply, which dsh-android names in camel case. */
const renamed = (reply: Facts, names: string): Facts =>
  Object.fromEntries(
    names.split(' ').map((name) => [name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()), reply[name]]),
  );

export const logs = defineTool({
  name: 'android_logs',
  description: 'Read logcat: the recent past, or what comes in the next seconds. Gives the last 300 matching lines.',
  input: z.object({
    mode: z.enum(['snapshot', 'follow']).default('snapshot'),
    duration: z
      .string()
      .regex(/^\d{1,4}[smh]$/, 'expected a time such as 30s, 2m or 1h')
      .default('2m')
      .describe('snapshot: how far back'),
    duration_seconds: z.number().min(1).default(10).describe(`follow: how long, at most ${MAX_FOLLOW_SECONDS}`),
    bundle_id: words.optional().describe('Only this package, even if it has died'),
    tag: words.optional(),
    priority: z.enum(['V', 'D', 'I', 'W', 'E', 'F']).optional().describe('The lowest'),
    buffer: z.enum(['main', 'system', 'crash', 'events', 'radio', 'all']).optional(),
    grep: z.string().optional().describe('A case-sensitive regular expression'),
    ...device,
  }),
  spellings: { bundle_id: ['package_name', 'packageName'] },
  seconds: 300,
  async run(target, { mode, duration, duration_seconds, bundle_id, tag, priority, buffer, grep }) {
    const seconds = Math.min(duration_seconds, MAX_FOLLOW_SECONDS);
    const time =
      mode === 'follow'
        ? { follow_ms: Math.round(seconds * 1000) }
        : { since_ms: Number.parseInt(duration, 10) * UNIT_MS[duration.at(-1) as keyof typeof UNIT_MS] };
    const fields = { ...time, package: bundle_id, tag, priority, buffer, grep: grep || undefined };
    const { lines, matched, truncated, pid } = await target.call<Facts & { lines: string[] }>('logs', fields);
    const note = truncated
      ? `These are the last of ${matched} lines. Narrow it with bundle_id, tag or grep.`
      : undefined;
    const window = mode === 'follow' ? `follow ${seconds}s` : `last ${duration}`;
    return { mode, window, lineCount: lines.length, truncated, lines, pid, note };
  },
});

export const processes = defineTool({
  name: 'android_processes',
  description: 'List the running processes as {pid, name}.',
  input: z.object({ filter: z.string().optional().describe('Part of a name'), ...device }),
  seconds: 120,
  async run(target, { filter }) {
    const { processes } = await target.call<{ processes: Facts[] }>('processes', { filter: filter || undefined });
    const hint = processes.length === 0 ? 'No process matches: the app may not be running.' : undefined;
    return { count: processes.length, processes: processes.map(({ pid, name }) => ({ pid, name })), hint };
  },
});

export const backtrace = defineTool({
  name: 'android_backtrace',
  description: "Get an app's stack traces: its ANR trace if there is one, else its last crash. engine says which.",
  input: z
    .object({
      package_name: words.optional(),
      pid: z.int().positive().optional().describe('Wins over package_name'),
      all_threads: z.boolean().default(true),
      ...device,
    })
    .refine(({ package_name, pid }) => package_name ?? pid, 'Give package_name or pid'),
  spellings,
  async run(target, { package_name, pid, all_threads }) {
    const fields = { ...(pid ? { pid } : { package: package_name }), all_threads };
    const reply = await target.call<Facts & { lines: string[] }>('backtrace', fields);
    const facts = renamed(reply, 'engine pid truncated lines note');
    return { packageName: reply.package, allThreads: all_threads, lineCount: reply.lines.length, ...facts };
  },
});

export const meminfo = defineTool({
  name: 'android_meminfo',
  description: "Get a running app's memory use, in KB: totalPssKb, its heaps and its topCategories.",
  input: ofApp,
  spellings,
  seconds: 120,
  async run(target, { package_name }) {
    const reply = await target.call<Facts & { categories: Facts[] }>('meminfo', { package: package_name });
    return {
      packageName: reply.package,
      ...renamed(reply, 'pid total_pss_kb total_rss_kb total_swap_pss_kb'),
      ...renamed(reply, 'java_heap_kb native_heap_kb code_kb stack_kb graphics_kb'),
      topCategories: reply.categories.slice(0, TOP_CATEGORIES).map((category) => renamed(category, 'name pss_kb')),
    };
  },
});

export const appInfo = defineTool({
  name: 'android_app_info',
  description: 'Say whether an app is installed and running, with its version, SDK levels and folders.',
  input: ofApp,
  spellings,
  seconds: 120,
  async run(target, { package_name }) {
    const reply = await target.call<Facts>('app_info', { package: package_name });
    return {
      packageName: reply.package,
      ...renamed(reply, 'installed version version_code min_sdk target_sdk data_dir code_path'),
      ...renamed(reply, 'first_install_time last_update_time system running pid'),
      installerPackage: reply.installer,
      note: reply.installed ? undefined : 'android_list_apps lists what is installed.',
    };
  },
});
