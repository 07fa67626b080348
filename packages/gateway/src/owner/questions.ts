import { EventEmitter } from 'node:events';
import { badInput, OffstageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

export interface Question {
  id: string;
  header: string;
  question: string;
  multi_select: boolean;
  options: { label: string; description: string }[];
}

export interface Answer {
  id: string;
  /** In a reply, the free text comes last. */
  selected: string[];
  custom?: string;
}

/** One caller's questions, which are answered together. */
export interface Prompt {
  request_id: string;
  /** The phone that shows it. With none, every phone does. */
  device?: string;
  display: string;
  session_id: string;
  expires_at: number;
  questions: Question[];
}

interface Waiting {
  prompt: Prompt;
  end(outcome: Answer[] | Error): void;
}

/** The prompts that wait for the owner, wherever the answer comes from. */
export class Questions extends EventEmitter<{ change: [] }> {
  readonly #waiting = new Map<string, Waiting>();

  constructor() {
    super();
    // Each phone and each open console listens.
    this.setMaxListeners(0);
  }

  /** Oldest first. */
  get open(): Prompt[] {
    return [...this.#waiting.values()].map(({ prompt }) => prompt);
  }

  /** Resolves with the first answer. The prompt is withdrawn however this ends. */
  ask(asked: Omit<Prompt, 'expires_at'>, timeoutMs: number, signal?: AbortSignal): Promise<Answer[]> {
    signal?.throwIfAborted();
    const id = asked.request_id;
    if (this.#waiting.has(id)) throw badInput('A question with this `request_id` is already open.');
    if (this.#waiting.size >= LIMITS.openPrompts) {
      throw new OffstageError('queue_full', `${LIMITS.openPrompts} questions are already open.`, 'Wait for answers.');
    }
    return new Promise((resolve, reject) => {
      const late = `Nobody answered within ${timeoutMs / 1000} seconds.`;
      const timer = setTimeout(() => end(new OffstageError('question_timeout', late, 'Ask again later.')), timeoutMs);
      const leave = (): void => end(signal?.reason);
      const end: Waiting['end'] = (outcome) => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', leave);
        this.#waiting.delete(id);
        if (Array.isArray(outcome)) resolve(outcome);
        else reject(outcome);
        this.emit('change');
      };
      signal?.addEventListener('abort', leave);
      this.#waiting.set(id, { prompt: { ...asked, expires_at: Date.now() + timeoutMs }, end });
      this.emit('change');
    });
  }

  answer(requestId: string, answers: Answer[]): void {
    const waiting = this.#waiting.get(requestId);
    if (!waiting) {
      throw new OffstageError(
        'unknown_question',
        'No question with this `request_id` is open.',
        'It may have been answered, withdrawn or timed out.',
      );
    }
    const { questions } = waiting.prompt;
    if (answers.length > questions.length) throw badInput('There are more answers than questions.');
    waiting.end(questions.map((question) => completed(question, answers)));
  }

  cancel(requestId: string, reason: string): void {
    this.#waiting.get(requestId)?.end(new OffstageError('question_cancelled', reason, 'It was not answered.'));
  }
}

/** Agent Mobile Use's clients send and read free text as the last of `selected`; newer ones have `custom`. */
function completed({ id, options, multi_select }: Question, answers: Answer[]): Answer {
  const given = answers.find((answer) => answer.id === id);
  const labels = new Set(options.map(({ label }) => label));
  const selected = [...new Set(given?.selected)].filter((text) => text.trim());
  const chosen = selected.filter((text) => labels.has(text));
  const typed = given?.custom?.trim() ? [given.custom] : [];
  const [custom, ...more] = new Set([...selected.filter((text) => !labels.has(text)), ...typed]);
  const name = JSON.stringify(id);
  if (more.length > 0) throw badInput(`The answer to ${name} has several texts that are not among its options.`);
  if (chosen.length > 1 && !multi_select) throw badInput(`The question ${name} takes one option.`);
  if (chosen.length === 0 && custom === undefined) throw badInput(`The question ${name} has no answer.`);
  return { id, selected: custom === undefined ? chosen : [...chosen, custom], custom };
}
