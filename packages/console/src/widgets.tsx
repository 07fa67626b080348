import type { IconNode } from 'lucide';
import { type ComponentChildren, createElement } from 'preact';
import { useId } from 'preact/hooks';

export function Icon({ shape }: { shape: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => createElement(tag as string, attributes))}
    </svg>
  );
}

interface ToolProps {
  shape: IconNode;
  label: string;
  pressed?: boolean;
  onClick(): void;
}

/** A button that shows only its icon. */
export function Tool({ shape, label, pressed, onClick }: ToolProps) {
  return (
    <button type="button" class="tool" aria-label={label} title={label} aria-pressed={pressed} onClick={onClick}>
      <Icon shape={shape} />
    </button>
  );
}

interface ChoiceProps<Choice extends string> {
  label: string;
  choices: Record<Choice, string>;
  value: string;
  choose(choice: Choice): void;
}

/** Radio buttons underneath, which brings the arrow keys. */
export function Segments<Choice extends string>({ label, choices, value, choose }: ChoiceProps<Choice>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {Object.entries<string>(choices).map(([choice, title]) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => choose(choice as Choice)} />
          {title}
        </label>
      ))}
    </div>
  );
}

export function Select<Choice extends string>(props: ChoiceProps<Choice> & { shape: IconNode }) {
  const { label, choices, value, choose, shape } = props;
  return (
    <span class="select" title={label}>
      <Icon shape={shape} />
      <select aria-label={label} value={value} onChange={(event) => choose(event.currentTarget.value as Choice)}>
        {Object.entries<string>(choices).map(([choice, title]) => (
          <option key={choice} value={choice}>
            {title}
          </option>
        ))}
      </select>
    </span>
  );
}

/** The gateway's messages put commands in backquotes. */
export function Prose({ text }: { text: string }) {
  return <>{text.split('`').map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>;
}

interface NoticeProps {
  shape: IconNode;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

/** Stands where there is nothing to show, and says why. */
export function Notice({ shape, title, text = '', children }: NoticeProps) {
  return (
    <div class="notice" role="status">
      <Icon shape={shape} />
      <strong>{title}</strong>
      <p>
        <Prose text={text} />
      </p>
      {children}
    </div>
  );
}
