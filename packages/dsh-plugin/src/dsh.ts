/** The parts of DeepSeek Harness that we use. Its packages change with every release, so none is imported. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

export interface Session {
  id: string;
  header?: { cwd?: string };
  requestHeader(): { config?: { provider: string; model: string } } | undefined;
}

export interface Agent {
  session: Session;
}

/** One call of a tool. */
export interface Execution {
  name: string;
  arguments: unknown;
  signal: AbortSignal;
  agent?: Agent;
}

export type Block = { type: 'text'; text: string } | { type: 'image'; attachment: unknown };

export interface ToolResult {
  isError: boolean;
  content: Block[];
  value?: unknown;
}

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: object;
  timeoutMs: number;
  output: { schema: object; render(args: unknown, value: Record<string, unknown>): Block[] };
  execute(args: unknown, execution: Execution): Promise<unknown>;
}

export type SessionEvent =
  | { type: 'session/title'; data: { title: string } }
  | { type: 'assistant/message'; data: { message: { content: Block[] } } }
  | { type: 'turn/start' }
  | { type: 'turn/end'; data: { reason: { kind: string } } };

/** DSH waits for one that returns a promise. */
type Dispose = () => unknown;

export interface WebServer {
  port: number;
  register(route: {
    kind: 'prefix';
    path: string;
    handler(request: IncomingMessage, response: ServerResponse): Promise<void>;
  }): Dispose;
  registerUpgrade(route: {
    path: string;
    handler(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>;
  }): Dispose;
}

/** Any of these can be absent, or arrive late. */
interface Services {
  llm: { resolveModelInfo(provider: string, model: string): Promise<{ inputModalities?: string[] }> };
  attachments: { saveImage(image: { data: Buffer; mediaType: string; name: string }): Promise<unknown> };
  agents: { roots(): Agent[] };
  skills: { register(skill: { name: string; description: string; source: string; content: string }): Dispose };
  webServer: WebServer;
  /** These methods came with the browser sign-in, in DSH 0.1.2. */
  connection: {
    requestRejection?(request: IncomingMessage): number | undefined;
    authenticatedUrl?(base: string): string;
  };
}

interface Events {
  'tools/execute'(execution: Execution, next: () => Promise<ToolResult>): Promise<ToolResult>;
  'session/event'(session: Session, event: SessionEvent): void;
}

export interface Context {
  tools: { register(tool: ToolDefinition): Dispose };
  logger: { warn(message: string): void };
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  inject<Name extends keyof Services>(names: Name[], use: (context: Context & Pick<Services, Name>) => void): void;
  effect(start: () => Dispose): void;
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): void;
}
