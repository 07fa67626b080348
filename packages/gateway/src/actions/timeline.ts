import { EventEmitter } from 'node:events';
import type { Entry } from '@offstage/console/protocol';
import type { Display } from '../phone/display.ts';
import type { Stroke } from '../phone/link/protocol.ts';
import { shorten } from '../screen/text.ts';
import type { Call } from './core/call.ts';
import { type Action, type Reply, sentenceOf } from './core/define.ts';

const ENTRIES_KEPT = 200;
const DETAIL_LENGTH = 200;
const MASK = '••••••';
const WHO = { owner: 'vd', token: 'REST', mcp: 'MCP', plugin: 'DSH' } as const;

/** Monitors and the console itself call these all the time. */
const UNTOLD = ['status', 'displays', 'devices', 'questions', 'view_state', 'task_event', 'grant'];
/**
 * Only these replies are told, since they cannot quote what was typed. Any other action is listed by its name alone, so
 * a new one leaks nothing. No field says that it takes a secret: a PIN or a sign-in code goes into a plain one.
 */
const TOLD = ['click', 'swipe', 'drag', 'pinch', 'gesture', 'scroll', 'mode', 'handoff', 'rotate', 'system'];
/** A key's name, but not a letter or a digit, nor a code that could be one. */
const NAMED_KEY = /^(keycode_)?(back|home|recents|app_switch|enter|tab|del|escape|(dpad|page|volume)_[a-z]+)$/i;

/** The recent actions, for the console. It is kept in memory only. */
export class Timeline extends EventEmitter<{ entry: [Entry]; touch: [Display, Stroke[]] }> {
  readonly entries: Entry[] = [];
  #lastId = 0;

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  record(call: Call, action: Action, input: Record<string, unknown>, reply: Reply, ms: number): void {
    if (action.effect === 'owner' || UNTOLD.includes(action.name)) return;
    if (call.caller.bystander && action.effect === 'read') return;
    this.add(call, action.name, detailOf(action.name, input, reply), ms, reply.error?.code);
  }

  add(call: Call, action: string, detail: string, ms: number, error?: string): void {
    const { caller, address, seatName: display } = call;
    const entry: Entry = {
      id: ++this.#lastId,
      at: Math.round(Date.now() - ms),
      ms: Math.round(ms),
      who: caller.bystander ? 'console' : WHO[caller.kind],
      device: address.device,
      display,
      action,
      detail: shorten(detail, DETAIL_LENGTH),
      error,
    };
    const last = this.entries.at(-1);
    // A row for each keystroke would give away a password's length.
    const typing = last?.who === 'console' && [last, entry].every((one) => one.detail === MASK && !one.error);
    if (typing && entry.who === 'console' && last.display === display) {
      Object.assign(entry, { id: last.id, at: last.at, ms: entry.at + entry.ms - last.at });
      this.entries.pop();
    }
    if (this.entries.push(entry) > ENTRIES_KEPT) this.entries.shift();
    this.emit('entry', entry);
  }
}

function detailOf(name: string, input: Record<string, unknown>, reply: Reply): string {
  if (name === 'key') return NAMED_KEY.test(String(input.key)) ? String(input.key) : MASK;
  if (name === 'type') return MASK;
  // A link can hold a token.
  if (name === 'launch') return /^[^:/]*/.exec(String(input.package ?? ''))?.[0] ?? '';
  if (name === 'batch' && reply.completed !== undefined) return `${reply.completed} steps ran.`;
  // An expectation's verdict quotes the text that it looked for.
  if (!TOLD.includes(name) || input.expect) return '';
  return reply.error ? (reply.message ?? '') : sentenceOf(reply);
}
