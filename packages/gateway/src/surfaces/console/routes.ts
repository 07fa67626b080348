import { IncomingMessage } from 'node:http';
import websocket from '@fastify/websocket';
import type { GrantRequest } from '@offstage/console/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { grant } from '../../actions/console.ts';
import { newCaller } from '../../actions/core/call.ts';
import { jsonOf } from '../../actions/core/define.ts';
import { runAction } from '../../actions/core/run.ts';
import { badInput } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { LIMITS } from '../../limits.ts';
import { statusOf } from '../http/rest.ts';
import { addPage } from './page.ts';

const signed = z.object({
  device: z.string().optional(),
  display: z.string().optional(),
  cap: z.string().default(''),
  size: z.coerce.number().positive().default(1200),
});

export type Signed = z.infer<typeof signed>;

/**
 * Once anything listens for upgrades, Node stops reading the body of every request that offers one, and Java's HTTP
 * client offers HTTP/2 on each call. So only our sockets count: https://github.com/nodejs/node/issues/57054
 */
export class UpgradingOnlySockets extends IncomingMessage {
  get upgrade(): boolean {
    const isOurs = this.method === 'GET' && /^\/console\/(stream|control)(\?|$)/.test(this.url ?? '');
    return isOurs && /^websocket$/i.test(this.headers.upgrade ?? '');
  }

  set upgrade(_offered: boolean) {}
}

/** The console's routes. None takes the token but the one that gives a code, and what they run loads on first use. */
export function addConsole(app: FastifyInstance, gateway: Gateway): void {
  const { capabilities } = gateway;
  const config = { public: true };
  let live: import('./live.ts').Live;

  const queryOf = ({ query }: FastifyRequest): Signed => {
    const parsed = signed.safeParse(query);
    if (parsed.success) return parsed.data;
    throw badInput('`device`, `display` and `cap` are given once, and `size` is a number of pixels.');
  };
  const guarded = (kind: GrantRequest['kind']) => ({
    config: { public: true, embeddable: kind === 'mjpeg' || kind === 'image' },
    async preHandler(request: FastifyRequest) {
      const { Live } = await import('./live.ts');
      live ??= new Live(gateway);
      // After the wait, so that the token cannot change between this check and the admission.
      const { device, display, cap } = queryOf(request);
      capabilities.require({ kind, device, display }, cap);
      live.admit(request.raw.socket);
    },
  });

  addPage(app);
  app.post('/console/code', async () => ({ code: capabilities.newCode() }));
  app.post('/console/session', { config }, async ({ body }) => ({
    session: capabilities.redeem(z.object({ code: z.string() }).safeParse(body).data?.code ?? ''),
  }));
  app.post('/console/grant', { config }, async ({ headers, body }, response) => {
    capabilities.require({ kind: 'session' }, headers.authorization?.replace(/^Bearer /, '') ?? '');
    const reply = await runAction(gateway, grant, body, newCaller('token'));
    return response.code(statusOf(reply.error?.code) ?? 200).send(jsonOf(reply));
  });
  app.get('/console/image', guarded('image'), (request, response) => live.image(queryOf(request), response));
  app.get('/console/mjpeg', guarded('mjpeg'), (request, response) => live.mjpeg(queryOf(request), response));
  app.register(async (scope) => {
    await scope.register(websocket, {
      options: { maxPayload: LIMITS.bodyBytes },
      // A polite close would keep the gateway waiting for a viewer that no longer answers.
      preClose: async () => live?.cutAll(),
    });
    // The plugin does not end an upgrade that the fence refused, and Node no longer looks after its socket.
    scope.addHook('onResponse', async ({ raw }) => void raw.socket.destroy());
    scope.get('/console/stream', { ...guarded('stream'), websocket: true }, (socket, request) =>
      live.stream(socket, queryOf(request)),
    );
    scope.get('/console/control', { ...guarded('control'), websocket: true }, (socket) => live.control(socket));
  });
}
