import { z } from 'zod';
import { badInput, hasCode, OffstageError } from '../../errors.ts';
import type { Channel } from '../../owner/channel.ts';
import { DEFAULT_ORIGIN } from '../../owner/harness.ts';
import type { Ack } from '../../owner/messages.ts';
import { Takeover } from '../../owner/takeover.ts';
import type { Call } from '../core/call.ts';
import { defineAction } from '../core/define.ts';
import { words } from '../core/fields.ts';
import { hiddenSeat } from '../displays.ts';
import { patience, sessionId } from './questions.ts';

/** A notification shows no more than this, and a harness may pass a model's whole reply. */
const SHOWN_LENGTH = 2000;

const shownText = z.string().default('');
const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .default(0);

export const channelOf = async (call: Call): Promise<Channel> => call.gateway.companions.of(await call.phone()).open();

export function requireNotifications({ notifications }: Ack): void {
  if (notifications) return;
  throw new OffstageError(
    'notifications_off',
    'The companion app may not show notifications.',
    'Run `vd companion install`, or allow them in its settings.',
  );
}

export const notify = defineAction({
  name: 'notify',
  summary: 'Show the owner how the work is going, or that it is done. A tap opens its conversation.',
  effect: 'manage',
  input: z.object({
    title: shownText,
    content: shownText,
    subtext: shownText,
    tag: z.string().max(200).default('dsh_agent').describe('It replaces the one with this tag and conversation'),
    session_id: sessionId,
    session: sessionId.describe('The same as `session_id`'),
    session_title: shownText,
    total: count.describe('With `completed`, the progress'),
    completed: count,
    is_completed: z.boolean().optional().describe('It is also done once `completed` reaches `total`'),
  }),
  output: z.object({ shown: z.boolean() }),
  command: { args: [['title'], ['title', 'content']] },
  async run(call, { tag, total, completed, is_completed, ...given }) {
    const session = given.session_id || given.session;
    // Over REST a call with no counts is progress, as in Agent Mobile Use.
    const done = (is_completed ?? (total === 0 && call.caller.kind !== 'token')) || (total > 0 && completed >= total);
    const seen = done && session !== '' && call.gateway.work.viewed === session;
    const [title = '', content = '', subtext = ''] = [
      given.title,
      given.content,
      given.subtext || given.session_title,
    ].map((text) => text.slice(0, SHOWN_LENGTH));
    const banner = { tag: `${tag} ${session}`, session, title, content, subtext, total, completed, done, seen };
    try {
      requireNotifications(await (await channelOf(call)).tell(() => ({ type: 'notify', ...banner })));
    } catch (error) {
      // A harness notifies after every turn, and the app is optional.
      if (!hasCode(error, 'no_companion')) throw error;
      return { shown: false, message: `Not shown. ${error.message} ${error.hint}` };
    }
    return { shown: !seen, message: seen ? 'Not shown: the owner has that conversation open.' : 'Shown.' };
  },
});

export const takeover = defineAction({
  name: 'takeover',
  summary: 'Have the owner do a step by hand, such as a payment or a captcha, and wait until they hand back.',
  effect: 'manage',
  input: z.object({ reason: words.describe('What the owner is to do'), timeout_ms: patience }),
  command: { args: [['reason']] },
  async run(call, { reason, timeout_ms }) {
    const seat = await hiddenSeat(call, false);
    const companion = call.gateway.companions.of(seat.phone);
    seat.phone.reins.requireRunning();
    if (!seat.hidden && seat.mode !== 'foreground') {
      throw new OffstageError('no_display', 'There is nothing to take over.', 'Launch an app first.');
    }
    requireNotifications(await (await companion.open()).tell(() => ({ type: 'ping' })));
    call.signal?.throwIfAborted();
    if (seat.phone.reins.taken || companion.takeover?.phase === 'asked') {
      throw new OffstageError('takeover_open', 'Another take-over is open on this phone.', 'Wait until it ends.');
    }
    const request = new Takeover(call.gateway.companions, seat, reason);
    companion.takeover = request;
    void companion.look();
    const late = `The owner did not finish within ${timeout_ms / 1000} seconds.`;
    const timer = setTimeout(() => request.abandon(new OffstageError('takeover_timeout', late, 'Wait.')), timeout_ms);
    call.signal?.addEventListener('abort', () => request.abandon(call.signal?.reason), { once: true });
    await request.outcome.finally(() => clearTimeout(timer));
    return { message: 'The owner has handed back. Read the screen before you go on.' };
  },
});

/** The app allows plain HTTP only to these, and a cookie must go nowhere else. */
function loopback(text: string, field: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'http:' && ['127.0.0.1', 'localhost'].includes(url.hostname)) return url;
  throw badInput(`\`${field}\` must be an http address on 127.0.0.1 or localhost.`);
}

export const authSecret = defineAction({
  name: 'auth/secret',
  summary: 'Say where DeepSeek Harness runs, and how the overlay console signs in to it. Nothing here is given back.',
  effect: 'manage',
  input: z.object({
    secret: z
      .string()
      .trim()
      .regex(/^[\w-]{22,200}={0,2}$/, 'expected a key in base64url')
      .optional()
      .describe("The key of the harness's cookies"),
    launch_url: z.string().max(2000).optional().describe('Or the address that it printed, with its token'),
    url: z.string().max(2000).optional().describe(`Its address from the phone. By default ${DEFAULT_ORIGIN}`),
  }),
  async run({ gateway }, { secret, launch_url, url }) {
    if (!secret && !launch_url && !url) throw badInput('`secret`, `launch_url` or `url` is required.');
    const launch = launch_url ? loopback(launch_url, 'launch_url') : undefined;
    const { origin } = url ? loopback(url, 'url') : (launch ?? new URL(DEFAULT_ORIGIN));
    gateway.harness.set({ origin, secret, launchUrl: launch && `${origin}${launch.pathname}${launch.search}` });
    return {};
  },
});
