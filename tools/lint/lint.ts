import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensure, onPath } from '../setup/install.ts';
import { root } from '../setup/paths.ts';
import { run } from '../setup/run.ts';
import type { Check } from './check.ts';
import { projectFiles } from './files.ts';
import { checkJavaFormat, formatJava, lintJava } from './java.ts';

const isJava = (file: string) => file.endsWith('.java');
const isShell = (file: string) => file.endsWith('.sh') || /^#!.*sh\n/.test(readFileSync(join(root, file), 'utf8'));

const biome = (options: string[], paths: string[]) =>
  run('biome', ['check', '--no-errors-on-unmatched', '--max-diagnostics=50', ...options, ...paths]);

async function shellcheck(files: string[]): Promise<void> {
  const name = 'shellcheck';
  const program = await ensure({
    what: name,
    find: () => onPath(name),
    packages: { 'apt-get': name, dnf: 'ShellCheck', pacman: name, brew: name, scoop: name },
    byHand: 'Install ShellCheck and put it on PATH.',
  });
  await run(program, files);
}

/** The linters and format checks that apply to `paths`, or to everything when there are none. */
export async function lintChecks(paths: string[]): Promise<Check[]> {
  const files = await projectFiles(paths);
  const on = (subset: string[], name: string, check: (files: string[]) => Promise<void>) =>
    subset.length ? [{ name, run: () => check(subset) }] : [];
  return [
    { name: 'Biome', run: () => biome(['--error-on-warnings'], paths) },
    ...on(files.filter(isJava), 'Java format (npm run format fixes it)', checkJavaFormat),
    ...on(files.filter(isJava), 'Checkstyle', lintJava),
    ...on(files.filter(isShell), 'ShellCheck', shellcheck),
  ];
}

export async function format(paths: string[]): Promise<void> {
  const java = (await projectFiles(paths)).filter(isJava);
  if (java.length) await formatJava(java);
  await biome(['--write', '--linter-enabled=false'], paths);
}
