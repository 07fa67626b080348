import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Phone, startPhone, until } from './support/phone.ts';

const FORM = 'dev.offstage.sample.form';
const DEMOS = 'io.appium.android.apis';
const LAUNCHER = 'com.android.launcher3';

let phone: Phone;
beforeAll(async () => {
  phone = await startPhone();
});
afterAll(() => phone?.stop());
beforeEach(async () => {
  await phone.shell(`sim unlock; am force-stop ${FORM}; am force-stop ${DEMOS}; sim forget`);
});

const main = async () => (await phone.record()).displays[0];
const open = (component: string, flags = 0) => phone.shell(`am start -W -f ${flags} -n ${component}`);
const stackOf = (task) => task.activities.map((name) => name.split('.').at(-1));
const stacks = async () => (await main()).tasks.map(stackOf);

test('keeps a back stack for each app, and reuses it', async () => {
  await open(`${FORM}/.FormActivity`);
  await open(`${FORM}/.Menu`);
  await open(`${DEMOS}/.ApiDemos`);
  await open(`${FORM}/.FormActivity`);
  expect(await stacks()).toEqual([['FormActivity', 'Menu'], ['ApiDemos'], ['Launcher']]);

  const clearTop = 0x04000000;
  await open(`${FORM}/.FormActivity`, clearTop);
  expect((await stacks())[0]).toEqual(['FormActivity']);

  await phone.shell('input keyevent BACK');
  await until('the task closes', async () => (await main()).focusedApp === DEMOS);
  expect(await stacks()).toEqual([['ApiDemos'], ['Launcher']]);
});

test('shows what is behind a dialog activity, and gives the dialog the focus', async () => {
  await open(`${FORM}/.Second`);
  await open(`${DEMOS}/.app.DialogActivity`);
  const { windows, focusedApp } = await main();
  expect(windows.map((window) => window.package)).toEqual([DEMOS, FORM]);
  expect(focusedApp).toBe(DEMOS);
});

test('turns the display for a landscape activity, and back after it', async () => {
  await open(`${FORM}/.Landscape`);
  expect(await main()).toMatchObject({ rotation: 1, width: 2400, height: 1080 });
  await phone.shell('input keyevent HOME');
  expect(await main()).toMatchObject({ rotation: 0, width: 1080, height: 2400 });
});

test('delivers no touch while the phone is locked', async () => {
  await open(`${FORM}/.Second`);
  await phone.shell('input tap 5 2000; sim lock; input tap 5 2000');
  const { input, tasks } = await main();
  expect(input.map((event) => event.delivered)).toEqual([true, true, false, false]);
  expect(tasks.some((task) => task.visible)).toBe(false);
});

test('ends only the app that crashes', async () => {
  await open(`${FORM}/.Second`);
  // This activity reads extras that it was not given.
  await open(`${DEMOS}/.os.SmsReceivedDialog`);
  await until('the form has the focus again', async () => (await main()).focusedApp === FORM);
  const { crashes, runningApps } = await phone.record();
  expect(crashes.map((crash) => crash.package)).toEqual([DEMOS]);
  expect(runningApps).toEqual([LAUNCHER, FORM]);
});

test("refuses the shell an activity that is not exported, and a control that it doesn't have", async () => {
  const hidden = await phone.shell(`am start -n ${DEMOS}/.app.IncomingMessageView`);
  expect(hidden.stderr).toContain('not exported');
  await expect(phone.sim('hang', 'no.such.app', 'on')).rejects.toThrow('There is no package no.such.app');
  await expect(phone.sim('explode')).rejects.toThrow('sim record');
});
