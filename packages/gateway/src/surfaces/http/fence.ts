import type { IncomingMessage } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { hostname } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { OffstageError } from '../../errors.ts';
import type { Token } from '../../token.ts';
import { LOOPBACK, requireOwnSite } from './own-site.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route needs no token. The checks of Host and Origin still apply. */
    public?: boolean;
    /** An `<img>` on another port of this host may load it. */
    embeddable?: boolean;
  }
}

const pathTokens = new WeakMap<IncomingMessage, string>();

/** Takes `/t/<token>` off the URL, so that no route, log or error ever sees it. */
export function stripTokenPrefix(request: IncomingMessage): string {
  const [, token, rest = ''] = /^\/t\/([^/?]*)(.*)$/s.exec(request.url ?? '') ?? [];
  if (token === undefined) return request.url ?? '/';
  pathTokens.set(request, token);
  return rest.startsWith('/') ? rest : `/${rest}`;
}

/** Refuses whatever a web page or another app could send. It covers every route, and paths that have none. */
export function addFence(app: FastifyInstance, token: Token, boundTo: string): void {
  const opened = !LOOPBACK.includes(boundTo);
  const names = opened
    ? [...LOOPBACK, boundTo, hostname(), `${hostname()}.local`].map((name) => name.toLowerCase())
    : LOOPBACK;
  // A page can point a name of its own at us, but not an address.
  const isOwnHost = (name: string): boolean => names.includes(name) || (opened && isIP(name) !== 0);
  const admitted = new Set<Socket>();
  token.on('rotate', () => {
    for (const socket of admitted) socket.destroy();
  });

  app.addHook('onRequest', async (request) => {
    const { authorization = '' } = request.headers;
    requireOwnSite(request.headers, isOwnHost, request.routeOptions.config.embeddable);
    if (request.routeOptions.config.public) return;
    const offered = pathTokens.get(request.raw) ?? /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (offered === undefined || !token.matches(offered)) {
      throw new OffstageError(
        'unauthorized',
        offered === undefined ? 'This call needs the token.' : 'The token is wrong.',
        'Use the base URL that `vd url` prints, or send `Authorization: Bearer` with `vd token`.',
      );
    }
    const { socket } = request.raw;
    if (!admitted.has(socket)) admitted.add(socket.once('close', () => admitted.delete(socket)));
  });
}
