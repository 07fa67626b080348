import { randomUUID } from 'node:crypto';
import type { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { FastifyInstance } from 'fastify';
import type { Gateway } from '../../gateway.ts';
import { LIMITS } from '../../limits.ts';
import { parseSessionOptions } from './options.ts';
import type { McpSession } from './session.ts';

interface Client {
  session: McpSession;
  transport: StreamableHTTPServerTransport;
  idle: NodeJS.Timeout;
}

/** MCP over streamable HTTP. The SDK is loaded by the first client. */
export function addMcp(app: FastifyInstance, gateway: Gateway): void {
  /** Least recently used first. */
  const clients = new Map<string, Client>();
  const closeAll = (): void => {
    for (const { transport } of clients.values()) void transport.close();
  };
  gateway.token.on('rotate', closeAll);
  app.addHook('preClose', async () => closeAll());

  async function admit(query: unknown): Promise<Client> {
    const options = parseSessionOptions(query);
    const [{ McpSession }, { StreamableHTTPServerTransport }] = await Promise.all([
      import('./session.ts'),
      import('@modelcontextprotocol/sdk/server/streamableHttp.js'),
    ]);
    const session = new McpSession(gateway, options);
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: true,
      onsessioninitialized(id) {
        clients.set(id, client);
        // Most clients leave without a word.
        if (clients.size > LIMITS.sessions) void clients.values().next().value?.transport.close();
      },
    });
    const client = {
      session,
      transport,
      idle: setTimeout(() => session.letGo(), gateway.settings.timeouts.displayMs).unref(),
    };
    transport.onclose = () => {
      clearTimeout(client.idle);
      clients.delete(transport.sessionId ?? '');
    };
    await session.server.connect(transport);
    return client;
  }

  app.route({
    method: ['GET', 'POST', 'DELETE'],
    url: '/mcp',
    async handler(request, response) {
      const id = request.headers['mcp-session-id']?.toString();
      const client = id === undefined ? await admit(request.query) : clients.get(id);
      if (!client)
        return response
          .code(404)
          .send({ jsonrpc: '2.0', id: null, error: { code: -32001, message: 'Session not found' } });
      if (id !== undefined && clients.delete(id)) clients.set(id, client);
      client.idle.refresh();
      // A client keeps its event stream open for as long as it runs.
      if (request.method === 'GET')
        response.raw.once('close', () => response.raw.statusCode === 200 && client.session.letGo());
      response.hijack();
      await client.transport.handleRequest(request.raw, response.raw, request.body);
      if (!client.transport.sessionId) await client.transport.close();
      return response;
    },
  });
}
