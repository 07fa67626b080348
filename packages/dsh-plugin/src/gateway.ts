import { OffstageError } from '@offstage/gateway/errors';
import type { ActionReply } from '@offstage/gateway/surfaces/cli/messages';
import { ask, bytesOf, type Exchange } from '@offstage/vd-cli/ask';
import { startAndAsk } from '@offstage/vd-cli/start';

export type Reply<Fields = unknown> = ActionReply & Fields & { bytes: Buffer };

/** Runs an action, failed or not. It starts the gateway if none runs. */
export async function send<Fields>(action: string, fields: object, signal?: AbortSignal): Promise<Reply<Fields>> {
  const request = { action, fields };
  try {
    return await replyOf((await ask(request, signal)) ?? (await startAndAsk(request, signal)));
  } catch (error) {
    // DSH shows the model a message and nothing else.
    throw error instanceof OffstageError ? new Error(`${error.message} ${error.hint} (${error.code})`) : error;
  }
}

/** For what nobody asked for. Undefined when no gateway runs, or the action fails. */
export async function sendIfRunning<Fields>(
  action: string,
  fields: object = {},
  signal?: AbortSignal,
): Promise<Reply<Fields> | undefined> {
  const reply = await ask({ action, fields }, signal)
    .then((exchange) => exchange && replyOf<Fields>(exchange))
    .catch(() => undefined);
  return reply?.success ? reply : undefined;
}

async function replyOf<Fields>(exchange: Exchange): Promise<Reply<Fields>> {
  return { ...exchange.answer.reply, bytes: await bytesOf(exchange) } as Reply<Fields>;
}

export function succeeded<Fields>(reply: Reply<Fields>): Reply<Fields> {
  if (reply.success) return reply;
  // A failed build has the end of its output in `data`.
  const output = reply.error?.code === 'build_failed' && reply.data;
  throw new Error([reply.notice, `${reply.sentence} (${reply.error?.code})`, output].filter(Boolean).join('\n'));
}
