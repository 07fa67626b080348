import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import which from 'which';
import { OffstageError } from '../errors.ts';
import { findAdb, sdkFolders } from '../phone/adb/find-adb.ts';
import { runProgram } from './programs.ts';
import { requireComputer } from './require.ts';

/** The SDK comes before PATH, which often has the obsolete launcher of the SDK's `tools` folder. */
function findEmulator(): string {
  requireComputer('An emulator');
  const adb = findAdb();
  const sdks = [...sdkFolders(), ...(adb ? [dirname(dirname(realpathSync(adb)))] : [])];
  for (const candidate of [...sdks.map((sdk) => join(sdk, 'emulator', 'emulator')), 'emulator']) {
    const found = which.sync(candidate, { nothrow: true });
    if (found) return found;
  }
  throw new OffstageError(
    'no_emulator',
    "Android's emulator is not installed.",
    'Install it with the SDK Manager, or set ANDROID_HOME and run `vd quit`.',
  );
}

export async function listAvds(signal?: AbortSignal): Promise<string[]> {
  const lines: string[] = [];
  await runProgram(findEmulator(), ['-list-avds'], { signal, timeoutMs: 30_000, onLine: (line) => lines.push(line) });
  // Newer versions mix lines such as "INFO | Storing crashdata in..." with the names.
  return lines.filter((line) => /^[\w.-]+$/.test(line));
}

/** The emulator outlives the gateway, so its output goes to a file. */
export function startEmulator(avd: string, headless: boolean, logFile: string): ChildProcess {
  // With no window, the host's GPU often gives blank frames.
  const args = ['-avd', avd, ...(headless ? ['-no-window', '-gpu', 'swiftshader_indirect'] : [])];
  const log = openSync(logFile, 'w', 0o600);
  const child = spawn(findEmulator(), args, { detached: true, stdio: ['ignore', log, log], windowsHide: headless });
  closeSync(log);
  child.unref();
  return child;
}

/** Through the emulator's console, which lets it save its snapshot. */
export async function killEmulator(serial: string, signal?: AbortSignal): Promise<void> {
  const said: string[] = [];
  const options = { signal, timeoutMs: 60_000, onLine: (line: string) => said.push(line) };
  if ((await runProgram(findAdb() ?? 'adb', ['-s', serial, 'emu', 'kill'], options)) === 0) return;
  throw new OffstageError('command_failed', `${serial} did not shut down: ${said.join(' ')}`, 'Close its window.');
}
