import { realpathSync } from 'node:fs';
import { parseInput } from '../../actions/core/run.ts';
import { dumpUi } from '../../actions/read.ts';
import { Gateway } from '../../gateway.ts';
import { moduleFolder } from '../../home.ts';
import { serveOnPhone } from '../../module/serve-on-phone.ts';
import { findAdb } from '../../phone/adb/find-adb.ts';
import { renderCompact } from '../../screen/compact.ts';
import { parseDump } from '../../screen/dump.ts';
import { renderFlat } from '../../screen/flat.ts';
import { ElementIds } from '../../screen/ids.ts';
import { renderJson } from '../../screen/json.ts';
import { serve } from '../../serve.ts';
import { readSettings } from '../../settings.ts';
import { fromText } from '../schema.ts';
import { printed, readArgumentFile, runCommandLine } from './command-line.ts';
import type { CommandRequest, CommandResult } from './messages.ts';
import type { Invocation } from './parse.ts';

/** An MCP client starts us with few of the user's variables, so those that matter are written into its set-up. */
const PASSED_ON = [
  'VD_HOME',
  'PORT',
  'ANDROID_SERIAL',
  'ANDROID_ADB_SERVER_PORT',
  'ANDROID_ADB_SERVER_ADDRESS',
  'ADB_SERVER_SOCKET',
];

/** Runs a command inside `vd`: one that needs no gateway, or `serve`, which becomes the gateway. */
export async function runInOwnProcess(request: CommandRequest): Promise<CommandResult> {
  let gateway: Gateway | undefined;
  const runOwn = async (invocation: Invocation): Promise<CommandResult> => {
    const options = invocation.options as Record<string, string | undefined>;
    if (invocation.name === 'mcp') return { exit: 0, stdout: mcpConfig(request.argv) };
    if (invocation.name !== 'serve') return renderDump(request.cwd, invocation);
    const served = new Gateway(readSettings(options.device ?? request.device));
    if (moduleFolder) return { exit: await serveOnPhone(served, options) };
    await serve(served, options);
    return { exit: 0 };
  };
  try {
    return await runCommandLine(
      { serving: false, runOwn, gateway: () => (gateway ??= new Gateway(readSettings(request.device))) },
      request,
    );
  } finally {
    await gateway?.phones.close();
  }
}

function renderDump(cwd: string, { options }: Invocation): CommandResult {
  const input = parseInput(dumpUi, fromText(dumpUi, options));
  const {
    format = 'flat',
    no_system_ui: noSystemUi,
    from,
  } = input as { format?: string; no_system_ui: boolean; from: number };
  const screen = new ElementIds().read(parseDump(readArgumentFile(cwd, options.dump as string)));
  // Compact text goes first in every format, so that they all number the elements alike.
  const compact = renderCompact(screen, { noSystemUi, from });
  const flat = () =>
    renderFlat(screen, { style: 'vd', display: 0, mode: 'idle', targetDisplay: -1, retries: 1, noSystemUi }).text;
  const data = format === 'compact' ? compact : format === 'json' ? JSON.stringify(renderJson(screen)) : flat();
  return printed({ success: true, data }, dumpUi, options.json === true);
}

function mcpConfig(argv: string[]): string {
  const args = argv.filter((word) => word !== '--print-config');
  const offstage = moduleFolder
    ? { command: `${moduleFolder}/bin/vd`, args }
    : {
        command: process.execPath,
        args: [realpathSync(process.argv[1] as string), ...args],
        env: { ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])), ADB: findAdb() },
      };
  return `${JSON.stringify({ mcpServers: { offstage } }, null, 2)}\n`;
}
