import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startAdbServer, until } from '../adb-server.ts';
import { APPS } from '../gateway.ts';
import { startPhone } from '../phone.ts';
import type { Agent } from './agent.ts';
import type { Dice } from './dice.ts';
import type { Stage } from './stage.ts';

export interface Round {
  stage: Stage;
  dice: Dice;
  agents: Agent[];
  /** Runs once the agents have stopped. */
  afterwards(work: () => unknown): void;
  /** Judges the answers so far, and then runs work that loses the phone's record. */
  losingRecord(work: () => Promise<void>): Promise<void>;
}

/** Resolves once each of these agents has had that many more answers of the kind. */
export function answered(agents: Agent[], count: number, counts = (_outcome: string) => true): Promise<unknown> {
  const before = agents.map(({ told }) => told.length);
  return until(`${agents.map(({ display }) => display)} get answers`, () =>
    agents.every(({ told }, at) => told.slice(before[at]).filter(({ outcome }) => counts(outcome)).length >= count),
  );
}

const isOk = (outcome: string) => outcome === 'ok';

const cutMessage =
  (towards: 'phone' | 'gateway') =>
  ({ stage, dice }: Round) =>
    stage.proxy.cut({ towards, share: dice.below(100) / 100, after: 'close' });

/** As a change of USB mode does. The gateway is held, so that it finds the daemon and the phone gone at once. */
export async function stopAdbd({ gateway, killDaemon, unplug }) {
  process.kill(gateway.pid(), 'SIGSTOP');
  await killDaemon();
  await unplug();
  process.kill(gateway.pid(), 'SIGCONT');
  await until('it is missed', async () => (await gateway.call('status')).error?.code === 'no_device');
}

/** Each breaks something while the agents work, and mends what the product cannot. */
export const FAULTS: Record<string, (round: Round) => Promise<unknown>> = {
  'kill the daemon': ({ stage }) => stage.killDaemon(),

  async 'kill the adb server'({ stage }) {
    await stage.adb.stop();
    stage.adb = await startAdbServer();
    stage.proxy.retarget(stage.adb.port);
    await stage.plug();
  },

  async 'pull the cable'({ stage, dice }) {
    await stage.unplug();
    await sleep(dice.below(300));
    await stage.plug();
  },

  async 'kill the daemon by restarting adbd'({ stage }) {
    await stopAdbd(stage);
    await stage.plug();
  },

  async 'kill the phone'({ stage, losingRecord }) {
    await losingRecord(async () => {
      await stage.phone.stop();
      // adb would find the new phone by itself, but only at its next try, up to ten seconds later.
      await stage.unplug();
      stage.phone = await startPhone({ port: Number(stage.phone.serial.split(':')[1]) });
      await stage.openOwnersApps();
    });
    await stage.plug();
  },

  async 'kill the gateway'({ stage }) {
    await stage.gateway.kill();
    await stage.gateway.revive();
  },

  /** Nothing of ours is left to clean up, until the next call. */
  async 'kill the gateway and the daemon together'({ stage }) {
    process.kill(stage.gateway.pid(), 'SIGSTOP');
    await stage.killDaemon();
    await stage.gateway.kill();
    await stage.gateway.revive();
  },

  async 'suspend the gateway'({ stage, dice }) {
    process.kill(stage.gateway.pid(), 'SIGSTOP');
    await sleep(dice.below(1500));
    process.kill(stage.gateway.pid(), 'SIGCONT');
  },

  'cut a request in half': cutMessage('phone'),
  'cut a reply in half': cutMessage('gateway'),

  async 'cut a message and fall silent'({ stage, dice, agents }) {
    await stage.proxy.cut({ towards: dice.pick(['phone', 'gateway']), share: dice.below(100) / 100, after: 'silence' });
    await answered(agents, 2, isOk);
  },

  async 'hang an app'({ stage, agents }) {
    const [victims, others] = [true, false].map((hung) => agents.filter(({ app }) => (app === APPS.feed) === hung));
    await until('the app is open', () => victims?.[0]?.open());
    await stage.phone.sim('hang', APPS.feed, 'on');
    await Promise.all([
      answered(victims as Agent[], 1, (outcome) => !isOk(outcome)),
      answered(others as Agent[], 3, isOk),
    ]);
    await stage.phone.sim('hang', APPS.feed, 'off');
  },

  /** One never reads its MJPEG stream, and one never acknowledges a frame. Both stay for the rest of the round. */
  async 'stall a viewer'({ stage, agents, afterwards }) {
    const urlFor = async (kind: string) => (await stage.gateway.ok('grant', { kind, display: 'moving' })).url;
    const mjpeg = get(await urlFor('mjpeg')).on('error', () => {});
    (await once(mjpeg, 'response'))[0].on('error', () => {});
    const socket = new WebSocket((await urlFor('stream')).replace('http', 'ws')).on('error', () => {});
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'size', pixels: 800 }));
    socket.pause();
    afterwards(() => [mjpeg.destroy(), socket.terminate()]);
    await answered(agents, 4, isOk);
  },
};
