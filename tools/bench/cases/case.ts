import { APPS } from '../../../tests/support/gateway.ts';
import type { Fields, Interfaces } from '../interfaces.ts';
import { sample, timeRow } from '../measure.ts';
import type { Rig, Row } from '../rig.ts';

/** One use of an action, which is timed through each interface that offers it. */
export interface Case {
  action: string;
  /** By default, the action's. */
  name?: string;
  /** `run` counts on across the interfaces, so that a case can alternate between two states. */
  fields?: Fields | ((run: number) => Fields | Promise<Fields>);
  only?: keyof Interfaces;
  runs?: number;
  warmUp?: number;
  /** Not timed. By default a read, as an agent makes between its steps, so that the screen has come to rest. */
  before?(rig: Rig, run: number): Promise<unknown>;
  /** What somebody else has to do before the call can end. */
  meanwhile?(rig: Rig): Promise<unknown>;
}

/** Cases that share a set-up, in an order in which each leaves what the next needs. */
export interface Scene {
  setUp(rig: Rig): Promise<unknown>;
  cases: Case[];
  tearDown?(rig: Rig): Promise<unknown>;
}

export const nothing = (): Promise<void> => Promise.resolve();

export const opening = (app: string, activity?: string) => (rig: Rig) => rig.rest('launch', { package: app, activity });

/** So that the first cases do not pay for both runtimes' compiling of what all of them share. */
export async function warmUp(rig: Rig): Promise<void> {
  await opening(APPS.feed, '.Nodes500')(rig);
  const calls = { click: { x: 300, y: 30 }, dump_ui: { format: 'compact' }, screenshot: {} };
  for (const [action, fields] of Object.entries(calls)) {
    for (let run = 0; run < 300; run++) await rig.rest(action, fields);
  }
  await rig.rest('stop');
}

/** A row for each interface, with its name as the column. */
export async function timeCase(rig: Rig, interfaces: Interfaces, timed: Case, mostRuns = 30): Promise<Row[]> {
  const { action, name = action, fields = {}, before = () => rig.rest('dump_ui'), meanwhile, warmUp } = timed;
  const rows: Row[] = [];
  let count = 0;
  for (const [column, { offers, call }] of Object.entries(interfaces)) {
    if (!offers(action) || (timed.only ?? column) !== column) continue;
    const runs = Math.min(timed.runs ?? mostRuns, mostRuns, column === 'vd' ? 10 : mostRuns);
    let input: Fields;
    const prepare = async (): Promise<void> => {
      await before(rig, count);
      input = typeof fields === 'function' ? await fields(count) : fields;
      count++;
    };
    const samples = await sample({ runs, warmUp, before: prepare }, async () => {
      const start = performance.now();
      const answer = call(action, input).then(({ android }) => ({ android, ms: performance.now() - start }));
      return (await Promise.all([answer, meanwhile?.(rig)]))[0];
    });
    rows.push({ ...timeRow(name, samples), column });
  }
  return rows;
}

export async function timeScene(rig: Rig, interfaces: Interfaces, scene: Scene, report: (row: Row) => void) {
  await scene.setUp(rig);
  for (const timed of scene.cases) (await timeCase(rig, interfaces, timed)).forEach(report);
  await scene.tearDown?.(rig);
}
