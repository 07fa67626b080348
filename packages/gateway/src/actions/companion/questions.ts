import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { badInput, hasCode, OffstageError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import type { Answer, Question } from '../../owner/questions.ts';
import type { Call } from '../core/call.ts';
import { defineAction } from '../core/define.ts';
import { words } from '../core/fields.ts';

const requestId = z.string().min(1).max(200);
const prose = z.string().max(LIMITS.promptLength);
export const sessionId = z.string().max(200).default('').describe('The conversation that this belongs to');
export const patience = z.int().min(1).max(LIMITS.ownerWaitMs).default(600_000).describe('How long to wait');

const option = z.object({ label: words, description: prose.nullish() });
const questionInput = z.object({
  id: z.string().max(200).nullish().describe('By default q_0, q_1 and so on'),
  header: prose.nullish(),
  question: prose.min(1),
  multi_select: z.boolean().nullish(),
  options: z.array(option).max(LIMITS.options).nullish(),
});

export const answerList = z
  .array(
    z.object({
      id: z.string().max(200),
      selected: z
        .array(prose)
        .max(LIMITS.options + 1)
        .default([])
        .describe('Labels, and last any free text'),
      custom: prose.optional().describe('The free text'),
    }),
  )
  .max(LIMITS.questions);

const answered = z.object({ request_id: z.string(), answers: answerList });

function filledIn(given: z.infer<typeof questionInput>[]): Question[] {
  const questions = given.map(({ id, header, question, multi_select, options }, index) => ({
    id: id || `q_${index}`,
    header: header ?? '',
    question,
    multi_select: multi_select ?? false,
    options: (options ?? []).map(({ label, description }) => ({ label, description: description ?? '' })),
  }));
  const repeats = (texts: string[]): boolean => new Set(texts).size < texts.length;
  if (repeats(questions.map(({ id }) => id))) throw badInput('Two questions have the same `id`.');
  if (questions.some(({ options }) => repeats(options.map(({ label }) => label)))) {
    throw badInput('Two options of a question have the same `label`.');
  }
  // They cross to the app in one Binder call, whose buffer is small.
  if (JSON.stringify(questions).length > LIMITS.promptLength) {
    throw new OffstageError('too_large', `The questions exceed ${LIMITS.promptLength} characters.`, 'Shorten them.');
  }
  return questions;
}

interface Asking {
  request_id: string;
  session_id: string;
  timeout_ms: number;
}

async function wait(call: Call, asking: Asking, given: z.infer<typeof questionInput>[]): Promise<Answer[]> {
  const { request_id, session_id, timeout_ms } = asking;
  const questions = filledIn(given);
  // The seat is held for as long as the call lasts. With no phone, the web console can still answer.
  const seat = await call.seat().catch((error: unknown) => {
    if (!(error instanceof OffstageError) || hasCode(error, 'unknown_display', 'unknown_device')) throw error;
    return undefined;
  });
  const prompt = { request_id, device: seat?.phone.serial, display: call.seatName, session_id, questions };
  return call.gateway.questions.ask(prompt, timeout_ms, call.signal);
}

export const question = defineAction({
  name: 'question',
  summary: "Put questions to the phone's owner, and wait for the answers.",
  effect: 'manage',
  input: z.object({
    request_id: requestId,
    questions: z.array(questionInput).min(1).max(LIMITS.questions),
    timeout_ms: patience,
    session_id: sessionId,
  }),
  output: answered,
  async run(call, input) {
    const answers = await wait(call, input, input.questions);
    const lines = answers.map(({ id, selected }) => `${id}: ${JSON.stringify(selected)}`);
    return { request_id: input.request_id, answers, summary: lines.join('\n') };
  },
});

export const ask = defineAction({
  name: 'ask',
  summary: "Ask the phone's owner one question, and wait for the answer: a line for each choice, then any free text.",
  effect: 'manage',
  input: z.object({
    question: prose.min(1),
    options: z.array(words).max(LIMITS.options).default([]).describe('The choices'),
    multiple: z.boolean().default(false).describe('Several may be chosen'),
    timeout_ms: patience,
    session_id: sessionId,
  }),
  output: answered,
  command: { args: [['question']], rest: 'options' },
  async run(call, { question, options, multiple, ...asking }) {
    const request_id = randomUUID();
    const only = { question, multi_select: multiple, options: options.map((label) => ({ label })) };
    const answers = await wait(call, { ...asking, request_id }, [only]);
    return { request_id, answers, data: answers[0]?.selected.join('\n') };
  },
});

export const questions = defineAction({
  name: 'questions',
  summary: 'List the questions that wait for an answer, oldest first.',
  effect: 'manage',
  looks: true,
  input: z.object({}),
  output: z.object({
    open: z.array(
      z.object({
        request_id: z.string(),
        device: z.string().optional(),
        display: z.string(),
        session_id: z.string(),
        expires_at: z.int().describe('In milliseconds since 1970'),
        questions: z.array(questionInput),
      }),
    ),
  }),
  run: async ({ gateway }) => ({ open: gateway.questions.open }),
});

export const answer = defineAction({
  name: 'answer',
  summary: 'Answer an open question. The first answer wins.',
  effect: 'manage',
  input: z.object({ request_id: requestId, answers: answerList }),
  async run({ gateway }, { request_id, answers }) {
    gateway.questions.answer(request_id, answers);
    return { message: 'Answered.' };
  },
});

export const cancelQuestion = defineAction({
  name: 'question/cancel',
  summary: 'Withdraw a question. One that is not open is no error.',
  effect: 'manage',
  input: z.object({ request_id: requestId }),
  async run({ gateway }, { request_id }) {
    gateway.questions.cancel(request_id, 'The question was withdrawn.');
    return { message: 'Withdrawn.' };
  },
});
