import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { GRANT_KINDS } from '@offstage/console/protocol';
import { hasCode } from '@offstage/gateway/errors';
import { LOOPBACK, requireOwnSite } from '@offstage/gateway/surfaces/http/own-site';
import { createProxyServer } from 'httpxy';
import { z } from 'zod';
import type { Context, WebServer } from './dsh.ts';
import { send, sendIfRunning, succeeded } from './gateway.ts';
import { type Avd, findListed, type Listed } from './tools/target.ts';
import type { Usage } from './usage.ts';
import { BASE, type State } from './wire.ts';

const grantRequest = z.object({
  kind: z.enum(GRANT_KINDS),
  device: z.string().optional(),
  display: z.string().optional(),
});

/** The panel's routes. DSH guards none of a plugin's, and its port may be open to the network. */
export function addRoutes(context: Context & { webServer: WebServer }, usage: Usage): void {
  const proxy = createProxyServer({ changeOrigin: true });
  /** The gateway that signed the last capability. */
  let target: string | undefined;

  const calls: Record<string, (query: Record<string, string>) => Promise<object>> = {
    'GET state': ({ session = '' }) => stateOf(usage, session),
    async 'POST grant'(query) {
      const granted = succeeded(await send<{ url: string; path: string }>('grant', grantRequest.parse(query)));
      target = new URL(granted.url).origin;
      return { path: granted.path };
    },
    async 'POST offline'() {
      const { avds } = succeeded(await send<{ avds: Avd[] }>('avds', {}));
      return { names: avds.filter(({ serial }) => !serial).map(({ name }) => name) };
    },
    'POST boot': async ({ avd }) => ({ serial: succeeded(await send<{ serial: string }>('boot', { avd })).serial }),
  };

  /** The status to refuse a request with, if any. */
  function refusalOf(request: IncomingMessage): number | undefined {
    if (!/^((::ffff:)?127\.|::1$)/.test(request.socket.remoteAddress ?? '')) return 403;
    try {
      requireOwnSite(request.headers, (name) => LOOPBACK.includes(name));
    } catch (error) {
      if (hasCode(error, 'foreign_host', 'foreign_origin')) return 403;
      throw error;
    }
    return context.get('connection')?.requestRejection?.(request);
  }

  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = (status: number, body: object): void => {
      response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      response.end(JSON.stringify(body));
    };
    const refusal = refusalOf(request);
    if (refusal) return reply(refusal, { message: 'The panel works only in DSH’s own page, signed in, on loopback.' });
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://dsh');
    const route = `${request.method} ${pathname.slice(BASE.length + 1)}`;
    try {
      if (target && /^GET console\/(mjpeg|image)$/.test(route))
        return await proxy.web(bare(request), response, { target });
      const call = calls[route];
      if (!call) return reply(404, { message: 'There is no such route.' });
      reply(200, await call(Object.fromEntries(searchParams)));
    } catch (error) {
      if (response.headersSent) response.destroy();
      else if (error instanceof z.ZodError) reply(400, { message: z.prettifyError(error) });
      else reply(502, { message: (error as Error).message });
    }
  }

  context.effect(() => context.webServer.register({ kind: 'prefix', path: BASE, handler }));
  for (const kind of ['control', 'stream']) {
    context.effect(() =>
      context.webServer.registerUpgrade({
        path: `${BASE}/console/${kind}`,
        async handler(request, socket, head) {
          const refusal = refusalOf(request) ?? (target ? undefined : 401);
          if (refusal) return void socket.end(`HTTP/1.1 ${refusal} Refused\r\nConnection: close\r\n\r\n`);
          await proxy.ws(bare(request), socket as Socket, { target }, head).catch(() => socket.destroy());
        },
      }),
    );
  }
}

/** Makes a checked request one for the gateway, which has no business with DSH's cookie. */
function bare(request: IncomingMessage): IncomingMessage {
  for (const header of ['origin', 'sec-fetch-site', 'cookie', 'authorization']) delete request.headers[header];
  request.url = request.url?.slice(BASE.length);
  return request;
}

async function stateOf(usage: Usage, session: string): Promise<State> {
  const place = usage.placeOf(session);
  const [listing, building] = await Promise.all([
    sendIfRunning<{ devices: Listed[] }>('devices'),
    sendIfRunning<{ builds: { stage: string; last_line?: string }[] }>('build_status'),
  ]);
  const listed = listing && findListed(listing.devices, place.device);
  const name = listed?.model ?? listed?.serial ?? place.device;
  const [build] = building?.builds ?? [];
  return {
    ...place,
    phone: listing && name ? { name, state: listed?.state ?? 'disconnected' } : undefined,
    build: build && (build.last_line || build.stage),
  };
}
