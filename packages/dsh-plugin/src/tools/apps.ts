import { resolve } from 'node:path';
import { z } from 'zod';
import { device, screen, words } from './arguments.ts';
import { defineTool } from './define.ts';
import { act } from './input.ts';
import type { Target } from './target.ts';

const CANDIDATES = 15;

interface App {
  package: string;
  label: string;
}

interface Package {
  package: string;
  version?: string;
  version_code?: number;
  system: boolean;
  code_path: string;
}

const launchable = async (target: Target, query?: string): Promise<App[]> =>
  (await target.call<{ apps: App[] }>('apps', { query })).apps;

export const listApps = defineTool({
  name: 'android_list_apps',
  description: 'List the installed apps as {packageName, label, version}. Look here rather than guess a package name.',
  input: z.object({
    query: z.string().default('').describe('Part of a label or package name'),
    include_system: z.boolean().default(false),
    ...device,
  }),
  async run(target, { query, include_system }) {
    const { packages } = await target.call<{ packages: Package[] }>('packages', { include_system });
    const labels = new Map((await launchable(target)).map((app) => [app.package, app.label]));
    const all = packages.map(({ package: packageName, version, version_code, system, code_path }) => ({
      ...{ packageName, label: labels.get(packageName) ?? packageName },
      ...{ version, versionCode: version_code, system, apkPath: code_path },
    }));
    const apps = all.filter((app) => `${app.packageName}\n${app.label}`.toLowerCase().includes(query.toLowerCase()));
    if (apps.length > 0) return { count: apps.length, apps };
    const hint = `No app matches.${include_system ? '' : ' Preinstalled ones need include_system.'}`;
    return { count: 0, apps, hint, candidates: all.slice(0, CANDIDATES).map(({ packageName }) => packageName) };
  },
});

/** A whole label or package name wins over the apps that merely have it in theirs. */
async function packageNamed(target: Target, name: string): Promise<string> {
  const near = await launchable(target, name);
  const exact = near.filter((app) => [app.package, app.label].some((one) => one.toLowerCase() === name.toLowerCase()));
  const [only, ...others] = new Set((exact.length > 0 ? exact : near).map((app) => app.package));
  if (!only) throw new Error(`No app that can be launched matches ${JSON.stringify(name)}. See android_list_apps.`);
  if (others.length === 0) return only;
  const listed = [only, ...others].slice(0, CANDIDATES).join(', ');
  throw new Error(`${others.length + 1} apps match ${JSON.stringify(name)}: ${listed}. Give packageName.`);
}

export const launchApp = defineTool({
  name: 'android_launch_app',
  description:
    'Open an app and wait until it shows. With a display name other than "main" it opens on a hidden screen of that ' +
    'name, and the owner keeps the real one: pass the same display to the other tools.',
  input: z
    .object({
      packageName: words.optional(),
      name: words.optional().describe('Or part of its label or package name'),
      relaunch: z.boolean().default(false).describe('Force-stop it first'),
      ...screen,
    })
    .refine(({ packageName, name }) => !packageName !== !name, 'Give one of packageName and name'),
  spellings: { packageName: ['package_name', 'bundle_id'] },
  async run(target, { packageName: given, name = '', relaunch }) {
    const packageName = given ?? (await packageNamed(target, name));
    const fields = { package: packageName, observe: false };
    const { success, sentence, crash } = await act(target, relaunch ? 'relaunch' : 'launch', fields);
    const note = success ? undefined : sentence;
    return { packageName, launched: success, matched: name || undefined, relaunched: relaunch, crash, note };
  },
});

interface Built {
  package: string;
  apk: string;
  project: string;
  task: string;
  variant: string;
}

export const buildRun = defineTool({
  name: 'android_build_run',
  description:
    'Build an Android project with Gradle, install the APK and launch it. A failure has the end of the output.',
  input: z.object({
    projectPath: words.describe('The project, or a folder in it'),
    module: words.optional(),
    variant: words.default('debug'),
    relaunch: z.boolean().optional().describe('Has no effect: an install always restarts the app'),
    ...screen,
  }),
  spellings: { projectPath: ['project_path'] },
  seconds: 900,
  async run(target, { projectPath, module, variant }) {
    const project = resolve(target.execution.agent?.session.header?.cwd ?? '', projectPath);
    const built = await act<Built>(target, 'build_run', { project, module, variant, observe: false });
    target.usage.streamed = (await target.phone()).serial;
    return {
      ...{ state: built.success ? 'launched' : 'crashed', packageName: built.package, apkPath: built.apk },
      ...{ projectPath: built.project, task: built.task, variant: built.variant, packageSource: 'manifest' },
      ...{ relaunched: true, crash: built.crash, note: built.success ? undefined : built.sentence },
    };
  },
});
