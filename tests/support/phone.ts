import { type SimulatorOptions, startSimulator } from '../../tools/simulator/simulator.ts';
import { type AdbServer, startAdbServer, until } from './adb-server.ts';

export { type AdbServer, freePort, startAdbServer, until } from './adb-server.ts';

export interface PhoneOptions extends SimulatorOptions {
  /** A server to share with other phones. By default the phone gets its own, which ends with it. */
  adb?: AdbServer;
}

export type Phone = Awaited<ReturnType<typeof startPhone>>;

export const shellQuote = (word: string | number) => `'${String(word).replaceAll("'", `'\\''`)}'`;

/** Boots a simulated phone and connects it to a private, real adb server. */
export async function startPhone(options: PhoneOptions = {}) {
  const simulator = await startSimulator(options);
  const adb = options.adb ?? (await startAdbServer());
  const serial = simulator.address;

  /** Runs `adb ARGS` on this phone. */
  const run: AdbServer['run'] = (args, settings) => adb.run(['-s', serial, ...args], settings);

  async function state() {
    const { stdout } = await adb.run(['devices']);
    return stdout
      .split(/\r?\n/)
      .find((line) => line.startsWith(`${serial}\t`))
      ?.split('\t')[1];
  }

  async function shell(command: string, input = '') {
    const { stdout, stderr, exitCode } = await run(['shell', command], { input });
    return { stdout, stderr, code: exitCode };
  }

  /** Runs a test control and returns its output. `sim('help')` lists them. */
  async function sim(...words: (string | number)[]) {
    const { stdout, stderr, code } = await shell(['sim', ...words.map(shellQuote)].join(' '));
    if (code !== 0) throw new Error(`sim ${words.join(' ')} failed: ${stderr}`);
    return stdout.trimEnd();
  }

  async function plug() {
    // `adb connect` waits ten seconds for a phone that does not accept it.
    const connecting = adb.run(['connect', serial]);
    await until(`adb lists ${serial}`, async () => (await state()) === (options.adbState ?? 'device'));
    connecting.kill();
  }

  await plug();
  return {
    serial,
    adb,
    adbPort: adb.port,
    home: simulator.home,
    run,
    shell,
    sim,
    /** What happened on the phone. `processes` has `spawned` and `live` as `{pid, uid, argv}`, and `crashes`. */
    record: async () => JSON.parse(await sim('record')),
    plug,
    /** Pulls the cable: the phone runs on, and every process that adb started gets SIGHUP. */
    async unplug() {
      await adb.run(['disconnect', serial]);
      await until(`adb drops ${serial}`, async () => !(await state()));
    },
    async stop() {
      await (options.adb ? adb.run(['disconnect', serial]) : adb.stop());
      await simulator.stop();
    },
  };
}
