import { newCaller } from '../../actions/core/call.ts';
import { failure, jsonOf, type Reply, sentenceOf } from '../../actions/core/define.ts';
import { runAction } from '../../actions/core/run.ts';
import { REMOTE_ACTIONS } from '../../actions/table.ts';
import { OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import type { ActionRequest, CommandResult } from './messages.ts';

/** Runs an action for a model. It comes through the owner's socket, but gets only what an MCP client would. */
export async function runForModel(
  gateway: Gateway,
  { action: name, fields }: ActionRequest,
  signal: AbortSignal,
): Promise<CommandResult> {
  const action = REMOTE_ACTIONS.find((each) => each.name === name);
  const reply: Reply = action ? await runAction(gateway, action, fields, newCaller('plugin'), signal) : unknown(name);
  return {
    reply: { ...jsonOf(reply), success: reply.success, sentence: sentenceOf(reply) },
    bytes: reply.image?.bytes,
  };
}

function unknown(name: string): Reply {
  const message = `The gateway that runs, version ${OFFSTAGE_VERSION}, offers no action ${JSON.stringify(name)}.`;
  return failure(new OffstageError('not_found', message, 'If it is an old one, end it with `vd quit`.'));
}
