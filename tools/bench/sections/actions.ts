import { APPS } from '../../../tests/support/gateway.ts';
import { sampleApk } from '../../build/sample-apps.ts';
import { type Fields, interfacesOf } from '../interfaces.ts';
import { sample, timeRow } from '../measure.ts';
import type { Section } from '../rig.ts';

type Case = [name: string, action: string, fields: Fields | ((run: number) => Fields), runs?: number];

const tapCounter = { action: 'click', target: 'counter' };
const stroke = {
  points: [
    [100, 300],
    [200, 500],
    [300, 300],
  ],
  duration_ms: 50,
  curve: true,
};

/** By the activity that they run on. Gestures include the time that they are asked to take. */
const CASES: [app: string, activity: string, cases: Case[]][] = [
  [
    APPS.form,
    '.Menu',
    [
      ['status', 'status', {}],
      ['apps', 'apps', {}],
      ['displays', 'displays', {}],
      ['devices', 'devices', {}],
      ['mode', 'mode', {}],
      ['screen text', 'dump_ui', { format: 'compact' }],
      ['tap by selector', 'click', { target: 'counter' }, 15],
      ['tap and observe', 'click', { target: 'counter', observe: true }, 15],
      ['key', 'key', { key: 'SHIFT_LEFT' }],
      ['wait_for, met at once', 'wait_for', { text: 'Toast' }],
      ['batch of 3 taps', 'batch', { steps: [tapCounter, tapCounter, tapCounter] }, 5],
      ['launch, already showing', 'launch', { package: APPS.form }],
      ['launch an activity', 'launch', (run) => ({ package: APPS.form, activity: run % 2 ? '.Menu' : '.Second' }), 5],
      ['clipboard', 'clipboard', {}],
      ['shell', 'shell', { command: 'true' }],
      ['start, already running', 'start', {}],
      ['logs', 'logs', { package: APPS.form }, 10],
      ['notifications', 'notifications', {}, 10],
      ['processes', 'processes', {}, 10],
      ['meminfo', 'meminfo', { package: APPS.form }, 10],
      ['app_info', 'app_info', { package: APPS.form }, 10],
      ['packages', 'packages', {}, 10],
      ['relaunch', 'relaunch', { package: APPS.form }, 4],
      ['rotate', 'rotate', {}, 5],
      ['doctor', 'doctor', {}, 3],
      ['force_stop', 'force_stop', { package: APPS.motion }, 10],
      ['clear_data', 'clear_data', { package: APPS.motion }, 10],
      ['install', 'install', { path: await sampleApk('motion') }, 4],
    ],
  ],
  [APPS.form, '.FormActivity', [['type', 'type', (run) => ({ target: 'name', text: `你好 ${run}` })]]],
  [
    APPS.sketch,
    '.SketchActivity',
    [
      ['swipe of 50 ms', 'swipe', { x1: 100, y1: 300, x2: 400, y2: 600, duration: 50 }, 10],
      ['gesture of 50 ms', 'gesture', { fingers: [stroke] }, 10],
      ['pinch of 50 ms', 'pinch', { scale: 2, duration_ms: 50 }, 10],
      ['drag of 170 ms', 'drag', { x1: 100, y1: 300, x2: 400, y2: 600, hold_ms: 0, duration_ms: 50 }, 5],
    ],
  ],
  [
    APPS.feed,
    '.FeedActivity',
    [
      ['rows', 'rows', {}],
      ['scroll a page of 280 ms', 'scroll', {}, 4],
      ['restart the display', 'restart', {}, 5],
    ],
  ],
];

export default {
  title: 'Each action, through each interface',
  async run(rig, report) {
    await rig.gateway.vd('allow', 'privileged');
    const interfaces = await interfacesOf(rig);
    for (const [app, activity, cases] of CASES) {
      await rig.rest('launch', { package: app, activity });
      for (const [name, action, fields, runs = 30] of cases) {
        for (const [through, call] of Object.entries(interfaces)) {
          const plan = {
            runs: through === 'vd' ? Math.min(runs, 10) : runs,
            // An agent reads between its steps, so the screen has come to rest.
            before: () => (action === 'restart' ? Promise.resolve() : rig.rest('dump_ui')),
          };
          // A key changes nothing, so each read after one would wait out the time allowed for a reaction.
          const samples = await sample(action === 'key' ? { runs: plan.runs } : plan, (run) =>
            call(action, typeof fields === 'function' ? fields(run) : fields),
          );
          report(timeRow(`${name}, ${through}`, samples));
        }
      }
    }
  },
} satisfies Section;
