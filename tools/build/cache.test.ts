import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { cacheDir } from '../setup/paths.ts';
import { cached, hashFiles } from './cache.ts';

const name = `test-${randomUUID()}`;
const writer = (file) => vi.fn(async (folder) => writeFileSync(join(folder, file), ''));

afterEach(() => rmSync(join(cacheDir, 'built', name), { recursive: true, force: true }));

test('a step runs once for the same inputs, also when asked for twice at once', async () => {
  const make = writer('out');
  const [first, second] = await Promise.all([1, 2].map(() => cached({ name, inputs: ['a'] }, make)));
  expect(second).toBe(first);
  expect(make).toHaveBeenCalledOnce();
  expect(await cached({ name, inputs: ['b'] }, make)).not.toBe(first);
});

test('nothing of a failed run is kept', async () => {
  const failing = async (folder) => {
    await writer('half')(folder);
    throw new Error('broken');
  };
  await expect(cached({ name, inputs: [] }, failing)).rejects.toThrow('broken');
  expect(readdirSync(await cached({ name, inputs: [] }, writer('whole')))).toEqual(['whole']);
});

test('a result that is no longer intact is made again', async () => {
  await cached({ name, inputs: [] }, writer('old'));
  const intact = (folder) => !readdirSync(folder).includes('old');
  expect(readdirSync(await cached({ name, inputs: [], intact }, writer('new')))).toEqual(['new']);
});

test('a hash follows the names and contents of files, but not tests or where the folder lies', () => {
  const [here, there] = [1, 2].map(() => mkdtempSync(join(tmpdir(), 'offstage-hash-')));
  for (const folder of [here, there]) {
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'a.ts'), 'one');
  }
  writeFileSync(join(there, 'a.test.ts'), '');
  expect(hashFiles(there)).toBe(hashFiles(here));
  writeFileSync(join(there, 'a.ts'), 'two');
  const edited = hashFiles(there);
  renameSync(join(there, 'a.ts'), join(there, 'b.ts'));
  expect(new Set([hashFiles(here), edited, hashFiles(there)]).size).toBe(3);
});
