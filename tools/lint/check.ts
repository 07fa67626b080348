import { ToolError } from '../setup/report.ts';

export interface Check {
  name: string;
  /** Fails by throwing. */
  run(): Promise<unknown>;
}

export interface Tally {
  passed: number;
  failed: number;
}

/** Runs every check, also after one has failed, and prints a line for each. */
export async function runChecks(checks: Check[]): Promise<Tally> {
  const tally = { passed: 0, failed: 0 };
  for (const check of checks) {
    const start = performance.now();
    try {
      await check.run();
      console.log(`ok    ${check.name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
      tally.passed++;
    } catch (error) {
      console.log(`FAIL  ${check.name}`);
      console.log(error instanceof ToolError ? error.message : error);
      tally.failed++;
    }
  }
  return tally;
}
