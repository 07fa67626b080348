import type { Json } from '../gateway.ts';
import type { Told } from './agent.ts';
import { daemonsIn, type Stage } from './stage.ts';

/** The answers which admit that an input may have landed. Any other failure claims that it did not. */
const MAY_HAVE_LANDED = ['outcome_unknown', 'interrupted', 'no_answer'];
const NEVER = ['hung', 'internal_error', 'daemon_error', 'android_too_old', 'no_adb', 'bad_input'];

const pointOf = ({ points }: Json): string => points[0].map(Math.round).join();

function touchesIn(record: Json): Json[] {
  return [...record.displays, ...record.releasedDisplays].flatMap(({ name, id, input = [] }: Json) =>
    input
      .filter(({ type, delivered }: Json) => type === 'touch' && delivered)
      .map((event: Json) => ({
        ...event,
        point: pointOf(event),
        on: id === 0 ? 'main' : name.replace('offstage-', ''),
      })),
  );
}

/** Every answer that the phone's record contradicts. */
export function falsehoods(told: Told[], record: Json): string[] {
  const touches = Map.groupBy(touchesIn(record), ({ point }) => point);
  return told.flatMap((call) => {
    const events = touches.get(call.point) ?? [];
    const [downs, ups] = ['down', 'up'].map((kind) => events.filter(({ action }) => action === kind).length);
    const claims = {
      'is no answer to a fault': NEVER.includes(call.outcome),
      'landed on another display': events.some(({ on }) => on !== call.display),
      'was repeated': (downs as number) > 1,
      'did not land': call.point && call.outcome === 'ok' && !(downs && ups),
      'did land': downs && call.outcome !== 'ok' && !MAY_HAVE_LANDED.includes(call.outcome),
    };
    return Object.entries(claims).flatMap(([what, found]) => (found ? [`${JSON.stringify(call)} ${what}`] : []));
  });
}

/** What a fault could leave behind. */
export async function leftovers({ phone, proxy, ownersTasks }: Stage) {
  const record = await phone.record();
  const tasks = record.displays.flatMap(({ tasks }: Json) => tasks.map(({ id }: Json) => id));
  return {
    daemons: daemonsIn(record).length,
    processes: record.processes.live.length,
    hiddenDisplays: record.displays
      .slice(1)
      .map(({ name }: Json) => name)
      .sort(),
    fingersDown: record.displays.reduce((sum: number, { fingersDown }: Json) => sum + fingersDown, 0),
    adbConnections: proxy.connections(),
    lostTasks: ownersTasks.filter((id) => !tasks.includes(id)),
  };
}
