import { setTimeout as sleep } from 'node:timers/promises';
import { uncachedQuality } from '../../../packages/gateway/src/phone/frames.ts';
import { APPS } from '../../../tests/support/gateway.ts';
import { type Sample, sample, timeRow } from '../measure.ts';
import { startPeer } from '../peer/peer.ts';
import type { Section } from '../rig.ts';

const FIELDS = '.view.TextFields';
const LIST = '.ApiDemos';
const FIELD = `${APPS.demos}:id/edit`;
const SHIFT = 59;

/** Both tools get the same pause between calls, outside their time. */
const PLAN = { runs: 30, warmUp: 10, before: () => sleep(60) };

interface Tool {
  open(activity: string): Promise<unknown>;
  tap(): Promise<unknown>;
  key(): Promise<unknown>;
  type(text: string): Promise<unknown>;
  read(): Promise<unknown>;
  /** Never answered from a cache. */
  screenshot(run: number): Promise<unknown>;
}

async function race(tool: Tool): Promise<Record<string, Sample[]>> {
  await tool.open(LIST);
  const list = await sample(PLAN, tool.read);
  const screenshot = await sample(PLAN, tool.screenshot);
  await tool.open(FIELDS);
  return {
    'screen read, a list': list,
    screenshot,
    'screen read, a form': await sample(PLAN, tool.read),
    'set text': await sample(PLAN, (run) => tool.type(`你好 ${run}`)),
    tap: await sample(PLAN, tool.tap),
    key: await sample(PLAN, tool.key),
  };
}

export default {
  title: 'Beside uiautomator2, on the same ApiDemos screens',
  async run({ phone, rest }, report) {
    const peer = await startPeer(phone);
    const theirs = await race({
      open: async (activity) => {
        await peer.open(APPS.demos, activity);
        await peer.waitFor(activity === LIST ? { text: 'Views' } : { resourceId: FIELD });
      },
      tap: () => peer.tap(540, 2000),
      key: () => peer.press(SHIFT),
      type: (text) => peer.setText({ resourceId: FIELD }, text),
      read: peer.dump,
      screenshot: peer.screenshot,
    }).finally(peer.stop);
    await phone.shell(`am force-stop ${APPS.demos}`);
    const ours = await race({
      open: (activity) => rest('launch', { package: APPS.demos, activity }),
      tap: () => rest('click', { x: 540, y: 2000 }),
      key: () => rest('key', { key: SHIFT }),
      type: (text) => rest('type', { target: { resource_id: FIELD }, text }),
      read: () => rest('dump_ui'),
      screenshot: (run) => rest('screenshot', { quality: uncachedQuality(run) }),
    });
    for (const [name, samples] of Object.entries(ours)) {
      const [us, them] = [timeRow(name, samples), timeRow(name, theirs[name] ?? [])];
      report({ ...us, column: 'Offstage' });
      report({ ...them, column: 'uiautomator2' });
      report({ name, column: 'Our part of its time', value: us.value / them.value, unit: '×', atMost: 0.5 });
    }
  },
} satisfies Section;
