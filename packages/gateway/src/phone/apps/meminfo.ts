import { z } from 'zod';

const kilobytes = z.int().optional();

export const memoryFacts = z.object({
  total_pss_kb: z.int(),
  total_rss_kb: kilobytes,
  total_swap_pss_kb: kilobytes,
  java_heap_kb: kilobytes,
  native_heap_kb: kilobytes,
  code_kb: kilobytes,
  stack_kb: kilobytes,
  graphics_kb: kilobytes,
  categories: z.array(z.object({ name: z.string(), pss_kb: z.int() })).describe('Largest first'),
});

/** What `dumpsys meminfo PID` prints. Undefined when the process has gone. */
export function parseMeminfo(dump: string): z.infer<typeof memoryFacts> | undefined {
  const [table = '', summary = ''] = dump.split(/^ App Summary$/m);
  const figure = (label: string): number | undefined => {
    const found = new RegExp(`(?:^| )${label}: +(-?\\d+)`, 'm').exec(summary)?.[1];
    return found === undefined ? undefined : Number(found);
  };
  const total_pss_kb = figure('TOTAL PSS');
  if (total_pss_kb === undefined) return undefined;
  const rows = table.split(/^ +TOTAL /m)[0]?.matchAll(/^ *([A-Za-z.]+(?: [A-Za-z]+)*) +(\d+) /gm) ?? [];
  return {
    total_pss_kb,
    total_rss_kb: figure('TOTAL RSS'),
    total_swap_pss_kb: figure('TOTAL SWAP PSS'),
    java_heap_kb: figure('Java Heap'),
    native_heap_kb: figure('Native Heap'),
    code_kb: figure('Code'),
    stack_kb: figure('Stack'),
    graphics_kb: figure('Graphics'),
    categories: [...rows]
      .map(([, name = '', pss]) => ({ name, pss_kb: Number(pss) }))
      .sort((a, b) => b.pss_kb - a.pss_kb),
  };
}
