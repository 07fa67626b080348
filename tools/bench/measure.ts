import type { Row } from './rig.ts';

export interface Sample {
  ms: number;
  android?: number;
}

export function percentile(values: number[], part: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * part))] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export interface Plan {
  runs: number;
  /** Runs that are not counted. By default a fifth as many. */
  warmUp?: number;
  /** Runs before each one, and is not timed. */
  before?(run: number): Promise<unknown>;
}

/** Times the work. If it resolves to something with `ms` or `android`, those are used. */
export async function sample(plan: Plan, work: (run: number) => Promise<unknown>): Promise<Sample[]> {
  const { runs, warmUp = Math.ceil(runs / 5), before } = plan;
  const samples: Sample[] = [];
  for (let run = 0; run < warmUp + runs; run++) {
    await before?.(run);
    const start = performance.now();
    const result = (await work(run)) as Partial<Sample> | undefined;
    const ms = performance.now() - start;
    if (run >= warmUp) samples.push({ ms: result?.ms ?? ms, android: result?.android });
  }
  return samples;
}

export const ourShares = (samples: Sample[]): number[] => samples.map(({ ms, android = 0 }) => ms - android);

export function timeRow(name: string, samples: Sample[]): Row {
  const times = samples.map(({ ms }) => ms);
  const split = samples.every(({ android }) => android !== undefined);
  return {
    name,
    value: median(times),
    unit: 'ms',
    p99: samples.length >= 100 ? percentile(times, 0.99) : undefined,
    android: split ? median(samples.map(({ android = 0 }) => android)) : undefined,
    ours: split ? median(ourShares(samples)) : undefined,
  };
}
