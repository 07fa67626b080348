import { z } from 'zod';
import { readApk } from '../../computer/apk.ts';
import { OffstageError } from '../../errors.ts';
import { INSTALL_MS, type InstallOptions, installApk } from '../../phone/apps/install.ts';
import { readPackages } from '../../phone/apps/packages.ts';
import { reasonIn } from '../../phone/shell-line.ts';
import type { Call } from '../core/call.ts';
import { type Action, defineAction } from '../core/define.ts';
import { defineInput } from '../core/observe.ts';
import type { View } from '../core/view.ts';
import { launchInput, launchOutput, open } from '../input/launch.ts';
import { absolutePath, packageName, requireInstalled, shellFor } from './access.ts';

const GONE_MS = 5000;
const RECHECK_MS = 50;

/** Returns the app's package name. */
export async function installFile(call: Call, path: string, options: InstallOptions = {}): Promise<string> {
  const apk = await readApk(path);
  await shellFor(call, apk.package);
  await installApk(await call.phone(), apk.bytes, { ...options, signal: call.signal });
  return apk.package;
}

export const install = defineAction({
  name: 'install',
  summary: 'Install an APK, or update its app and keep the data.',
  effect: 'privileged',
  input: z.object({
    path: absolutePath.describe('The APK, on the machine that runs the gateway'),
    grant: z.boolean().default(false).describe('Grant every runtime permission that it asks for'),
    downgrade: z.boolean().default(false).describe('Allow a lower versionCode, for a debug build'),
  }),
  output: z.object({ package: z.string() }),
  takes: () => INSTALL_MS,
  command: { args: [['path']], paths: ['path'] },
  async run(call, { path, grant, downgrade }) {
    const name = await installFile(call, path, { grant, downgrade });
    return { message: `Installed ${name}.`, package: name };
  },
});

function appCommand(name: string, summary: string, words: string[], done: string): Action {
  return defineAction({
    name,
    summary,
    effect: 'privileged',
    input: z.object({ package: packageName }),
    command: { name: name.replace('_', '-'), args: [['package']] },
    async run(call, { package: app }) {
      const shell = await shellFor(call, app);
      // `am force-stop` takes any name in silence.
      await requireInstalled(shell, app);
      const { output, code } = await shell.attempt([...words, app]);
      if (code === 0) return { message: `${done} ${app}.` };
      throw new OffstageError(
        'command_failed',
        `Android refused: ${reasonIn(output)}`,
        'It protects system apps and device administrators, and some vendors need a developer option for this.',
      );
    },
  });
}

export const uninstall = appCommand('uninstall', 'Remove an app and its data.', ['pm', 'uninstall'], 'Uninstalled');
export const clearData = appCommand('clear_data', "Delete an app's data.", ['pm', 'clear'], 'Cleared the data of');
export const forceStop = appCommand(
  'force_stop',
  'End an app. Its alarms and notifications are cancelled until it is next opened.',
  ['am', 'force-stop'],
  'Stopped',
);

export const relaunch: Action = {
  ...defineInput({
    name: 'relaunch',
    summary: 'Force-stop an app, then launch it.',
    input: launchInput,
    output: launchOutput,
    creates: true,
    command: { args: [[], ['package'], ['package', 'activity']] },
    run: (view, given) =>
      open(view, given, async ({ package: app, user }) => {
        const shell = await shellFor(view.call, app);
        await view.call.change(() => shell.text('am', 'force-stop', '--user', user, app));
        await awaitGone(view, app);
      }),
  }),
  effect: 'privileged',
};

/** A stopped app's windows go a little later, and those beneath then come. Either would pass for the new ones. */
async function awaitGone(view: View, app: string): Promise<void> {
  for (const end = performance.now() + GONE_MS; performance.now() < end; ) {
    const reading = await view.read().catch((error: unknown) => {
      if (!(error instanceof OffstageError)) throw error;
    });
    await view.display.daemon.tasks.refresh();
    const windows = reading?.screen.snapshot.windows.filter(({ type }) => type === 'application') ?? [];
    const isOver = windows.length > 0 ? windows.every(({ packageName }) => packageName !== app) : view.isEmpty;
    if (!reading || isOver) return;
    await view.waitForEvent(reading.pulse, RECHECK_MS);
  }
}

function permissionCommand(name: 'grant' | 'revoke', summary: string): Action {
  return defineAction({
    name: `${name}_permission`,
    summary,
    effect: 'privileged',
    input: z.object({
      package: packageName,
      permission: z
        .string()
        .regex(/^[A-Za-z][\w.]{0,254}$/, 'expected a name such as CAMERA or android.permission.CAMERA')
        .describe('`android.permission.` may be left out'),
    }),
    command: { name: `${name}-permission`, args: [['package', 'permission']] },
    async run(call, { package: app, permission }) {
      const full = permission.includes('.') ? permission : `android.permission.${permission}`;
      const shell = await shellFor(call, app);
      await requireInstalled(shell, app);
      await shell.text('pm', name, app, full);
      // Android passes over some requests in silence. An app that shares its uid has its permissions listed elsewhere.
      const { permissions = [] } = (await readPackages(shell, app)).find((each) => each.package === app) ?? {};
      const granted = permissions.find((each) => each.name === full)?.granted;
      if (granted === (name === 'grant')) return { message: `${app} ${granted ? 'has' : 'does not have'} ${full}.` };
      throw new OffstageError(
        'verify_mismatch',
        `Android does not list ${full} as ${name === 'grant' ? 'granted to' : 'revoked from'} ${app}.`,
        'It must be a runtime permission that the manifest asks for: `app_info` lists those.',
      );
    },
  });
}

export const grant = permissionCommand('grant', 'Give an app a runtime permission.');
export const revoke = permissionCommand('revoke', 'Take a runtime permission from an app, which Android then ends.');
