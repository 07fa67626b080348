import { setImmediate as nextTurn } from 'node:timers/promises';
import { badInput, OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { logBug } from '../../log.ts';
import { Meter } from '../../meter.ts';
import { type Address, Call, type Caller } from './call.ts';
import { causesOf } from './causes.ts';
import { Deadline } from './deadline.ts';
import { type Action, failure, type Reply } from './define.ts';
import { Guard } from './guard.ts';

/** Runs one action for any surface. It never throws: every failure is a reply. */
export async function runAction(
  gateway: Gateway,
  action: Action,
  fields: unknown,
  caller: Caller,
  signal?: AbortSignal,
): Promise<Reply> {
  try {
    const input = parseInput(action, fields);
    const deadline = new Deadline(action, input, signal);
    const call = new Call(gateway, caller, input as Address, deadline.signal);
    call.renewsLease = !caller.bystander;
    call.deadline = deadline;
    const meter = new Meter();
    const work = meter.run(() => runCall(call, action, input));
    const reply = (await deadline.race(work)) ?? failure(deadline.failure(call.changes.begun > 0));
    // An image has no room for a notice in the contract, and a caller who left would never see it.
    const notice = reply.image || signal?.aborted ? undefined : call.takeNotice();
    return { ...reply, ...(notice && { notice }), androidMs: meter.ms };
  } catch (error) {
    return failureOf(error, action.name);
  }
}

async function runCall(call: Call, action: Action, input: Record<string, unknown>): Promise<Reply> {
  try {
    // A gateway that was suspended finds requests whose callers gave up long ago. Their hang-ups take one more poll.
    if (!onlyLooks(action, input)) await nextTurn().then(() => nextTurn());
    return await attempt(call, action, input);
  } finally {
    call.end();
  }
}

/** Runs an action within a call, as a step of a batch does. */
export async function attempt(call: Call, action: Action, input: Record<string, unknown>): Promise<Reply> {
  const startedAt = performance.now();
  const reply = await replyOf(call, action, input);
  call.gateway.timeline.record(call, action, input, reply, performance.now() - startedAt);
  return reply;
}

async function replyOf(call: Call, action: Action, input: Record<string, unknown>): Promise<Reply> {
  const { changes, deadline } = call;
  const begunBefore = changes.begun;
  try {
    call.signal?.throwIfAborted();
    requirePermitted(call, action);
    // These reach the phone without a display, whose guard would check this.
    if (action.effect === 'privileged' && call.caller.kind !== 'owner') await requireUnlocked(call);
    if (action.effect === 'privileged') await requireReinsLoose(call);
    // An input begins only once it has its turn and has taken aim.
    const looks = onlyLooks(action, input);
    if (action.effect !== 'input' && !looks) call.begin();
    const outcome = await action.run(call, input);
    // A look that passes over failures may have passed over its own breaking off, and seen only a part.
    if (looks) call.signal?.throwIfAborted();
    return { success: true, ...outcome };
  } catch (error) {
    return failureOf(deadline?.caused(error) ? deadline.failure(changes.begun > begunBefore) : error, action.name);
  }
}

const onlyLooks = ({ effect, looks }: Action, input: Record<string, unknown>): boolean =>
  effect === 'read' || looks === true || (looks?.(input) ?? false);

export function requirePermitted({ caller, gateway }: Call, action: Action): void {
  if (action.effect === 'privileged' && caller.kind !== 'owner') {
    gateway.switches.require('privileged', `\`${action.name}\` is a privileged action, and those are off.`);
  }
}

async function requireUnlocked(call: Call): Promise<void> {
  const { switches } = call.gateway;
  if (!switches.allows('locked')) await new Guard(switches, (await (await call.phone()).daemon()).main).unlocked();
}

/** A shell could read and touch whatever the owner has stopped or taken over. Some such actions need no phone. */
async function requireReinsLoose(call: Call): Promise<void> {
  const phone = await call.phone().catch(() => undefined);
  phone?.reins.requireInput(true);
}

/** Names the fields that the action lacks. Ignored, a misspelt one would make the call do something else. */
export function strayFields({ input: { shape } }: Action, name: string, fields: object): string | undefined {
  const unknown = Object.keys(fields).filter((field) => !Object.hasOwn(shape, field));
  return unknown.length > 0
    ? `${name} has no field ${unknown.join(', ')}. It takes: ${Object.keys(shape).join(', ')}.`
    : undefined;
}

export function parseInput(action: Action, fields: unknown): Record<string, unknown> {
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
    throw badInput('The input must be a JSON object.');
  }
  // Many clients write null for a field that they leave out.
  const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
  const parsed = action.input.safeParse(given, { reportInput: true });
  if (parsed.success) return parsed.data;
  throw badInput(causesOf(parsed.error));
}

export function failureOf(error: unknown, culprit: string): Reply {
  if (error instanceof OffstageError) return failure(error);
  if (error instanceof Error && error.name === 'AbortError') {
    return failure(new OffstageError('cancelled', 'The caller left.', 'Nothing more was done.'));
  }
  logBug(culprit, error);
  return failure(
    new OffstageError('internal_error', `Offstage hit a bug: ${error}`, 'Please report it, with the log.'),
  );
}
