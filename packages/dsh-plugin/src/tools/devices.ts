import { z } from 'zod';
import { words } from './arguments.ts';
import { defineTool } from './define.ts';
import { type Avd, deviceOf, findListed, type Listed, type Target } from './target.ts';

const named = z.object({ device: words.describe('An adb serial, or the name of an AVD') });

const avdsOf = (target: Target) => target.ask<{ avds: Avd[]; note?: string }>('avds');

export const devices = defineTool({
  name: 'android_devices',
  description: 'List the connected Android phones and emulators, and the AVDs that android_boot can start.',
  input: z.object({}),
  seconds: 120,
  async run(target) {
    const { devices } = await target.ask<{ devices: Listed[] }>('devices');
    const { avds, note } = await avdsOf(target);
    const describe = (listed: Listed) => {
      const { serial, model, sdk } = listed;
      const avdName = avds.find((avd) => avd.serial === serial)?.name;
      const kind = avdName || serial.startsWith('emulator-') ? 'emulator' : 'physical';
      return { ...deviceOf(listed), kind, model, sdk, avdName, streaming: serial === target.usage.streamed };
    };
    return {
      devices: devices.map(describe),
      count: devices.length,
      online: devices.filter(({ state }) => state === 'device').map(({ serial }) => serial),
      avds: avds.map(({ name }) => name),
      note,
    };
  },
});

export const boot = defineTool({
  name: 'android_boot',
  description: 'Make a phone the default for the android_* tools and show it in the panel. An AVD is started first.',
  input: named,
  seconds: 420,
  async run(target, { device }) {
    const { devices } = await target.ask<{ devices: Listed[] }>('devices');
    const avd = findListed(devices, device)
      ? undefined
      : (await avdsOf(target)).avds.find(({ name }) => name === device);
    const starts = avd && !avd.serial;
    const serial = starts ? (await target.ask<{ serial: string }>('boot', { avd: device })).serial : avd?.serial;
    const phone = await target.phone(serial ?? device).catch(async (error: Error) => {
      const names = (await avdsOf(target)).avds.map(({ name }) => name);
      throw new Error(`${error.message} AVDs: ${names.join(', ') || 'none'}.`);
    });
    // It streams only if a frame can be had.
    await target.call('screenshot', { display: 'main', scale: 0.05 });
    target.usage.streamed = phone.serial;
    return { state: 'streaming', streaming: true, booted: Boolean(starts) };
  },
});

export const shutdown = defineTool({
  name: 'android_shutdown',
  description: 'Shut an emulator down. A real phone is refused.',
  input: named,
  seconds: 120,
  async run(target, { device }) {
    const avd = (await avdsOf(target)).avds.find(({ name }) => name === device);
    const phone = await target.phone(avd?.serial ?? device);
    await target.call('shutdown');
    target.usage.forget(phone.serial);
    return { device: deviceOf({ ...phone, state: 'offline' }), state: 'shutdown', streaming: false };
  },
});
