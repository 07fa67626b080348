import { z } from 'zod';
import { processOf, readProcesses } from '../../phone/apps/processes.ts';
import { BUFFERS, formatLogLine, type LogLine, PRIORITIES, readLog } from '../../phone/logs/logcat.ts';
import { defineAction } from '../core/define.ts';
import { deniedAppIds, packageName, requireInstalled, shellFor } from './access.ts';
import { pattern, patternFilter } from './pattern.ts';

const BYTES_PER_LINE = 100;
const MIN_BYTES = 30_000;
const BATCH_LINES = 500;

export const logs = defineAction({
  name: 'logs',
  summary: "Read Android's log, or follow it for a while. An app's lines stay readable after it has died.",
  effect: 'privileged',
  looks: true,
  input: z.object({
    package: packageName.optional().describe("Only this app's lines"),
    tag: z.string().min(1).max(200).optional(),
    priority: z.enum(PRIORITIES).default('V').describe('The lowest to show'),
    buffer: z.enum(BUFFERS).optional().describe('By default main, system and crash'),
    grep: pattern.optional().describe('A regular expression that a line must match. Letter case counts'),
    since_ms: z.int().min(1).default(120_000).describe('How far back to read'),
    follow_ms: z.int().min(0).max(60_000).default(0).describe('Instead, collect new lines for this long'),
    max_lines: z.int().min(1).max(10_000).default(300).describe('The newest are kept'),
  }),
  output: z.object({
    lines: z.array(z.string()),
    matched: z.int().describe('How many lines matched, kept or not'),
    truncated: z.boolean(),
    pid: z.int().optional().describe("The app's, if it runs"),
  }),
  takes: ({ follow_ms }) => follow_ms,
  command: { args: [[], ['package']] },
  async run(call, { package: app, tag, priority, buffer, grep, since_ms, follow_ms, max_lines }) {
    const tail = new Tail(max_lines, grep);
    const shell = await shellFor(call, app);
    const [now, denied, appId, running] = await Promise.all([
      shell.now(),
      deniedAppIds(call, shell),
      app && requireInstalled(shell, app),
      app ? readProcesses(shell).then((all) => processOf(all, app)) : undefined,
    ]);
    const priorities: readonly string[] = PRIORITIES.slice(PRIORITIES.indexOf(priority));
    const isWanted = (line: LogLine): boolean =>
      priorities.includes(line.priority) && (!tag || line.tag === tag) && (!app || line.appId === appId);
    // The system logs an app's intents and notifications under its own uid.
    const isDenied = (line: LogLine): boolean =>
      denied.has(line.appId) || call.gateway.switches.deniedApps.some((name) => line.message.includes(name));
    await readLog(shell, { buffer, from: follow_ms ? now : now - since_ms, followMs: follow_ms }, (line) => {
      if (isWanted(line) && !isDenied(line)) tail.add(formatLogLine(line));
    });
    const { lines, matched } = tail.end();
    const truncated = lines.length < matched;
    const cut = `# the last ${lines.length} of ${matched} lines: filter them, or raise max_lines`;
    const data = [...(truncated ? [cut] : []), ...lines].join('\n') || '# no line matches';
    return { data, lines, matched, truncated, pid: running?.pid };
  },
});

/** The newest lines that match, in bounded memory. */
class Tail {
  readonly #maxLines: number;
  readonly #filter: ReturnType<typeof patternFilter>;
  #waiting: string[] = [];
  #kept: string[] = [];
  #matched = 0;
  #failure: unknown;

  constructor(maxLines: number, grep: string | undefined) {
    this.#maxLines = maxLines;
    this.#filter = patternFilter(grep);
  }

  add(line: string): void {
    if (!this.#failure && this.#waiting.push(line) >= BATCH_LINES) this.#sift();
  }

  end(): { lines: string[]; matched: number } {
    this.#sift();
    if (this.#failure) throw this.#failure;
    let room = Math.max(MIN_BYTES, this.#maxLines * BYTES_PER_LINE);
    const overflowing = this.#kept.findLastIndex((line) => {
      room -= Buffer.byteLength(line) + 1;
      return room < 0;
    });
    return { lines: this.#kept.slice(overflowing + 1), matched: this.#matched };
  }

  /** It runs inside a stream's event, where nothing could catch a throw. */
  #sift(): void {
    try {
      const matching = this.#filter(this.#waiting.splice(0), (line) => line);
      this.#matched += matching.length;
      this.#kept = this.#kept.concat(matching).slice(-this.#maxLines);
    } catch (error) {
      this.#failure = error;
    }
  }
}
