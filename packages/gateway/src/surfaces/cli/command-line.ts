import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { newCaller } from '../../actions/core/call.ts';
import { type Action, failure, jsonOf, type Reply, sentenceOf } from '../../actions/core/define.ts';
import { parseInput, runAction } from '../../actions/core/run.ts';
import { badInput, OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { parseSessionOptions } from '../mcp/options.ts';
import { fromText } from '../schema.ts';
import type { CommandRequest, CommandResult } from './messages.ts';
import { formsOf, type Invocation, parseCommandLine, USAGE_EXIT } from './parse.ts';

const DEFAULT_SCREENSHOT = 'vd_screenshot';
const owner = newCaller('owner');

/** Where a command line is being run: in the gateway, or in `vd` itself. */
export interface Host {
  /** Throws when the state folder is unusable. */
  gateway(): Gateway;
  serving: boolean;
  progress?(line: string): void;
  /** Runs the commands that belong in the caller's own process. */
  runOwn?(invocation: Invocation): Promise<CommandResult>;
}

/** Runs one `vd` command. It never throws for anything that the user did. */
export async function runCommandLine(
  host: Host,
  request: CommandRequest,
  signal?: AbortSignal,
): Promise<CommandResult> {
  try {
    const parsed = parseCommandLine(request.argv);
    if (!('name' in parsed)) return parsed;
    const { name, action, options } = parsed;
    if (name === 'serve' || options.printConfig || options.dump !== undefined) {
      return (await host.runOwn?.(parsed)) ?? { needs: 'own-process' };
    }
    if (action) return await runInvocation(host, request, parsed, action, signal);
    const mcp = parseSessionOptions({ device: request.device, ...options });
    return host.serving ? { mcp } : { needs: 'gateway' };
  } catch (error) {
    if (!(error instanceof OffstageError)) throw error;
    return printed(failure(error), undefined, request.argv.includes('--json'));
  }
}

async function runInvocation(
  host: Host,
  request: CommandRequest,
  { args, options }: Invocation,
  action: Action,
  signal?: AbortSignal,
): Promise<CommandResult> {
  const { stdin, offline, paths = [] } = action.command ?? {};
  if (options.stdin && request.stdin === undefined) return { needs: 'stdin' };
  // `echo` and editors end their text with a line break that was never meant to be typed.
  const piped = options.stdin && stdin ? [(request.stdin as string).replace(/\r?\n$/, '')] : [];
  const { file, ...placed } = byPosition(action, [...args, ...piped]);
  const texts = { device: request.device, ...options, ...placed, ...(options.full && { observe: 'full' }) };
  const fields = fromText(action, texts);
  for (const name of paths) if (typeof fields[name] === 'string') fields[name] = resolve(request.cwd, fields[name]);
  const target = action.image ? screenshotFile(request.cwd, file, fields) : undefined;
  // Checked here too, so that a mistyped command starts no gateway.
  parseInput(action, fields);
  if (!host.serving && !offline) return { needs: 'gateway' };
  const startedAt = performance.now();
  const reply = await runAction(host.gateway(), action, fields, { ...owner, progress: host.progress }, signal);
  const json = options.json === true;
  const result = reply.image && target ? saved(reply, target, json) : printed(reply, action, json);
  if (!options.timing) return result;
  const [whole, android] = [performance.now() - startedAt, reply.androidMs ?? 0].map((ms) => ms.toFixed(3));
  return {
    ...result,
    stderr: `${result.stderr ?? ''}vd: ${whole} ms in the gateway, of which ${android} in Android\n`,
  };
}

function saved(reply: Reply, file: string, json: boolean): CommandResult {
  const stdout = json ? `${JSON.stringify({ ...jsonOf(reply), path: file })}\n` : `Saved ${file}\n`;
  const stderr = reply.message ? `vd: ${reply.message}\n` : undefined;
  return { exit: 0, stdout: file === '-' ? undefined : stdout, stderr, file, bytes: reply.image?.bytes };
}

function byPosition(action: Action, args: string[]): Record<string, string> {
  const forms = formsOf(action);
  const values = action.command?.verbatim && args.length > 0 ? [args.join(' ')] : args;
  const form = forms.find(({ length }) => length === values.length);
  if (form) return Object.fromEntries(form.map((field, at) => [field, values[at] as string]));
  if (values.length === 0) return {};
  const { rest } = action.command ?? {};
  const placed = forms.at(-1)?.length ?? 0;
  if (rest && values.length > placed) {
    return { ...byPosition(action, values.slice(0, placed)), [rest]: JSON.stringify(values.slice(placed)) };
  }
  const accepted = forms.map((each) => each.join(' ').toUpperCase() || 'nothing').join(', or ');
  throw badInput(`Got ${values.length} arguments, and the command takes ${accepted}.`, 'Quote text that has spaces.');
}

/** The file's ending picks the format, and the format the default file's ending. */
function screenshotFile(cwd: string, given: string | undefined, fields: Record<string, unknown>): string {
  const ending = extname(given ?? '')
    .slice(1)
    .toLowerCase();
  fields.format ??= ending === 'jpg' || ending === 'jpeg' ? 'jpeg' : 'png';
  return given === '-'
    ? given
    : resolve(cwd, given ?? `${DEFAULT_SCREENSHOT}.${fields.format === 'png' ? 'png' : 'jpg'}`);
}

export function printed(reply: Reply, action: Action | undefined, json: boolean): CommandResult {
  const { error, notice } = reply;
  const exit =
    (reply.exit_code as number | undefined) ?? (error?.code === 'bad_input' ? USAGE_EXIT : Number(!reply.success));
  if (json) return { exit, stdout: `${JSON.stringify(jsonOf(reply))}\n` };
  const remarks = [notice, error && reply.exit_code === undefined && `${sentenceOf(reply)} (${error.code})`];
  const stderr = remarks.map((remark) => (remark ? `vd: ${remark}\n` : '')).join('');
  if (typeof reply.output === 'string') return { exit, stderr, stdout: reply.output };
  const main = error ? reply.data : (action?.command?.print?.(reply) ?? reply.data ?? reply.message);
  return { exit, stderr, stdout: [main, reply.screen].map((text) => (text ? `${text}\n` : '')).join('') };
}

export function readArgumentFile(cwd: string, path: string): Buffer {
  try {
    return readFileSync(path === '-' ? 0 : resolve(cwd, path));
  } catch (error) {
    throw new OffstageError('unreadable_file', `Cannot read ${path}: ${(error as Error).message}.`, 'Check the path.');
  }
}
