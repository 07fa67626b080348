import type { Action } from '../core/define.ts';
import { answer, ask, cancelQuestion, question, questions } from './questions.ts';

/** How the agent and the phone's owner talk. */
export const COMPANION_ACTIONS: Action[] = [ask, question, questions, answer, cancelQuestion];
