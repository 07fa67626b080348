import { OffstageError } from '../../errors.ts';
import { runCommand } from '../../phone/run-command.ts';
import type { Call } from '../core/call.ts';
import type { Finding } from '../core/finding.ts';
import { channelOf } from './talk.ts';

export const GRANT_HINT =
  'Allow notifications and "Display over other apps" in the app\'s settings. ' +
  'On ColorOS, `vd companion install` can once "Disable permission monitoring" is on.';

/** By the name that each reports under. */
const HOOKS = {
  launch: 'launches on untrusted displays',
  keyboard: 'keyboard isolation',
  power: 'own power group',
  key: 'console key',
  button: 'OnePlus action button',
};

const UNUSED: Record<string, Finding['result']> = { no_companion: 'skipped', companion_foreign: 'limited' };

const REPORT = "Please report it, with LSPosed's log.";
const HOOK_STATES: Record<string, Omit<Finding, 'name'>> = {
  on: { result: 'works' },
  unneeded: { result: 'skipped', code: 'not_needed' },
  missing: { result: 'limited', code: 'target_missing', fix: REPORT },
  failed: { result: 'limited', code: 'hook_failed', fix: REPORT },
};

async function appFindings(call: Call): Promise<Finding[]> {
  const name = 'companion app';
  try {
    const channel = await channelOf(call);
    await channel.find();
    const { notifications, overlay } = await channel.tell(() => ({ type: 'ping' }));
    const stale = { result: 'limited', code: 'other_version', fix: 'Update it, or Offstage.' } as const;
    const grant = (held: boolean) =>
      held ? { result: 'works' as const } : { result: 'limited' as const, fix: GRANT_HINT };
    return [
      { name, ...(channel.version === OFFSTAGE_VERSION ? { result: 'works' } : stale) },
      { name: 'companion notifications', ...grant(notifications) },
      { name: 'companion overlay', ...grant(overlay) },
    ];
  } catch (error) {
    if (!(error instanceof OffstageError)) throw error;
    return [{ name, result: UNUSED[error.code] ?? 'fails', code: error.code, fix: error.hint }];
  }
}

async function hookFindings(call: Call): Promise<Finding[]> {
  const reads = Object.keys(HOOKS).map((hook) => `getprop sys.offstage.hook.${hook}`);
  const states = (await runCommand((await call.phone()).transport, reads.join('; '))).output.split('\n');
  return Object.values(HOOKS).map((purpose, index) => {
    const fix = index === 0 ? 'Optional: enable Offstage for "System Framework" in LSPosed, and reboot.' : undefined;
    const state = HOOK_STATES[states[index]?.trim() ?? ''] ?? { result: 'skipped', code: 'not_loaded', fix };
    return { name: `hook: ${purpose}`, ...state };
  });
}

/** The app and the hooks are optional, so their absence is no failure. */
export async function companionFindings(call: Call): Promise<Finding[]> {
  return [...(await appFindings(call)), ...(await hookFindings(call))];
}
