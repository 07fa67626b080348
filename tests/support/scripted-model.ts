import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from './gateway.ts';

export type ScriptedModel = Awaited<ReturnType<typeof startModel>>;

function say(response: ServerResponse, delta: object, reason: string) {
  const chunks = [{ delta: { role: 'assistant', ...delta } }, { delta: {}, finish_reason: reason }];
  const events = chunks.map((choice) => JSON.stringify({ choices: [{ index: 0, ...choice }] }));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end([...events, '[DONE]'].map((event) => `data: ${event}\n\n`).join(''));
}

const partsOf = ({ content }: Json): Json[] => (Array.isArray(content) ? content : [{ text: content ?? '' }]);

/** A chat-completions endpoint on loopback, which says what a test tells it to. */
export async function startModel() {
  const waiting = new Set<{ body: Json; response: ServerResponse }>();
  let calls = 0;
  const server = createServer(async (request, response) => {
    const body: Json = await json(request);
    // A request with no tools asks for the conversation's title.
    if (!body.tools) return say(response, { content: 'Scripted title' }, 'stop');
    const asked = { body, response };
    waiting.add(asked);
    response.once('close', () => waiting.delete(asked));
    server.emit('asked');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  /** The model's side of the conversation that has this prompt. */
  function turn(prompt: string) {
    const isOurs = (message: Json) => message.role === 'user' && partsOf(message).some(({ text }) => text === prompt);
    /** It has no deadline but the test's, since a tool may be booting a phone. */
    async function pending() {
      for (;;) {
        const asked = [...waiting].find(({ body }) => body.messages.some(isOurs));
        if (asked) return asked;
        await once(server, 'asked');
      }
    }
    async function answer(delta: object, reason: string) {
      const asked = await pending();
      waiting.delete(asked);
      say(asked.response, delta, reason);
    }

    /** Calls a tool, and returns what the model then sees of it. */
    async function call(name: string, args: object = {}) {
      const id = `call_${++calls}`;
      const made = { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(args) } };
      await answer({ tool_calls: [made] }, 'tool_calls');
      const { messages } = (await pending()).body;
      const since = messages.slice(messages.findIndex((message: Json) => message.tool_call_id === id));
      const images: string[] = since.flatMap(partsOf).flatMap((part: Json) => part.image_url?.url ?? []);
      return { text: partsOf(since[0])[0].text as string, images };
    }

    return {
      call,
      /** Calls a tool, which must succeed, and returns its result. */
      async ok(name: string, args?: object): Promise<Json> {
        const { text } = await call(name, args);
        if (!text.startsWith('{')) throw new Error(`${name} failed: ${text}`);
        return JSON.parse(text);
      },
      /** Calls a tool, which must fail, and returns why. */
      async refusal(name: string, args?: object): Promise<string> {
        const { text } = await call(name, args);
        if (!text.startsWith('Error: ')) throw new Error(`${name} did not fail: ${text}`);
        return text;
      },
      request: async (): Promise<Json> => (await pending()).body,
      finish: (content = 'Finished.') => answer({ content }, 'stop'),
    };
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    turn,
    stop() {
      server.close().closeAllConnections();
    },
  };
}
