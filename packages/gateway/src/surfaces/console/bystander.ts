import type { Place, Trouble } from '@offstage/console/protocol';
import { Call, type Caller, newCaller } from '../../actions/core/call.ts';
import { failureOf } from '../../actions/core/run.ts';
import type { Gateway } from '../../gateway.ts';

/** A person at the console, who has a token holder's limits. */
export const newBystander = (): Caller => ({ ...newCaller('token'), bystander: true });

/** Runs work that is no action, as a call of its own. */
export async function withCall<T>(
  gateway: Gateway,
  place: Place,
  signal: AbortSignal | undefined,
  work: (call: Call) => Promise<T>,
): Promise<T> {
  const call = new Call(gateway, newBystander(), place, signal);
  try {
    return await work(call);
  } finally {
    call.end();
  }
}

export function troubleOf(error: unknown): Trouble {
  const { message = '', error: { code = '', hint = '' } = {} } = failureOf(error, 'The console');
  return { code, message, hint };
}
