import { on } from 'node:events';
import type { Readable } from 'node:stream';
import type { CommandRequest, CommandResult } from './messages.ts';

/**
 * What the root module's `vd` script says to the gateway, since a shell can neither write JSON nor hold a NUL.
 *
 * It sends the line `{"words":N}` and N words, each ended by a NUL: its folder, ANDROID_SERIAL, then the arguments.
 * It gets an empty line at once, and from then on must not run the command again. More empty lines are signs of life.
 * Next comes either the line `node`, for a command that the full `vd` has to run, or a line of five numbers: the exit
 * code, and the lengths of what follows: stderr, stdout, a path, and the bytes that belong there. The path `-` is stdout.
 */
export interface ShellOpening {
  words: number;
}

/** Undefined if the caller leaves first. */
export async function readShellRequest(stream: Readable, { words }: ShellOpening): Promise<CommandRequest | undefined> {
  const chunks: Buffer[] = [];
  let ends = 0;
  const arriving = on(stream, 'data', { close: ['close'] }) as AsyncIterable<[Buffer]>;
  stream.resume();
  for await (const [chunk] of arriving) {
    chunks.push(chunk);
    for (let at = chunk.indexOf(0); at >= 0; at = chunk.indexOf(0, at + 1)) ends++;
    if (ends < words) continue;
    const [cwd = '/', device, ...argv] = Buffer.concat(chunks).toString().split('\0', words);
    // The script comes and goes with the gateway's own executable.
    return { build: OFFSTAGE_BUILD, cwd, device: device || undefined, argv };
  }
  return undefined;
}

export function shellAnswer({ exit, stdout = '', stderr = '', file, bytes }: CommandResult): Buffer {
  if (exit === undefined) return Buffer.from('node\n');
  const binary = !file && stdout.includes('\0');
  const texts = [stderr, binary ? '' : stdout, binary ? '-' : (file ?? '')].map((text) => Buffer.from(text));
  const parts = [...texts, bytes ?? Buffer.from(binary ? stdout : '')];
  return Buffer.concat([Buffer.from(`${[exit, ...parts.map(({ length }) => length)].join(' ')}\n`), ...parts]);
}
