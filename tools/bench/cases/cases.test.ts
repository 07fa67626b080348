import { expect, test } from 'vitest';
import { ACTIONS } from '../../../packages/gateway/src/actions/table.ts';
import { DEVELOPER_SCENES, sdkScene } from './developer.ts';
import { MANAGE_SCENES, QUITTING } from './manage.ts';
import { OWNER_SCENES } from './owner.ts';
import { SCREEN_SCENES } from './screen.ts';

test('the benchmark has a case for every action', () => {
  const scenes = [...SCREEN_SCENES, ...MANAGE_SCENES, ...OWNER_SCENES, ...DEVELOPER_SCENES, sdkScene(''), QUITTING];
  const timed = new Set(scenes.flatMap(({ cases }) => cases.map(({ action }) => action)));
  // `vd bench` is a benchmark itself, and has a section for its figures.
  expect([...timed, 'bench'].sort()).toEqual(ACTIONS.map(({ name }) => name).sort());
});
