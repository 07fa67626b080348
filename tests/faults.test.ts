import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { until } from './support/adb-server.ts';
import { Agent } from './support/faults/agent.ts';
import { diceFor } from './support/faults/dice.ts';
import { answered, FAULTS } from './support/faults/faults.ts';
import { falsehoods, leftovers } from './support/faults/invariants.ts';
import { startStage } from './support/faults/stage.ts';
import { APPS, idOf } from './support/gateway.ts';

const SEED = Number(process.env.FAULT_SEED ?? 1);
/** Each fault comes once in each pass. */
const PASSES = Number(process.env.FAULT_PASSES ?? 1);
const PATIENCE = { timeout: 60_000, interval: 100 };

let stage;
beforeAll(async () => {
  stage = await startStage();
});
afterAll(() => stage?.stop());

const fingersOnMain = async () => (await stage.phone.record()).displays[0].fingersDown;

describe('a finger that is held on the main screen is lifted, and vd says that the outcome is unknown', () => {
  const breaks = {
    ...FAULTS,
    async 'kill the gateway and the daemon together'(round) {
      await FAULTS['kill the gateway and the daemon together'](round);
      await stage.gateway.ok('status');
    },
  };

  test.each(Object.keys(breaks).filter((name) => /^kill the (daemon|gateway)/.test(name)))('%s', async (fault) => {
    const holding = stage.gateway.run(['tap', 500, 900, '--display', 'main', '--duration-ms', 60_000]);
    await until('the finger is down', fingersOnMain);
    await breaks[fault]({ stage });
    expect(await holding).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('(outcome_unknown)') });
    await expect.poll(fingersOnMain, PATIENCE).toBe(0);
    expect((await stage.phone.record()).displays[0].input.at(-1).action).toBe('cancel');
  });
});

test('an id from before a restart of the gateway names nothing, even after a new read', async () => {
  const { gateway } = stage;
  const openMenu = async () => {
    await gateway.ok('launch', { package: APPS.form, activity: '.Menu' });
    return idOf(await gateway.screen(), 'Count: 0');
  };
  const before = await openMenu();
  await FAULTS['kill the gateway']({ stage });
  await until('the old display is gone', async () => (await stage.phone.record()).displays.length === 1);
  expect(await openMenu()).toBeLessThan(1000);
  expect((await gateway.call('click', { target: before })).error?.code).toBe('target_gone');
  await gateway.ok('stop');
});

test('an action that loses the phone while it checks its input does not say that nothing happened', async () => {
  void stage.proxy.cut({ towards: 'phone', holding: '"op":"tree"', share: 0.5, after: 'close' });
  const reply = await stage.gateway.call('launch', { package: APPS.form });
  expect(reply).toMatchObject({ message: expect.stringContaining('had landed'), error: { code: 'outcome_unknown' } });
});

describe(`agents at work, seed ${SEED}`, () => {
  const tally = {};
  afterAll(() => PASSES > 1 && console.table(tally));
  const deck = diceFor(SEED);
  const rounds = Array.from({ length: PASSES }, () => deck.shuffled(Object.keys(FAULTS))).flat();

  test.each(rounds.map((fault, index) => [index + 1, fault]))('round %i: %s', async (number, fault) => {
    const dice = diceFor(SEED * 100_000 + number);
    // One borrows the owner's task, one runs an app of its own, and one works on the main screen.
    const agents = [['borrower', APPS.feed], ['moving', APPS.motion], ['main']].map(
      ([display, app]) => new Agent(stage.gateway, diceFor(dice.below(2 ** 30)), display, app),
    );
    const toldSoFar = () => agents.flatMap(({ told }) => told);
    const recover = () =>
      Promise.all(agents.map((agent) => until('all is well', async () => (await agent.open()) && agent.tap())));
    const cleanUps = [];
    const round = {
      stage,
      dice,
      agents,
      afterwards: (work) => cleanUps.push(work),
      async losingRecord(work) {
        expect(falsehoods(toldSoFar(), await stage.phone.record())).toEqual([]);
        await work();
        for (const call of toldSoFar()) call.point = undefined;
      },
    };

    await stage.phone.sim('forget');
    await recover();
    const stop = new AbortController();
    const working = Promise.all(agents.map((agent) => agent.work(stop.signal)));
    try {
      await answered(agents, 1);
      await sleep(dice.below(300));
      await FAULTS[fault](round);
      // A second blow, to land somewhere in the recovery from the first.
      if (dice.below(2)) {
        await sleep(dice.below(600));
        await FAULTS[dice.pick(['kill the daemon', 'pull the cable', 'cut a request in half'])](round);
      }
      await answered(agents, 1, (outcome) => outcome === 'ok');
    } finally {
      stop.abort();
      await working;
      for (const cleanUp of cleanUps) cleanUp();
    }
    await recover();

    await expect
      .poll(() => leftovers(stage), PATIENCE)
      .toEqual({
        daemons: 1,
        processes: 1,
        hiddenDisplays: ['offstage-borrower', 'offstage-moving'],
        fingersDown: 0,
        // The list of phones, and the link.
        adbConnections: 2,
        lostTasks: [],
      });
    expect(falsehoods(toldSoFar(), await stage.phone.record())).toEqual([]);
    for (const { outcome } of toldSoFar()) tally[outcome] = (tally[outcome] ?? 0) + 1;
    expect(stage.gateway.log()).not.toContain('hit a bug');
    if (!fault.startsWith('kill the gateway')) {
      expect(toldSoFar().filter(({ outcome }) => ['not_sent', 'no_answer'].includes(outcome))).toEqual([]);
    }
  });
});

test('after all that, quitting leaves nothing of ours on the phone', async () => {
  await stage.gateway.vd('quit');
  await expect
    .poll(() => leftovers(stage), PATIENCE)
    .toEqual({ daemons: 0, processes: 0, hiddenDisplays: [], fingersDown: 0, adbConnections: 0, lostTasks: [] });
  const record = await stage.phone.record();
  expect(record).toMatchObject({ uiAutomation: null, taskListeners: 0 });
  expect(JSON.stringify(record.appOps)).not.toContain('dev.offstage');
  expect((await stage.phone.shell('ls /data/local/tmp')).stdout).not.toMatch(/undo|touch/);
});
