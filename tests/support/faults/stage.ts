import { startAdbServer, until } from '../adb-server.ts';
import { APPS, type Json, startGateway } from '../gateway.ts';
import { startPhone } from '../phone.ts';
import { startProxy } from '../proxy.ts';

export type Stage = Awaited<ReturnType<typeof startStage>>;

export const daemonsIn = (record: Json): number[] =>
  record.processes.live
    .filter(({ argv }: Json) => argv.includes('dev.offstage.daemon.Main'))
    .map(({ pid }: Json) => pid);

/**
 * Gateway, proxy, adb server and phone, each of which can be broken by itself. The test looks at the phone through a
 * second adb server, which no fault touches.
 */
export async function startStage() {
  const [phone, adb] = await Promise.all([startPhone(), startAdbServer()]);
  const proxy = await startProxy(adb.port);
  const gateway = await startGateway(undefined, { ANDROID_ADB_SERVER_PORT: String(proxy.port) });
  const stage = {
    phone,
    adb,
    proxy,
    gateway,
    /** The tasks that the owner has open. */
    ownersTasks: [] as number[],
    async plug() {
      await until('the phone is plugged in', async () => {
        await stage.adb.run(['connect', phone.serial]);
        return (await stage.adb.run(['-s', phone.serial, 'get-state'])).exitCode === 0;
      });
    },
    unplug: () => stage.adb.run(['disconnect', phone.serial]),
    async killDaemon() {
      const pids = daemonsIn(await stage.phone.record());
      if (pids.length > 0) await stage.phone.shell(`kill -9 ${pids.join(' ')}`);
    },
    /** The owner has the feed open behind the sketch pad. */
    async openOwnersApps() {
      for (const activity of [`${APPS.feed}/.FeedActivity`, `${APPS.sketch}/.SketchActivity`]) {
        await stage.phone.shell(`am start -W -n ${activity}`);
      }
      stage.ownersTasks = (await stage.phone.record()).displays[0].tasks.map(({ id }: Json) => id);
    },
    async stop() {
      await gateway.stop();
      proxy.stop();
      await Promise.all([stage.adb.stop(), stage.phone.stop()]);
    },
  };
  await Promise.all([stage.plug(), stage.openOwnersApps()]);
  return stage;
}
