import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { failure } from '../../actions/core/define.ts';
import { badInput, OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { LIMITS } from '../../limits.ts';
import { log } from '../../log.ts';
import { addConsole, UpgradingOnlySockets } from '../console/routes.ts';
import { addMcp } from '../mcp/http.ts';
import { parseJson } from '../schema.ts';
import { addFence, stripTokenPrefix } from './fence.ts';
import { openApiDocument } from './openapi.ts';
import { addRest, statusOf } from './rest.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** We validate with zod, so Fastify's own compilers are never needed or loaded. */
const noCompiler = (): never => {
  throw new Error('Routes have no Fastify schemas');
};

export function createHttpServer(gateway: Gateway, boundTo: string): FastifyInstance {
  const app = Fastify({
    http: { IncomingMessage: UpgradingOnlySockets },
    bodyLimit: LIMITS.bodyBytes,
    rewriteUrl: stripTokenPrefix,
    exposeHeadRoutes: false,
    forceCloseConnections: true,
    requestTimeout: 60_000,
    frameworkErrors: (error, _request, response) => refuse(error, response as FastifyReply),
    schemaController: { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } },
  });
  app.addHook('onRequest', async (_request, response) => {
    response.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
  });
  addFence(app, gateway.token, boundTo);

  // `curl -d` labels JSON as a form, and the contract accepts that.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) =>
    body.length === 0 ? {} : parseJson(decode(body), 'The body'),
  );
  app.setErrorHandler((error: FastifyError, _request, response) => refuse(error, response));
  app.setNotFoundHandler(() => {
    throw new OffstageError('not_found', 'There is no such route.', '/openapi.json lists them.');
  });

  addRest(app, gateway);
  addMcp(app, gateway);
  addConsole(app, gateway);
  app.get('/openapi.json', openApiDocument);
  return app;
}

function decode(body: Buffer): string {
  try {
    return utf8.decode(body);
  } catch {
    throw badInput('The body is not UTF-8.');
  }
}

function refuse(error: FastifyError | OffstageError, response: FastifyReply): FastifyReply {
  const known = error instanceof OffstageError ? error : explain(error);
  if (known.code === 'unauthorized') response.header('www-authenticate', 'Bearer');
  return response.code(statusOf(known.code) ?? 500).send(failure(known));
}

/** Fastify's own messages can quote the URL, and with it the token. */
function explain({ statusCode = 500, code, name }: FastifyError): OffstageError {
  if (statusCode === 413)
    return new OffstageError('too_large', `The body is over ${LIMITS.bodyBytes >> 20} MiB.`, 'Send less.');
  if (statusCode < 500) return badInput(`The request is malformed (${code}).`);
  log(`A request hit a bug: ${code ?? name}`);
  return new OffstageError('internal_error', 'Offstage hit a bug.', 'Please report it, with the log.');
}
