import { randomUUID } from 'node:crypto';
import type { Place } from '@offstage/console/protocol';
import type { Context, Execution, Session, ToolResult } from './dsh.ts';
import { sendIfRunning } from './gateway.ts';
import type { Usage } from './usage.ts';

/** By the reason why a turn ended. One that the user stopped needs no banner. */
const ENDINGS: Record<string, string> = {
  completed: 'Done',
  blocked: 'Blocked',
  error: 'Failed',
  'max-tokens': 'Out of tokens',
};
const BANNER_LENGTH = 2000;
/** After this, only the browser still asks. */
const PHONE_WAIT_MS = 3_600_000;

interface Answer {
  id: string;
  selected: string[];
  custom?: string;
}

/** Puts questions and finished turns on the phone. A conversation that never uses one starts no gateway for this. */
export function addCompanion(context: Context, usage: Usage, consoleUrl?: string): void {
  // DSH lets only the user's own agents ask, and a subagent's end is not the work's.
  const isRoot = (session: Session): boolean =>
    context
      .get('agents')
      ?.roots()
      .some((agent) => agent.session.id === session.id) ?? true;
  // The gateway keeps the display of an open question running.
  const placeOf = (session: Session): Place => usage.placeOf(session.id);

  /** Tells the app where a tap on a banner leads. Each time, since the gateway can come and go. */
  async function introduce(): Promise<void> {
    const port = context.get('webServer')?.port;
    const url = consoleUrl ?? (port && `http://127.0.0.1:${port}`);
    if (url)
      await sendIfRunning('auth/secret', { url, launch_url: context.get('connection')?.authenticatedUrl?.(url) });
  }

  context.on('tools/execute', (execution, next) => {
    const session = execution.agent?.session;
    if (execution.name !== 'ask_user_question' || !session || !isRoot(session)) return next();
    return askBoth(execution, next, async (signal) => {
      await introduce();
      const { questions } = execution.arguments as { questions?: unknown };
      const asking = {
        request_id: randomUUID(),
        session_id: session.id,
        timeout_ms: PHONE_WAIT_MS,
        ...placeOf(session),
      };
      return (await sendIfRunning<{ answers: Answer[] }>('question', { ...asking, questions }, signal))?.answers;
    });
  });

  let sent = Promise.resolve();
  // A headless DSH ends right after its turn.
  context.effect(() => () => sent);
  const titles = new WeakMap<Session, string>();
  const lastWords = new WeakMap<Session, string>();
  context.on('session/event', (session, event) => {
    if (event.type === 'session/title') titles.set(session, event.data.title);
    if (event.type === 'turn/start') lastWords.delete(session);
    if (event.type === 'assistant/message') {
      const text = event.data.message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
      if (text.trim()) lastWords.set(session, text.trim().slice(0, BANNER_LENGTH));
    }
    const title = event.type === 'turn/end' && ENDINGS[event.data.reason.kind];
    if (!title || !isRoot(session)) return;
    const banner = { title, content: lastWords.get(session), session_title: titles.get(session), is_completed: true };
    const sending = introduce()
      .then(() => sendIfRunning('notify', { ...banner, session_id: session.id, ...placeOf(session) }))
      .catch((error: Error) => context.logger.warn(`offstage: no banner was sent: ${error.message}`));
    sent = Promise.all([sent, sending]).then(() => {});
  });
}

/** The first answer wins, and withdraws the other question. A phone that cannot be asked leaves it to the browser. */
async function askBoth(
  execution: Execution,
  askBrowser: () => Promise<ToolResult>,
  askPhone: (signal: AbortSignal) => Promise<Answer[] | undefined>,
): Promise<ToolResult> {
  const original = execution.signal;
  const over = new AbortController();
  execution.signal = AbortSignal.any([original, over.signal]);
  let answers: Answer[] | undefined;
  void askPhone(execution.signal).then(
    (given) => {
      answers = given;
      if (given) over.abort();
    },
    () => {},
  );
  try {
    const result = await askBrowser();
    if (!answers || !result.isError) return result;
    // The gateway repeats free text as the last choice.
    const apart = answers.map((one) => (one.custom ? { ...one, selected: one.selected.slice(0, -1) } : one));
    return { isError: false, content: [], value: { answers: apart } };
  } finally {
    over.abort();
    execution.signal = original;
  }
}
