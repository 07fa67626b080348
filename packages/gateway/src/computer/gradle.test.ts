import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { apkOf, planBuild } from './gradle.ts';

const APPLICATION = "apply plugin: 'com.android.application'";

function project(files: Record<string, string>): string {
  const root = mkdtempSync(join(tmpdir(), 'gradle-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ gradlew: '', 'gradlew.bat': '', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

test('the only application is built, whatever it is called', () => {
  const root = project({
    'settings.gradle': "include ':core',\n  ':apps:mobile'\n// include ':old'",
    'build.gradle': "plugins { id 'com.android.application' version '8.5.0' apply false }",
    'apps/mobile/build.gradle': APPLICATION,
    'old/build.gradle': APPLICATION,
  });
  expect(planBuild(root, undefined, 'freeRelease').task).toBe(':apps:mobile:assembleFreeRelease');
});

test('of several applications, one must be named or be where the path is', () => {
  const root = project({
    'settings.gradle': "include 'tv', 'wear'",
    'tv/build.gradle': APPLICATION,
    'wear/build.gradle': APPLICATION,
  });
  expect(() => planBuild(root, undefined, 'debug')).toThrow('tv, wear');
  expect(planBuild(join(root, 'wear/build.gradle'), undefined, 'debug').task).toBe(':wear:assembleDebug');
});

test("of split APKs the phone's is taken, and a variant that was not built is named", () => {
  const folder = 'app/build/outputs/apk/free/debug';
  const elements = ['x86_64', 'arm64-v8a', ''].map((value) => ({
    filters: value ? [{ filterType: 'ABI', value }] : [],
    outputFile: `${value || 'universal'}.apk`,
  }));
  const root = project({
    'settings.gradle': '',
    [`${folder}/output-metadata.json`]: JSON.stringify({ elements }),
    ...Object.fromEntries(elements.map(({ outputFile }) => [`${folder}/${outputFile}`, ''])),
  });
  const chosen = (variant: string, ...abis: string[]) => basename(apkOf(planBuild(root, 'app', variant), abis));
  expect(chosen('freeDebug', 'arm64-v8a', 'x86_64')).toBe('arm64-v8a.apk');
  expect(chosen('freeDebug', 'riscv64')).toBe('universal.apk');
  expect(() => chosen('debug')).toThrow('freedebug');
});
