import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { uncachedQuality } from '../phone/frames.ts';
import { runCommand } from '../phone/run-command.ts';
import { Call } from './core/call.ts';
import { defineAction } from './core/define.ts';
import { PROBE_APP, perform } from './doctor.ts';
import { launch } from './input/launch.ts';
import { click } from './input/tap.ts';
import { dumpUi } from './read.ts';
import { screenshot } from './screenshot.ts';

const COMMAND_MS = 60_000;

const row = z.object({
  name: z.string(),
  ours_ms: z.number(),
  command: z.string(),
  command_ms: z.number().optional().describe('Absent when the command failed'),
  ratio: z.number().optional().describe('How many times faster Offstage was'),
});

/** The median time of the work, after one run that warms it up. */
async function medianMs(runs: number, work: (run: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run <= runs; run++) {
    const start = performance.now();
    await work(run);
    if (run > 0) times.push(performance.now() - start);
  }
  return Number((times.sort((a, b) => a - b)[runs >> 1] as number).toFixed(2));
}

export const bench = defineAction({
  name: 'bench',
  summary: "Time a tap, a screen read and a screenshot beside Android's own commands, in the Settings app.",
  effect: 'owner',
  input: z.object({ runs: z.int().min(1).max(1000).default(10), device: z.string().optional() }),
  output: z.object({ rows: z.array(row) }),
  takes: ({ runs }) => (runs + 1) * COMMAND_MS,
  command: {},
  async run(outer, { runs }) {
    const { gateway, caller, address, signal } = outer;
    // `uiautomator dump` and `screencap` can only look at the main screen. What they see is thrown away.
    outer.requireMain();
    const { transport } = await outer.phone();
    const call = new Call(gateway, caller, { ...address, display: `bench-${randomBytes(3).toString('hex')}` }, signal);
    const compare = async (
      name: string,
      ours_ms: number,
      command: string,
      proof = '',
    ): Promise<z.infer<typeof row>> => {
      let works = true;
      const command_ms = await medianMs(runs, async () => {
        if (!works) return;
        const { code, output } = await runCommand(transport, command, { timeoutMs: COMMAND_MS, signal });
        works = code === 0 && output.includes(proof);
      });
      return { name, ours_ms, command, ...(works && { command_ms, ratio: Number((command_ms / ours_ms).toFixed(1)) }) };
    };
    let read: number;
    let picture: number;
    let tap: z.infer<typeof row>;
    try {
      const { display_id } = await perform(call, launch, { package: PROBE_APP });
      read = await medianMs(runs, () => perform(call, dumpUi));
      picture = await medianMs(runs, (run) => perform(call, screenshot, { quality: uncachedQuality(run) }));
      const ours = await medianMs(runs, () => perform(call, click, { x: 0, y: 0 }));
      tap = await compare('tap', ours, `input -d ${Number(display_id)} tap 0 0`);
    } finally {
      // This also frees UiAutomation for `uiautomator`.
      await (await call.seat(true)).stop();
      call.end();
    }
    const rows = [
      tap,
      // It exits with 0 even when it gives up on a screen that never comes to rest.
      await compare('screen read', read, 'uiautomator dump /dev/null', 'dumped to'),
      await compare('screenshot', picture, 'screencap -p >/dev/null'),
    ];
    const line = ({ name, ours_ms, command, command_ms, ratio }: z.infer<typeof row>): string =>
      `${name.padEnd(12)}${`${ours_ms} ms`.padStart(11)}   \`${command}\`: ${ratio === undefined ? 'failed on this phone' : `${command_ms} ms, ${ratio} times ours`}`;
    return { rows, data: rows.map(line).join('\n') };
  },
});
