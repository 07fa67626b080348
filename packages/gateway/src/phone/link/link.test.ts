import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { encodeMessage, MARKER, MessageReader } from './framing.ts';
import { Link } from './link.ts';

vi.mock('../../log.ts');
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const PHONE_CLOCK = 5_000_000;

/** The far end of a link, which does only what the test tells it to. */
function farEnd() {
  const reader = new MessageReader((request) => (request.id === 0 ? far.nudges++ : far.requests.push(request)));
  reader.push(MARKER);
  const far = {
    requests: [],
    nudges: 0,
    disconnect: vi.fn(),
    endInput: vi.fn(),
    say: (message) => far.output.stdout(encodeMessage({ now: PHONE_CLOCK, ...message })),
    async startDaemon(_args, output) {
      far.output = output;
      return { write: (bytes) => reader.push(bytes), endInput: far.endInput, disconnect: far.disconnect };
    },
  };
  return far;
}

async function linked() {
  const far = farEnd();
  const opening = Link.open(far, []);
  far.output.stdout(MARKER);
  far.say({ event: 'hello', result: { pid: 1 } });
  return { far, link: await opening };
}

const codeOf = (call) =>
  call.then(
    () => 'answered',
    (error) => error.code,
  );

test('a daemon that stays silent is given up, and one that ends is quoted', async () => {
  const silent = farEnd();
  const waiting = codeOf(Link.open(silent, []));
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await waiting).toBe('daemon_failed');
  expect(silent.disconnect).toHaveBeenCalled();

  const dying = farEnd();
  const opening = Link.open(dying, []);
  dying.output.stderr(Buffer.from('ClassNotFoundException'));
  dying.output.exit(134);
  await expect(opening).rejects.toThrow('The daemon ended as it started: ClassNotFoundException');
});

test('a cable pulled during the start is not blamed on the daemon', async () => {
  const far = farEnd();
  const opening = codeOf(Link.open(far, []));
  far.output.exit(undefined);
  expect(await opening).toBe('phone_lost');
});

test("a request's deadline is on the phone's clock, and passes before the caller is told", async () => {
  const { far, link } = await linked();
  await vi.advanceTimersByTimeAsync(100);
  void link.call('tasks', {}, { timeoutMs: 3000 });
  expect(far.requests[0].deadline).toBe(PHONE_CLOCK + 100 + 2500);
});

test('at its deadline a read has timed out and an input is unknown; a late answer changes nothing', async () => {
  const { far, link } = await linked();
  const ended = [];
  for (const acts of [false, true])
    void codeOf(link.call('key', {}, { timeoutMs: 3000, acts })).then((code) => ended.push(code));
  await vi.advanceTimersByTimeAsync(2999);
  expect(ended).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(ended).toEqual(['timeout', 'outcome_unknown']);

  const next = link.call('tasks', {});
  far.say({ id: far.requests[0].id, result: 'late' });
  far.say({ id: far.requests.at(-1).id, result: 'its own' });
  expect(await next).toBe('its own');
  expect(far.requests.filter(({ op }) => op === 'key')).toHaveLength(2);
});

test('a link that is silent past a deadline is dropped, unless it answers a ping', async () => {
  const { far, link } = await linked();
  void codeOf(link.call('tasks', {}));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(far.requests.at(-1).op).toBe('ping');
  far.say({ id: far.requests.at(-1).id, result: null });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(link.closed).toBe(false);
  expect(vi.getTimerCount()).toBe(0);

  void codeOf(link.call('tasks', {}));
  await vi.advanceTimersByTimeAsync(15_000);
  expect(link.closed).toBe(true);
  expect(far.disconnect).toHaveBeenCalled();
});

test.each([
  ['ends', (far) => far.output.exit(137)],
  ['falls out of step', (far) => far.output.stdout(Buffer.from('stray output'))],
])('when the daemon %s, only input that was sent is unknown', async (_, fault) => {
  const { far, link } = await linked();
  const calls = [link.call('tasks', {}), link.call('key', {}, { acts: true })];
  fault(far);
  calls.push(link.call('key', {}, { acts: true }));
  expect(await Promise.all(calls.map(codeOf))).toEqual(['phone_lost', 'outcome_unknown', 'phone_lost']);
  expect(far.requests).toHaveLength(2);
  expect(vi.getTimerCount()).toBe(0);
});

test('a caller who leaves has the call cancelled, and the daemon says whether that came in time', async () => {
  const { far, link } = await linked();
  const caller = new AbortController();
  const call = codeOf(link.call('key', {}, { acts: true, signal: caller.signal }));
  caller.abort();
  await expect(link.call('key', {}, { signal: caller.signal })).rejects.toMatchObject({ name: 'AbortError' });
  expect(far.requests.map(({ id, op }) => `${id} ${op}`)).toEqual(['1 key', '1 cancel']);
  far.say({ id: 1, error: { code: 'expired', message: '' } });
  expect(await call).toBe('expired');
});

test('closing gives a daemon time to clean up, but not for ever', async () => {
  const { far, link } = await linked();
  const closing = link.close();
  await vi.advanceTimersByTimeAsync(4999);
  expect([far.endInput.mock.calls.length, far.disconnect.mock.calls.length]).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(1);
  await closing;
  expect(far.disconnect).toHaveBeenCalled();
});

test('bytes are acknowledged at once while another answer is due, and else soon, unless a call does it', async () => {
  const { far, link } = await linked();
  const calls = [link.call('tasks', {}), link.call('tasks', {})];
  for (const { id } of far.requests) far.say({ id, result: id });
  expect([await Promise.all(calls), far.nudges]).toEqual([[1, 2], 1]);
  void link.call('tasks', {});
  await vi.advanceTimersByTimeAsync(40);
  expect(far.nudges).toBe(1);
  far.say({ id: 3, result: 3 });
  await vi.advanceTimersByTimeAsync(5);
  expect([far.nudges, vi.getTimerCount()]).toEqual([2, 0]);
});

test('a read ends as soon as its caller leaves', async () => {
  const { link } = await linked();
  const caller = new AbortController();
  const read = link.call('tasks', {}, { signal: caller.signal });
  caller.abort('left');
  await expect(read).rejects.toBe('left');
});
