import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { ensureAdb } from '../../tools/setup/adb.ts';

export type AdbServer = Awaited<ReturnType<typeof startAdbServer>>;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Polls until `check` gives something truthy, and returns that. The deadline only ends a hang. */
export async function until<T>(what: string, check: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting until ${what}`);
}

function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** The variables under which an adb server keeps to this folder and port. */
export const secludedAdb = (home: string, port: number) => ({
  ANDROID_ADB_SERVER_PORT: String(port),
  HOME: home,
  TMPDIR: home,
  ANDROID_USER_HOME: home,
  ANDROID_SERIAL: undefined,
  // Left alone, the server looks for emulators on this computer and for phones on the network.
  ADB_LOCAL_TRANSPORT_MAX_PORT: '0',
  ADB_EMU: '0',
  ADB_MDNS: '0',
  ADB_USB: '0',
});

/** A real adb server of our own, which sees only the phones that are connected to it by address. */
export async function startAdbServer() {
  const [program, port] = await Promise.all([ensureAdb(), freePort()]);
  const home = mkdtempSync(join(tmpdir(), 'offstage-adb-'));
  /** Points adb, and anything that follows its conventions, at this server. */
  const env = { ANDROID_ADB_SERVER_PORT: String(port) };
  const own = secludedAdb(home, port);
  const server = execa(program, ['server', 'nodaemon'], { env: own, stdio: 'ignore', reject: false });
  await until('the adb server listens', () => accepts(port));
  return {
    port,
    env,
    /** Runs the adb command. It never rejects, and can be written to, read from and killed while it runs. */
    run: (args: string[], options: { input?: string | Uint8Array; stdin?: 'pipe' | 'ignore' } = {}) =>
      // With a host named, adb starts no server of its own if this one has ended.
      execa(program, ['-H', '127.0.0.1', ...args], {
        stdin: 'pipe',
        ...options,
        env: own,
        reject: false,
        stripFinalNewline: false,
      }),
    async stop() {
      server.kill('SIGKILL');
      await server;
      rmSync(home, { recursive: true, force: true });
    },
  };
}
