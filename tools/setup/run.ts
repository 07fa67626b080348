import { basename } from 'node:path';
import { execa, type Options } from 'execa';
import { root } from './paths.ts';
import { ToolError } from './report.ts';

export type RunOptions = Pick<Options, 'cwd' | 'env'>;

/** Starts a program that ends when we do. The result holds its exit code and all its output, and never rejects. */
export function attempt(program: string, args: string[], options: RunOptions = {}) {
  return execa(program, args, { cwd: root, ...options, stdin: 'ignore', all: true, reject: false });
}

/** Runs a program quietly and returns its output, or throws that output if it fails. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<string> {
  const result = await attempt(program, args, options);
  if (result.failed) throw new ToolError(`${basename(program)} failed:\n${result.all || result.shortMessage}`);
  return result.all;
}
