import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { execa } from 'execa';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ensure, onPath } from './install.ts';
import { runMaven } from './maven.ts';
import { root } from './paths.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'offstage-setup-'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

/** A stand-in for a program, which logs its arguments and then runs `script`. */
function program(name, script = '') {
  writeFileSync(join(folder, name), `#!/bin/sh\necho "$*" >>"${folder}/calls"\n${script}\n`, { mode: 0o755 });
}
const calls = () => readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n');

describe.skipIf(process.platform === 'win32')('a missing program', () => {
  const widget = {
    what: 'Widget',
    find: () => onPath('widget'),
    packages: { 'apt-get': 'widget-deb', brew: 'widget-formula' },
    byHand: 'Get it by hand.',
  };
  beforeEach(() => {
    vi.stubEnv('PATH', folder);
    vi.stubEnv('OFFSTAGE_NO_INSTALL', undefined);
  });

  test('is installed once', async () => {
    program('brew', `/bin/cp "$0" "${folder}/widget"`);
    expect(await Promise.all([ensure(widget), ensure(widget)])).toEqual(Array(2).fill(join(folder, 'widget')));
    expect(calls()).toEqual(['install widget-formula']);
  });

  test('is left to the user when installing is not allowed', async () => {
    program('apt-get');
    vi.stubEnv('OFFSTAGE_NO_INSTALL', '1');
    await expect(ensure(widget)).rejects.toThrow(/Run this.*\n {2}sudo apt-get install .* widget-deb$/);
  });

  test('is explained when there is no package manager, or when that fails', async () => {
    await expect(ensure(widget)).rejects.toThrow('Widget is needed. Get it by hand.');
    program('brew', 'echo no such formula; exit 1');
    await expect(ensure(widget)).rejects.toThrow(/no such formula\nGet it by hand/);
  });
});

describe.skipIf(process.platform === 'win32')("Google's Maven repository", () => {
  function mavenLacks(artifact) {
    vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
    const error = `[ERROR] Failed to execute goal on project p: Could not find artifact ${artifact} in central`;
    program('mvn', `case "$*" in *-Pgoogle*) ;; *) echo "${error}"; exit 1 ;; esac`);
  }

  test("is asked after the default lacked one of Google's artifacts", async () => {
    mavenLacks('com.android.tools:r8:jar:1');
    await runMaven('pom.xml', []);
    expect(calls().map((call) => call.includes('-Pgoogle'))).toEqual([false, true]);
  });

  test('is not asked for anything else', async () => {
    mavenLacks('org.example:typo:jar:1');
    await expect(runMaven('pom.xml', [])).rejects.toThrow('Could not find artifact org.example:typo');
    expect(calls()).toHaveLength(1);
  });
});

describe.skipIf(process.platform === 'win32')('the bootstrap', () => {
  const WAITS = `process.on('SIGTERM', () => { console.log('ended'); process.exit(7); });
    setInterval(() => {}, 1000); console.log('ready');`;

  function commandFor(source) {
    writeFileSync(join(folder, 'script.mts'), source);
    return [join(root, 'tools/setup/bootstrap.js'), relative(root, join(folder, 'script.mts'))];
  }

  async function terminateWhenReady(file, args) {
    const child = execa(file, args, { reject: false });
    child.stdout.once('data', () => child.kill('SIGTERM'));
    return child;
  }

  test('passes arguments in and the exit code out', async () => {
    const command = commandFor('const code: number = 3; console.log(process.argv[2]); process.exit(code);');
    const result = await execa(process.execPath, [...command, 'a "b" $c'], { reject: false });
    expect(result).toMatchObject({ stdout: 'a "b" $c', exitCode: 3 });
  });

  test('passes a signal on', async () => {
    const result = await terminateWhenReady(process.execPath, commandFor(WAITS));
    expect(result).toMatchObject({ stdout: 'ready\nended', exitCode: 7 });
  });

  test("ends its script when npm's shell dies of a signal", async () => {
    const result = await terminateWhenReady('sh', ['-c', '"$@"; true', 'sh', process.execPath, ...commandFor(WAITS)]);
    expect(result.stdout).toBe('ready\nended');
  });
});
