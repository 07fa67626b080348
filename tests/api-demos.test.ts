import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aapt2 } from '../tools/build/apk.ts';
import { apiDemosApk } from '../tools/build/sample-apps.ts';
import { phoneAndGateway } from './support/file-fixture.ts';
import { APPS, type Json } from './support/gateway.ts';

/** A seeded sample by default. `API_DEMOS=all` opens every screen, which takes minutes. */
const ALL = process.env.API_DEMOS === 'all';
const SAMPLE = 25;

const { gateway } = await phoneAndGateway();

const squash = (text: string) => text.replace(/\\[nrt]|[\s\\"\p{Cf}]/gu, '');

/** What the compact text lacks, judged by the list of every element. */
function missing(compact: string, elements: Json[]): string[] {
  const ids = new Set(compact.split('\n').map((line) => Number.parseInt(line, 10)));
  const text = squash(compact);
  return elements
    .filter((element) => !element.offscreen)
    .flatMap((element) => {
      const strings = element.password ? [] : [element.text, element.description].filter(Boolean);
      const isControl = element.clickable || element.editable || element.checkable || element.scrollable;
      const sameBox = (other: Json) => ids.has(other.id) && `${other.bounds}` === `${element.bounds}`;
      const reachable = !isControl || elements.some(sameBox) || (!element.clickable && ids.has(element.parent));
      return [
        ...strings.filter((each) => !text.includes(squash(each))),
        ...(reachable ? [] : [JSON.stringify(element)]),
      ];
    });
}

test('a crash is not blamed on the launch after it', async () => {
  const launch = (activity: string) => gateway.call('launch', { package: APPS.demos, activity });
  expect((await launch('.os.SmsReceivedDialog')).error.code).toBe('app_crashed');
  await gateway.ok('stop');
  expect(await launch('.ApiDemos')).toMatchObject({ success: true });
});

test("on ApiDemos' screens, the compact text has all visible text and controls", { timeout: 3_600_000 }, async () => {
  const manifest = await aapt2(['dump', 'xmltree', '--file', 'AndroidManifest.xml', apiDemosApk]);
  const every = [...manifest.matchAll(/E: activity \(.*?android:name\(\w+\)="([^"]+)"/gs)].map(([, name]) => name);
  const [sample] = fc.sample(fc.shuffledSubarray(every, { minLength: SAMPLE, maxLength: SAMPLE }), {
    seed: 1,
    numRuns: 1,
  });
  const activities = ALL ? every : sample;
  const [lost, closed] = [{} as Record<string, string[]>, [] as string[]];
  for (const activity of activities) {
    await gateway.ok('stop');
    const launched = await gateway.call('launch', { package: APPS.demos, activity });
    if (!launched.success) {
      closed.push(`${activity} (${launched.error.code})`);
      continue;
    }
    // A clock or an animation can move between two reads, so only what is missing each time counts.
    let gaps: string[] | undefined;
    for (let tries = 0; tries < 3 && gaps?.length !== 0; tries++) {
      const { elements } = JSON.parse((await gateway.ok('dump_ui', { format: 'json' })).data);
      const now = missing(await gateway.screen(), elements);
      gaps = gaps?.filter((gap) => now.includes(gap)) ?? now;
    }
    if (gaps.length > 0) lost[activity] = gaps;
  }
  if (ALL)
    console.log(`${activities.length - closed.length} of ${activities.length} opened. Not: ${closed.join(', ')}`);
  expect(lost).toEqual({});
  expect(closed.length).toBeLessThan(activities.length / 5);
});
