import { MessageCircleQuestionMark } from 'lucide';
import { useState } from 'preact/hooks';
import type { Asking } from '../protocol.ts';
import { useSession } from '../session.ts';
import { Icon } from '../widgets.tsx';

export function QuestionCard({ asking: { request_id, questions }, more }: { asking: Asking; more: number }) {
  const { act } = useSession();
  const [answers, setAnswers] = useState<{ id: string; selected: string[]; custom?: string }[]>([]);
  const complete = answers.length > 0 && answers.every(({ selected, custom }) => selected.length > 0 || custom);

  function read(form: HTMLFormElement) {
    const data = new FormData(form);
    setAnswers(
      questions.map(({ id }, at) => ({
        id,
        selected: data.getAll(`choice-${at}`) as string[],
        custom: (data.get(`custom-${at}`) as string).trim() || undefined,
      })),
    );
  }
  function submit(event: Event) {
    event.preventDefault();
    void act('answer', { request_id, answers });
  }

  return (
    <form class="question" aria-label="Question" onInput={(event) => read(event.currentTarget)} onSubmit={submit}>
      <h2 aria-live="polite">
        <Icon shape={MessageCircleQuestionMark} />
        {`The agent asks${more > 0 ? ` (${more} more waiting)` : ''}`}
      </h2>
      {questions.map(({ id, header, question, multi_select, options }, at) => (
        <fieldset key={id}>
          <legend>
            {header && <small>{header}</small>}
            {question}
          </legend>
          {options.map(({ label, description }) => (
            <label key={label}>
              <input type={(multi_select ? 'checkbox' : 'radio') as 'radio'} name={`choice-${at}`} value={label} />
              <span>
                {label}
                {description && <small>{description}</small>}
              </span>
            </label>
          ))}
          <input
            type="text"
            name={`custom-${at}`}
            autocomplete="off"
            aria-label="Your own answer"
            placeholder={options.length > 0 ? 'Or write your own answer' : 'Your answer'}
          />
        </fieldset>
      ))}
      <footer>
        <button type="button" onClick={() => act('question/cancel', { request_id })}>
          Dismiss
        </button>
        <button type="submit" class="primary" disabled={!complete}>
          Answer
        </button>
      </footer>
    </form>
  );
}
