import type { Action } from '../core/define.ts';
import { companion, resume } from './app.ts';
import { answer, ask, cancelQuestion, question, questions } from './questions.ts';
import { authSecret, notify, takeover } from './talk.ts';

/** How the agent and the phone's owner talk. */
export const COMPANION_ACTIONS: Action[] = [
  ...[ask, question, questions, answer, cancelQuestion],
  ...[notify, takeover, authSecret, companion, resume],
];
