import { APPS } from '../../../tests/support/gateway.ts';
import { nothing, opening, type Scene } from './case.ts';

const onSpare = { display: 'spare' };

/** Displays, modes, and what only `vd` can do. */
export const MANAGE_SCENES: Scene[] = [
  {
    setUp: opening(APPS.form, '.Menu'),
    cases: [
      ...['status', 'apps', 'displays', 'devices', 'mode', 'grant'].map((action) => ({ action })),
      { action: 'start', name: 'start, already running' },
      { action: 'start', fields: onSpare, before: (rig) => rig.gateway.call('stop', onSpare), runs: 10 },
      { action: 'restart', fields: onSpare, runs: 10 },
      { action: 'stop', fields: onSpare, before: (rig) => rig.rest('start', onSpare), runs: 10 },
      { action: 'handoff', fields: (run) => ({ to: run % 2 ? 'hidden' : 'main' }), runs: 10 },
      {
        action: 'system',
        name: 'system, the shade',
        fields: { control: 'collapse', display: 'main' },
        before: nothing,
      },
      { action: 'task_event', fields: (run) => ({ type: 'agent_status', status: run % 2 ? 'idle' : 'running' }) },
      { action: 'view_state' },
      { action: 'auth/secret', fields: { url: 'http://127.0.0.1:3080' } },
      { action: 'doctor', runs: 3 },
      ...['url', 'token', 'resume'].map((action) => ({ action })),
      { action: 'console', fields: { print: true } },
      { action: 'deny', fields: { what: 'reveal' } },
      { action: 'allow', fields: { what: 'main' } },
    ],
    // The hand-off made it the owner's, so no stop closes it.
    tearDown: ({ phone }) => phone.shell(`am force-stop ${APPS.form}`),
  },
];

/** Last, since it ends the gateway. */
export const QUITTING: Scene = {
  setUp: nothing,
  cases: [
    {
      action: 'quit',
      name: 'quit, with an app open',
      before: ({ gateway }) => gateway.vd('launch', APPS.form),
      runs: 3,
    },
    {
      action: 'status',
      name: 'status, starting gateway and daemon',
      only: 'vd',
      before: ({ gateway }) => gateway.vd('quit'),
      runs: 3,
    },
  ],
};
