import type { Entry, FromControl, ToControl } from '@offstage/console/protocol';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { jsonOf, type Reply } from '../../actions/core/define.ts';
import { runAction } from '../../actions/core/run.ts';
import { REMOTE_ACTIONS } from '../../actions/table.ts';
import type { Gateway } from '../../gateway.ts';
import { newBystander } from './bystander.ts';
import { Channel } from './channel.ts';

/** A browser gets no further than this: no shell, and no capability that would outlast its own. */
const ALLOWED = [
  ...['devices', 'displays', 'status', 'start', 'stop', 'mode', 'handoff'],
  ...['apps', 'launch', 'key', 'rotate', 'system', 'answer', 'question/cancel'],
];

const request = z.object({ id: z.int(), action: z.enum(ALLOWED), input: z.looseObject({}) });

/** Runs the console's actions, and pushes the timeline and the open questions. */
export function serveControl(gateway: Gateway, socket: WebSocket): void {
  const { timeline, questions } = gateway;
  const caller = newBystander();
  const channel: Channel<ToControl, FromControl> = new Channel(socket, request, async ({ id, action: name, input }) => {
    const action = REMOTE_ACTIONS.find((each) => each.name === name);
    const reply = action ? await runAction(gateway, action, input, caller, channel.signal) : { success: false };
    channel.send({ type: 'reply', id, reply: jsonOf(reply) as Reply });
  });
  const onEntry = (entry: Entry): void => channel.send({ type: 'entries', entries: [entry] });
  channel.send({ type: 'entries', entries: timeline.entries });
  timeline.on('entry', onEntry);
  const onQuestions = (): void => channel.send({ type: 'questions', open: questions.open });
  onQuestions();
  questions.setMaxListeners(0).on('change', onQuestions);
  channel.onEnd(() => {
    timeline.off('entry', onEntry);
    questions.off('change', onQuestions);
  });
}
