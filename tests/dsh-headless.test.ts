import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TOOL_TITLES } from '../packages/dsh-plugin/src/wire.ts';
import { installDsh } from './support/dsh.ts';
import { isolatedVd } from './support/gateway.ts';

let cli, dsh;

beforeAll(async () => {
  cli = await isolatedVd();
  dsh = await installDsh(cli, 'headless');
});
afterAll(async () => {
  dsh?.model.stop();
  await cli?.stop();
});

test('the plugin needs no package, of DSH or any other', () => {
  const installed = join(dsh.home, 'profiles/headless/node_modules/offstage-dsh-plugin');
  const read = (name: string) => readFileSync(join(installed, name), 'utf8');
  const required = (name: string) => new Set(Array.from(read(name).matchAll(/require\("(.+?)"\)/g), ([, id]) => id));
  expect(read('package.json')).not.toMatch(/dependencies/i);
  expect(new Set([...required('plugin.cjs')].map((id) => isBuiltin(id)))).toEqual(new Set([true]));
  expect(required('client.js')).toEqual(new Set(['react', 'react/jsx-runtime']));
});

test('with no adb and no web server, all 20 tools are there and say what is missing', async () => {
  const running = dsh.run('--profile', 'headless', '--patch', dsh.patch, 'Look at my phone');
  const turn = dsh.model.turn('Look at my phone');
  const names = (await turn.request()).tools.map((tool) => tool.function.name).filter((name) => /^android_/.test(name));
  expect(names).toHaveLength(20);
  expect(names.sort()).toEqual(Object.keys(TOOL_TITLES).sort());
  const needs = {
    boot: { device: 'Pixel_8' },
    shutdown: { device: 'Pixel_8' },
    interact: { action: 'button', name: 'back' },
    launch_app: { name: 'Form' },
    build_run: { projectPath: '.' },
    tap_element: { label: 'OK' },
    tap_row: { row: 0 },
    tap_text: { query: 'OK' },
    wait_for: { text: 'OK' },
    ...Object.fromEntries(['backtrace', 'meminfo', 'app_info'].map((name) => [name, { package_name: 'a.b' }])),
  };
  for (const name of names) {
    expect(await turn.refusal(name, needs[name.replace('android_', '')]), name).toContain('platform-tools');
  }
  expect((await turn.call('skill', { name: 'android-ui-automation' })).text).toContain('# Driving an Android app');
  await turn.finish('There is no adb.');
  expect(await running).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('There is no adb.') });
});
