import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { badInput, hasCode, OffstageError } from '../../errors.ts';
import { foreignApp } from '../../owner/channel.ts';
import { INSTALL_MS, installApk } from '../../phone/apps/install.ts';
import type { Phone } from '../../phone/phone.ts';
import { COMPANION_PACKAGE } from '../../phone/reins.ts';
import { runCommand } from '../../phone/run-command.ts';
import type { Call } from '../core/call.ts';
import { addressing, defineAction } from '../core/define.ts';
import { lineOf } from '../core/finding.ts';
import { parseKey } from '../input/key-codes.ts';
import { companionFindings, GRANT_HINT } from './findings.ts';
import { channelOf } from './talk.ts';

const PM_MS = 60_000;
/** The hook reads this global setting. */
const KEY_SETTING = 'offstage_console_key';

async function sh({ transport }: Phone, command: string): Promise<void> {
  const { output, code } = await runCommand(transport, command, { timeoutMs: PM_MS });
  if (code !== 0) throw new OffstageError('android_refused', `Android refused: ${output.trim()}`, GRANT_HINT);
}

async function install(call: Call, phone: Phone): Promise<string> {
  try {
    await installApk(phone, await readFile(call.gateway.settings.companionFile), { signal: call.signal });
  } catch (error) {
    if (String(error).includes('INSTALL_FAILED_UPDATE_INCOMPATIBLE')) throw foreignApp();
    // A newer one stays.
    if (!String(error).includes('INSTALL_FAILED_VERSION_DOWNGRADE')) throw error;
  }
  const channel = await channelOf(call);
  // Nothing is granted to an app that only has our name.
  await channel.find();
  const notifications = `pm grant --user current ${COMPANION_PACKAGE} android.permission.POST_NOTIFICATIONS`;
  const grants = [`appops set ${COMPANION_PACKAGE} SYSTEM_ALERT_WINDOW allow`];
  if ((await phone.identity()).sdk >= 33) grants.push(notifications);
  // Some phones refuse aloud and some in silence, so what counts is what the app then has.
  for (const grant of grants) await runCommand(phone.transport, grant, { timeoutMs: PM_MS });
  const granted = await channel.tell(() => ({ type: 'ping' }));
  await call.gateway.companions.of(phone).look();
  if (granted.notifications && granted.overlay) return `The companion app ${channel.version} is installed and ready.`;
  throw new OffstageError('android_refused', 'The app is installed, but lacks its permissions.', GRANT_HINT);
}

async function chooseKey(phone: Phone, key: string): Promise<string> {
  const word = key.toLowerCase();
  const chosen = ['off', 'default'].includes(word) ? undefined : parseKey(key);
  if (chosen && (chosen.meta !== 0 || chosen.code === parseKey('POWER').code)) {
    throw badInput('The key must be a single one, and not the power key.');
  }
  const change =
    word === 'default' ? `delete global ${KEY_SETTING}` : `put global ${KEY_SETTING} ${chosen?.code ?? word}`;
  await sh(phone, `settings ${change}`);
  if (word === 'off') return 'No key opens the console.';
  return `${chosen ? `Key ${chosen.code}` : 'The OnePlus action button'} opens the console while the hooks are enabled.`;
}

export const companion = defineAction({
  name: 'companion',
  summary: 'Check, install or uninstall the companion app, or choose the key that opens its console.',
  effect: 'owner',
  input: z.object({
    operation: z.enum(['status', 'install', 'uninstall', 'key']).default('status'),
    key: z.string().min(1).max(100).optional().describe('A key name or code, `off` or `default`'),
    device: addressing.device,
  }),
  takes: ({ operation }) => (operation === 'install' ? INSTALL_MS : 0),
  command: { args: [[], ['operation'], ['operation', 'key']] },
  async run(call, { operation, key }) {
    if ((operation === 'key') !== (key !== undefined)) throw badInput('Use `vd companion key KEY` to choose a key.');
    const phone = await call.phone();
    if (key) return { message: await chooseKey(phone, key) };
    if (operation === 'install') return { message: await install(call, phone) };
    if (operation === 'status') return { data: (await companionFindings(call)).map(lineOf).join('\n') };
    const absent = await (await channelOf(call)).find().then(
      () => false,
      (error: unknown) => hasCode(error, 'no_companion'),
    );
    if (!absent) await sh(phone, `pm uninstall ${COMPANION_PACKAGE}`);
    return { message: 'The companion app is not installed now.' };
  },
});

export const resume = defineAction({
  name: 'resume',
  summary: "Lift the owner's Stop and end a take-over, as the companion app's buttons do.",
  effect: 'owner',
  input: z.object({ device: addressing.device }),
  command: {},
  async run(call) {
    const phone = await call.phone();
    call.gateway.companions.setStopped(phone, false);
    await call.gateway.companions.handBack(phone);
    return { message: 'Agents can work on this phone.' };
  },
});
