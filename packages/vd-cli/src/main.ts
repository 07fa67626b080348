import { buffer } from 'node:stream/consumers';
import { OffstageError } from '@offstage/gateway/errors';
import type { CommandRequest, CommandResult } from '@offstage/gateway/surfaces/cli/messages';
import { ask, bytesOf, type Exchange } from './ask.ts';
import { savePrivately } from './save.ts';
import { restartWithYoungHeap } from './young-heap.ts';

/** `vd` only relays: arguments in; output, files and the exit code out. Loading more would double its start-up. */

const request: CommandRequest = {
  build: OFFSTAGE_BUILD,
  argv: process.argv.slice(2),
  cwd: process.cwd(),
  device: process.env.ANDROID_SERIAL || undefined,
};

function inOwnProcess(): Promise<CommandResult> {
  const gateway: typeof import('@offstage/gateway/index') = require('./gateway.cjs');
  return gateway.runInOwnProcess(request);
}

async function run(): Promise<CommandResult> {
  if (request.argv[0] === 'serve') restartWithYoungHeap();
  if (request.argv[0] === 'mcp' && !request.argv.some((word) => /^(--print-config|--help|-h)$/.test(word))) {
    const checked = await ask(request);
    if (checked?.answer.exit !== undefined) return checked.answer;
    const usage = checked ? undefined : await inOwnProcess();
    return usage?.exit === undefined ? (await import('./mcp-relay.ts')).relayMcp(request, checked) : usage;
  }
  let result = (await resultOf(await ask(request))) ?? (await inOwnProcess());
  if (result.needs === 'own-process') return inOwnProcess();
  if (result.needs === 'stdin') {
    request.stdin = decode(await buffer(process.stdin));
    return run();
  }
  if (result.needs === 'gateway')
    result = (await resultOf(await (await import('./start.ts')).startAndAsk(request))) as CommandResult;
  return result;
}

async function resultOf(exchange: Exchange | undefined): Promise<CommandResult | undefined> {
  if (!exchange) return undefined;
  const { answer, socket } = exchange;
  const bytes = answer.file ? await bytesOf(exchange) : undefined;
  socket.destroy();
  return { ...answer, bytes };
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new OffstageError('bad_input', 'Standard input is not UTF-8.', 'Convert it, then try again.');
  }
}

function failed(error: unknown): CommandResult {
  if (!(error instanceof OffstageError)) throw error;
  const { code, message, hint } = error;
  return request.argv.includes('--json')
    ? { exit: 1, stdout: `${JSON.stringify({ success: false, message, error: { code, hint } })}\n` }
    : { exit: 1, stderr: `vd: ${message} ${hint} (${code})\n` };
}

function finish({ exit = 0, stdout, stderr, file, bytes }: CommandResult): void {
  const output = file === '-' ? bytes : stdout;
  if (stderr) process.stderr.write(stderr);
  if (!output) return void process.stderr.write('', () => process.exit(exit));
  const written = (error?: NodeJS.ErrnoException | null): void => {
    // A reader that has had enough, as `head` has, is no failure.
    if (!error || ['EPIPE', 'ECONNRESET', 'EOF'].includes(error.code ?? '')) process.exit(exit);
    finish({ exit: 1, stderr: `vd: The command ran, but its output is lost: ${error.message}. (unwritable_file)\n` });
  };
  process.stdout.on('error', () => {}).write(output, written);
}

run()
  .then((result) => {
    if (result.bytes && result.file && result.file !== '-') savePrivately(result.file, result.bytes);
    return result;
  })
  .catch(failed)
  .then(finish);
