import { z } from 'zod';
import { OffstageError } from '../errors.ts';
import { runCommand } from '../phone/run-command.ts';
import { defineAction, failure } from './core/define.ts';
import { exactText } from './core/fields.ts';

export const shell = defineAction({
  name: 'shell',
  summary: "Run a command in the phone's shell.",
  effect: 'privileged',
  input: z.object({
    command: exactText.min(1).refine((text) => !text.includes('\0'), 'holds a NUL character'),
    timeout_ms: z.int().min(1).max(3_600_000).default(60_000),
  }),
  output: z.object({ output: z.string().describe('stdout and stderr, merged'), exit_code: z.int() }),
  // As with `adb shell`, `vd shell ls -l` is the phone's `ls -l`.
  command: { args: [['command']], verbatim: true, print: ({ output }) => output },
  async run(call, { command, timeout_ms }) {
    const { transport } = await call.phone();
    const { output, code } = await runCommand(transport, command, { timeoutMs: timeout_ms, signal: call.signal });
    const failed = new OffstageError('command_failed', `The command exited with ${code}.`, 'See its output.');
    return { ...(code === 0 ? {} : failure(failed)), output, exit_code: code };
  },
});

export const clipboard = defineAction({
  name: 'clipboard',
  summary: "Read the phone's clipboard, or set it. It is the owner's too.",
  effect: 'privileged',
  looks: ({ text }) => text === undefined,
  input: z.object({ text: exactText.optional().describe('The text to set') }),
  command: { args: [[], ['text']], stdin: 'text' },
  async run(call, { text }) {
    const { link } = await (await call.phone()).daemon();
    const now = (await link.call('clipboard', { text }, { acts: text !== undefined, signal: call.signal })).text;
    if (text === undefined) return { data: now };
    if (now === text) return { message: 'The clipboard is set.' };
    throw new OffstageError('verify_mismatch', 'The clipboard does not hold the text.', 'Run `vd doctor`.');
  },
});
