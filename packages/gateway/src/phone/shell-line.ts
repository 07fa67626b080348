import { OffstageError } from '../errors.ts';
import { LineCutter, textOfLine } from '../lines.ts';
import { type CommandResult, runCommand } from './run-command.ts';
import type { Transport } from './transport.ts';

interface CommandOptions {
  timeoutMs?: number;
  input?: Buffer;
  /** Takes standard output, which is then not collected. */
  stream?(chunk: Buffer): void;
}

const INPUT_CHUNK_BYTES = 1 << 16;

export type Words = readonly (string | number)[];

/** A command in which the phone's shell interprets nothing. */
export const shellLine = (...words: Words): string =>
  words
    .map(String)
    .map((word) => (/^[\w.,:/+%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');

/** A phone's shell, for one call. It takes words and never a line, so nothing can reach it unquoted. */
export class Shell {
  readonly #transport: Pick<Transport, 'spawn'>;
  readonly #signal: AbortSignal | undefined;

  constructor(transport: Pick<Transport, 'spawn'>, signal?: AbortSignal) {
    this.#transport = transport;
    this.#signal = signal;
  }

  /** The exit code is the caller's to judge. */
  async attempt(words: Words, { timeoutMs = 60_000, input, stream }: CommandOptions = {}): Promise<CommandResult> {
    this.#signal?.throwIfAborted();
    const spawn: Transport['spawn'] = async (command, output) => {
      const child = await this.#transport.spawn(command, { ...output, stdout: stream ?? output.stdout });
      for (let at = 0; input && at < input.length; at += INPUT_CHUNK_BYTES) {
        child.write(input.subarray(at, at + INPUT_CHUNK_BYTES));
      }
      return child;
    };
    return runCommand({ spawn }, shellLine(...words), { timeoutMs, signal: this.#signal });
  }

  async text(...words: Words): Promise<string> {
    const { output, code } = await this.attempt(words);
    if (code !== 0) throw refusal(words, output);
    return output;
  }

  /** Hands over each line as it comes, so the output may have any size. */
  async eachLine(words: Words, take: (line: string) => void, options: CommandOptions = {}): Promise<void> {
    const cutter = new LineCutter();
    let open = true;
    const give = (lines: Buffer[]): void => {
      // More can come between a timeout and the hang-up.
      if (open) for (const line of lines) take(textOfLine(line));
    };
    try {
      const { code, output } = await this.attempt(words, { ...options, stream: (chunk) => give(cutter.push(chunk)) });
      if (code !== 0) throw refusal(words, output);
    } finally {
      give(cutter.end());
      open = false;
    }
  }

  /** The phone's clock in milliseconds, which can be far from ours. */
  async now(): Promise<number> {
    return Number.parseFloat(await this.text('date', '+%s.%N')) * 1000;
  }
}

/** Android's commands print a refusal as an exception with its whole trace. */
export const reasonIn = (output: string): string =>
  (/^[\w.$]+(?:Exception|Error): (.+)/m.exec(output)?.[1] ?? output.trim().split('\n')[0] ?? '').slice(0, 500);

function refusal(words: Words, output: string): OffstageError {
  return new OffstageError(
    'command_failed',
    `The phone refused \`${words.slice(0, 2).join(' ')}\`: ${reasonIn(output)}`,
    'Check the names. Some vendors have a developer option that must allow this over adb.',
  );
}
