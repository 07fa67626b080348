import { Command, InvalidArgumentError, Option } from 'commander';
import { runScript, ToolError } from '../setup/report.ts';
import { DEFAULT_PROFILE, PROFILES } from './profiles.ts';
import { ADB_STATES, startSimulator } from './simulator.ts';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(text);
}

function addProperty(text: string, properties: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Give it as KEY=VALUE.');
  return { ...properties, [name]: value };
}

const { port, profile, apk, prop, adb } = new Command('npm run sim --')
  .description('Runs a simulated Android phone that adb can connect to, until it is interrupted.')
  .option('--port <number>', 'the port on 127.0.0.1 (default: a free one)', parsePort)
  .addOption(new Option('--profile <name>', 'the kind of phone').choices(PROFILES).default(DEFAULT_PROFILE))
  .option('--apk <files...>', 'apps to install beside ApiDemos and the samples')
  .option('--prop <key=value>', 'a system property; can be repeated', addProperty)
  .addOption(new Option('--adb <state>', 'the state in which adb shows the phone').choices(ADB_STATES))
  .parse()
  .opts();

await runScript(async () => {
  const simulator = await startSimulator({ port, profile, apks: apk, props: prop, adbState: adb });
  let stopping = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      stopping = true;
      void simulator.stop();
    });
  }
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.emit('SIGTERM'), 200).unref();
  console.log(`ready: adb connect ${simulator.address}`);
  await simulator.ended;
  if (!stopping) throw new ToolError('The simulator ended by itself. Its reason is printed above.');
});
