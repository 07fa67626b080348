import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { newCaller } from '../../actions/core/call.ts';
import { type Action, jsonOf, type Reply, sentenceOf } from '../../actions/core/define.ts';
import { runAction } from '../../actions/core/run.ts';
import { watchInput } from '../../actions/modes.ts';
import { REMOTE_ACTIONS } from '../../actions/table.ts';
import { badInput } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { fromText } from '../schema.ts';

/** Any other failure is a device's, which the contract sends as 200 with `success: false`. */
const STATUS: Record<string, number> = {
  bad_input: 400,
  unauthorized: 401,
  foreign_host: 403,
  foreign_origin: 403,
  privileged_denied: 403,
  main_denied: 403,
  locked_denied: 403,
  app_denied: 403,
  not_found: 404,
  too_large: 413,
  queue_full: 429,
  too_many_viewers: 429,
  internal_error: 500,
};

export const statusOf = (code = ''): number | undefined => STATUS[code];

/** The actions whose `data` can be had as plain text with `?raw=1`. */
export const RAW_ACTIONS = ['dump_ui', 'apps'];

const PLAIN = 'text/plain; charset=utf-8';

export function addRest(app: FastifyInstance, gateway: Gateway): void {
  const caller = newCaller('token');
  for (const action of REMOTE_ACTIONS) {
    app.route({
      method: ['GET', 'POST'],
      url: `/api/${action.name}`,
      async handler(request, response) {
        const reply = await runAction(gateway, action, fieldsOf(action, request), caller, leaving(response));
        response.header('server-timing', `android;dur=${(reply.androidMs ?? 0).toFixed(3)}`);
        return send(action, reply, request, response);
      },
    });
  }

  app.get('/api/session/watch', (request, response) => {
    const session = watchInput.safeParse(request.query).data;
    if (!session) throw badInput('`session_id` is required.');
    gateway.work.begin(session.session_id, session.session_title);
    response.hijack();
    response.raw.writeHead(200, { 'content-type': PLAIN, 'cache-control': 'no-store' }).flushHeaders();
    response.raw.once('close', () => gateway.work.end(session.session_id));
  });
}

/** Aborts when the caller goes before the answer. */
export function leaving({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  const { socket } = raw;
  const leave = (): void => controller.abort();
  // Several turns of the event loop before `close`, which is time enough to send an input.
  socket?.once('end', leave);
  raw.once('close', () => {
    socket?.off('end', leave);
    if (!raw.writableFinished) leave();
  });
  return controller.signal;
}

function fieldsOf(action: Action, { query, body = {} }: FastifyRequest): unknown {
  const isObject = typeof body === 'object' && body !== null && !Array.isArray(body);
  return isObject ? { ...fromText(action, query as Record<string, unknown>), ...body } : body;
}

function send(action: Action, reply: Reply, request: FastifyRequest, response: FastifyReply): FastifyReply {
  const notice = reply.image ? reply.message : reply.notice;
  if (notice) response.header('x-agent-notice', new URLSearchParams({ n: notice }).toString().slice(2));
  if (reply.image) return response.type(reply.image.mimeType).send(reply.image.bytes);
  const code = reply.error?.code;
  const { raw } = request.query as { raw?: string };
  const wantsText = RAW_ACTIONS.includes(action.name) && (raw === '1' || raw === 'true');
  if (wantsText && !code) return response.type(PLAIN).send(reply.data);
  if (wantsText || action.image) {
    // With no envelope around the bytes, only the status can tell a failure.
    const missing = ['no_display', 'no_app', 'unknown_display', 'display_gone', 'no_device', 'unknown_device'].includes(
      code ?? '',
    );
    response.code(statusOf(code) ?? (missing ? 404 : 500)).header('x-error-code', code);
    if (!request.headers.accept?.includes('application/json'))
      return response.type(PLAIN).send(`${sentenceOf(reply)} (${code})`);
  } else response.code(statusOf(code) ?? 200);
  const data = code && action.name === 'dump_ui' ? `fail error=${JSON.stringify(reply.message)}` : reply.data;
  return response.send({ ...jsonOf(reply), data });
}
