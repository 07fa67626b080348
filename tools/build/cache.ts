import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { exclusively } from '../setup/lock.ts';
import { cacheDir, root } from '../setup/paths.ts';
import { progress } from '../setup/report.ts';

/** Older results stay for a while, because a running simulator may still be loading classes from one. */
const RESULTS_KEPT = 6;

export function hashOf(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 16);
}

/** The files at or under `path`, in a fixed order. A relative path starts at the checkout. */
export function filesUnder(path: string): string[] {
  const start = resolve(root, path);
  const stats = fs.statSync(start, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [start] : [];
  return fs
    .readdirSync(start, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** A hash of these files' and folders' contents, tests aside, that is the same wherever the checkout lies. */
export function hashFiles(...paths: string[]): string {
  const describe = (path: string) =>
    filesUnder(path)
      .filter((file) => !file.endsWith('.test.ts'))
      .flatMap((file) => [file.slice(resolve(root, path).length).replaceAll('\\', '/'), fs.readFileSync(file)]);
  return hashOf(...paths.flatMap(describe));
}

function prune(results: string): void {
  const folders = fs.readdirSync(results).map((name) => join(results, name));
  folders.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const folder of folders.slice(RESULTS_KEPT)) fs.rmSync(folder, { recursive: true, force: true });
}

export interface Step {
  name: string;
  /** Everything that the result depends on. */
  inputs: string[];
  /** Shown as progress when the step has to run. */
  doing?: string;
  /** Whether an earlier result is still usable, for one that points outside its folder. */
  intact?(folder: string): boolean;
}

/** The folder that `make` filled for these inputs. It appears whole or not at all, and never changes. */
export async function cached(step: Step, make: (folder: string) => Promise<unknown>): Promise<string> {
  const name = step.name.replaceAll(/[^\w.-]+/g, '-');
  const result = join(cacheDir, 'built', name, hashOf(...step.inputs));
  const ready = () => fs.existsSync(result) && (step.intact?.(result) ?? true);
  if (!ready()) {
    await exclusively(`build-${name}`, async () => {
      if (ready()) return;
      if (step.doing) progress(step.doing);
      const draft = join(dirname(result), 'draft');
      for (const folder of [draft, result]) fs.rmSync(folder, { recursive: true, force: true });
      fs.mkdirSync(draft, { recursive: true });
      await make(draft);
      fs.renameSync(draft, result);
      prune(dirname(result));
    });
  }
  fs.utimesSync(result, new Date(), new Date());
  return result;
}

/** Copies a built file into a folder with a stable name, so that a reader sees the old file or the new, never half. */
export function publish(file: string, folder: string): string {
  const target = join(folder, basename(file));
  if (fs.existsSync(target) && fs.readFileSync(target).equals(fs.readFileSync(file))) return target;
  fs.mkdirSync(folder, { recursive: true });
  const draft = `${target}.${process.pid}`;
  fs.copyFileSync(file, draft);
  fs.renameSync(draft, target);
  return target;
}
