import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { apkOf, type Build, planBuild } from '../../computer/gradle.ts';
import { runProgram } from '../../computer/programs.ts';
import { requireComputer } from '../../computer/require.ts';
import { OffstageError } from '../../errors.ts';
import { INSTALL_MS } from '../../phone/apps/install.ts';
import type { Call } from '../core/call.ts';
import { defineAction, failure, sentenceOf } from '../core/define.ts';
import { observed, observing } from '../core/observe.ts';
import { attempt, parseInput } from '../core/run.ts';
import { launchOutput } from '../input/launch.ts';
import { absolutePath, shellFor } from './access.ts';
import { installFile, relaunch } from './manage.ts';

const TAIL_LINES = 80;
const LINE_LENGTH = 500;

const progress = z.object({
  project: z.string(),
  task: z.string(),
  stage: z.enum(['building', 'installing', 'launching']),
  elapsed_ms: z.int(),
  last_line: z.string(),
});

type Running = Omit<z.infer<typeof progress>, 'elapsed_ms'> & { startedAt: number };

const running = new Map<string, Running>();

export const buildRun = defineAction({
  name: 'build_run',
  summary: 'Build an app with Gradle, install it and launch it.',
  effect: 'privileged',
  input: z.object({
    project: absolutePath.describe('The Gradle project, or any path in it'),
    module: z
      .string()
      .regex(/^:?\w[\w.-]*([:/]\w[\w.-]*){0,9}$/, 'expected a Gradle path, such as app or apps:demo')
      .optional()
      .describe("By default the project's only application, or `app`"),
    variant: z
      .string()
      .regex(/^[A-Za-z]\w{0,99}$/, 'expected a name such as debug or freeRelease')
      .default('debug'),
    timeout_ms: z.int().min(1).max(3_600_000).default(900_000).describe('For the build'),
    take: z.boolean().default(false).describe('Take the app even if the owner or another agent is using it'),
    ...observing.shape,
  }),
  output: observed.extend({
    ...launchOutput.shape,
    package: z.string(),
    apk: z.string(),
    project: z.string(),
    task: z.string(),
    variant: z.string(),
  }),
  takes: () => INSTALL_MS,
  command: { name: 'build-run', aliases: ['build_run'], args: [['project']], paths: ['project'] },
  async run(call, { project, module, variant, timeout_ms, ...launching }) {
    requireComputer('A build');
    const build = planBuild(project, module, variant);
    // A missing phone should not take minutes to notice.
    const abis = (await (await shellFor(call)).text('getprop', 'ro.product.cpu.abilist')).trim().split(',');
    const { root, task } = build;
    if (running.has(root)) throw new OffstageError('build_running', `${root} is being built.`, 'See `build_status`.');
    const state: Running = { project: root, task, stage: 'building', last_line: '', startedAt: performance.now() };
    const report = (stage: Running['stage'], line: string): void => {
      Object.assign(state, { stage, last_line: line });
      call.caller.progress?.(line);
    };
    running.set(root, state);
    try {
      const facts = { project: root, task, variant };
      const { code, tail } = await gradle(call, build, timeout_ms, (line) => report('building', line));
      if (code !== 0) {
        const failed = new OffstageError('build_failed', `${task} failed.`, "The end of Gradle's output says why.");
        return { ...facts, ...failure(failed), data: tail.join('\n') };
      }
      const apk = apkOf(build, abis);
      report('installing', `Installing ${apk}`);
      const app = await installFile(call, apk);
      report('launching', `Launching ${app}`);
      const launched = await attempt(call, relaunch, parseInput(relaunch, { ...launching, package: app }));
      const message = `Built and installed ${app}. ${launched.error ? launched.message : sentenceOf(launched)}`;
      return { ...launched, ...facts, message, package: app, apk };
    } finally {
      running.delete(root);
    }
  },
});

async function gradle({ signal }: Call, build: Build, timeoutMs: number, report: (line: string) => void) {
  const tail: string[] = [];
  const code = await runProgram(build.program, [build.task, '--console=plain'], {
    cwd: build.root,
    signal,
    timeoutMs,
    onLine(raw) {
      const line = stripVTControlCharacters(raw).trimEnd().slice(0, LINE_LENGTH);
      if (!line) return;
      report(line);
      // Tasks that went well would push the compiler's errors out of the tail.
      if (!/^> Task \S+( [A-Z]+-[A-Z-]+| SKIPPED)?$/.test(line) && tail.push(line) > TAIL_LINES) tail.shift();
    },
  });
  return { code, tail };
}

export const buildStatus = defineAction({
  name: 'build_status',
  summary: 'Show how far each running `build_run` has come.',
  effect: 'privileged',
  looks: true,
  input: z.object({}),
  output: z.object({ builds: z.array(progress) }),
  command: { name: 'build-status' },
  async run() {
    const builds = [...running.values()].map(({ startedAt, ...build }) => ({
      ...build,
      elapsed_ms: Math.round(performance.now() - startedAt),
    }));
    const rows = builds.map((each) => `${each.project}: ${each.stage}, ${each.elapsed_ms} ms: ${each.last_line}`);
    return { data: rows.join('\n') || 'Nothing is being built.', builds };
  },
});
