import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPeer } from '../tools/bench/peer/peer.ts';
import { type Phone, startPhone, until } from './support/phone.ts';

const APP = 'io.appium.android.apis';
let phone: Phone;

beforeAll(async () => {
  phone = await startPhone();
});
afterAll(() => phone?.stop());

test('uiautomator2, unmodified, walks ApiDemos', async () => {
  const peer = await startPeer(phone);
  await peer.open(APP);
  await peer.waitFor({ text: 'Views' });
  const { value: home } = await peer.dump();
  const [left, top, right, bottom] = /text="Views"[^>]* bounds="([^"]+)"/.exec(home)[1].match(/\d+/g).map(Number);
  await peer.tap((left + right) / 2, (top + bottom) / 2);
  await peer.click({ text: 'Controls' });
  await peer.click({ text: '1. Light Theme' });

  const field = { resourceId: `${APP}:id/edit` };
  const text = `你好 🌏 'x' $(id)`;
  await peer.setText(field, text);
  expect((await peer.getText(field)).value).toBe(text);
  expect((await peer.screenshot()).value).toEqual([1080, 2400]);

  await peer.press('back');
  await peer.waitFor({ text: '2. Dark Theme' });
  await peer.stop();
  await until('its server has ended', async () => (await phone.record()).processes.live.length === 0);
  expect((await phone.record()).processes.crashes).toEqual([]);
});

test('it starts again, because stopping released UiAutomation', async () => {
  const peer = await startPeer(phone);
  expect((await peer.dump()).value).toContain('<hierarchy');
  await peer.stop();
});
