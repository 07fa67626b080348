import { APPS, type Json } from '../../../tests/support/gateway.ts';
import { COMPANION, ownerOf } from '../../../tests/support/owner.ts';
import type { Rig } from '../rig.ts';
import { opening, type Scene } from './case.ts';

const QUESTION = { request_id: 'tea', questions: [{ question: 'Tea?' }] };
const ANSWERS = [{ id: 'q_0', custom: 'Yes' }];
const DONE = { title: 'Done', is_completed: true };

/** Without a pause between its looks, so that it adds as little as it can. */
async function awaitQuestion({ rest }: Rig): Promise<Json> {
  for (;;) {
    const [open] = (await rest('questions')).json().open;
    if (open) return open;
  }
}

async function answerAtOnce(rig: Rig): Promise<void> {
  await rig.rest('answer', { request_id: (await awaitQuestion(rig)).request_id, answers: ANSWERS });
}

async function openQuestion(rig: Rig): Promise<void> {
  void rig.gateway.call('question', QUESTION);
  await awaitQuestion(rig);
}

async function takeOverAndHandBack({ phone }: Rig): Promise<void> {
  await ownerOf(phone).tapNotification('The agent needs you to take over');
  await ownerOf(phone).pressAction('Done');
}

/** Talking with the phone's owner, through the companion app. */
export const OWNER_SCENES: Scene[] = [
  {
    async setUp(rig) {
      await rig.gateway.vd('companion', 'install');
      await opening(APPS.form, '.Menu')(rig);
    },
    cases: [
      { action: 'companion', name: 'companion status' },
      { action: 'notify', fields: DONE, runs: 20 },
      {
        action: 'notify',
        name: 'notify, app killed',
        fields: DONE,
        before: ({ phone }) => phone.sim('kill', COMPANION),
        runs: 3,
      },
      {
        action: 'takeover',
        name: "takeover, with the owner's two taps",
        fields: { reason: 'Pay' },
        meanwhile: takeOverAndHandBack,
        runs: 4,
      },
      { action: 'questions' },
      { action: 'question', name: 'question, answered at once', fields: QUESTION, meanwhile: answerAtOnce, runs: 10 },
      { action: 'ask', name: 'ask, answered at once', fields: { question: 'Tea?' }, meanwhile: answerAtOnce, runs: 10 },
      { action: 'answer', fields: { request_id: 'tea', answers: ANSWERS }, before: openQuestion, runs: 10 },
      { action: 'question/cancel', fields: { request_id: 'tea' }, before: openQuestion, runs: 10 },
    ],
    // Other sections share this phone.
    async tearDown({ gateway, phone }) {
      await gateway.vd('companion', 'uninstall');
      await phone.shell(`am force-stop ${APPS.form}`);
    },
  },
];
