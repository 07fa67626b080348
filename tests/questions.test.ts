import { afterAll, beforeAll, expect, test } from 'vitest';
import { until } from './support/adb-server.ts';
import { type Gateway, type Json, startGateway } from './support/gateway.ts';

// No phone is connected: questions wait all the same.
let gateway: Gateway;
beforeAll(async () => {
  gateway = await startGateway();
});
afterAll(() => gateway?.stop());

const TEA = { question: 'Which tea?', options: [{ label: 'Green' }, { label: 'Black', description: null }] };
const open = async (): Promise<Json[]> => (await gateway.ok('questions')).open;
const openIds = async () => (await open()).map(({ request_id }) => request_id);

async function ask(request_id: string, questions: unknown[] = [TEA], init?: RequestInit) {
  const reply = gateway.post('question', { request_id, questions }, init).then((response): Json => response.json());
  await until('the question is open', async () => (await openIds()).includes(request_id));
  return { reply };
}

test('questions queue, and the first answer wins', async () => {
  const first = await ask('first', [TEA, { id: 'extras', ...TEA, multi_select: true }]);
  const second = await ask('second');
  expect(await openIds()).toEqual(['first', 'second']);
  const answers = [
    { id: 'extras', selected: ['Green', 'Black', 'with "milk"'] },
    { id: 'q_0', selected: ['Black'] },
  ];
  await gateway.ok('answer', { request_id: 'first', answers });
  expect((await gateway.call('answer', { request_id: 'first', answers })).error.code).toBe('unknown_question');
  expect(await first.reply).toEqual({
    success: true,
    request_id: 'first',
    answers: [answers[1], { ...answers[0], custom: 'with "milk"' }],
  });
  await gateway.ok('question/cancel', { request_id: 'second' });
  expect((await second.reply).error.code).toBe('question_cancelled');
  await gateway.ok('question/cancel', { request_id: 'never asked' });
  expect(await open()).toEqual([]);
});

test('an answer that does not fit is refused, and leaves the question open', async () => {
  const { reply } = await ask('picky');
  const misfits = [[], [' '], ['Green', 'Black'], ['one text', 'another']];
  for (const selected of misfits) {
    const response = await gateway.post('answer', { request_id: 'picky', answers: [{ id: 'q_0', selected }] });
    expect(response.status, selected.join()).toBe(400);
  }
  expect((await gateway.post('question', { request_id: 'picky', questions: [TEA] })).status).toBe(400);
  await gateway.ok('answer', { request_id: 'picky', answers: [{ id: 'q_0', custom: '乌龙' }] });
  expect((await reply).answers).toEqual([{ id: 'q_0', selected: ['乌龙'], custom: '乌龙' }]);
});

test('a question ends when its time is up or its caller leaves', async () => {
  const late = await gateway.post('question', { request_id: 'late', questions: [TEA], timeout_ms: 20 });
  expect([late.status, ((await late.json()) as Json).error.code]).toEqual([200, 'question_timeout']);
  const caller = new AbortController();
  const { reply } = await ask('left', [TEA], { signal: caller.signal });
  caller.abort();
  await expect(reply).rejects.toThrow();
  await until('it is withdrawn', async () => (await open()).length === 0);
});

test.each([
  [{ questions: [TEA] }, 400],
  [{ request_id: 'x', questions: [] }, 400],
  [{ request_id: 'x', questions: [{ ...TEA, options: [{ label: 'A' }, { label: 'A' }] }] }, 400],
  [{ request_id: 'x', questions: Array(2).fill({ question: 'x'.repeat(20_000) }) }, 413],
])('bad question %# is refused', async (body, status) => {
  expect((await gateway.post('question', body)).status).toBe(status);
});

test('vd ask takes options as arguments and prints the choices', async () => {
  const asking = gateway.vd('ask', '--multiple', 'Which tea?', 'Green', '[Black]', 'White');
  await until('the question is open', async () => (await open()).length === 1);
  const [{ request_id }] = await open();
  await gateway.ok('answer', { request_id, answers: [{ id: 'q_0', selected: ['[Black]', 'White'] }] });
  expect(await asking).toBe('[Black]\nWhite');
});

test('an MCP client can ask, but cannot answer', async () => {
  const { client } = await gateway.mcp('http', 'tools=all');
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names.filter((name) => /ask|answer|question/.test(name))).toEqual(['ask']);
});
