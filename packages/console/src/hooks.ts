import { useEffect, useState } from 'preact/hooks';

/** False while the tab is in the background, where it should not keep a phone awake. */
export function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return visible;
}

/** One of `choices`, remembered by this browser. The first is the default. */
export function useChoice<Choices extends Record<string, string>>(name: string, choices: Choices) {
  type Choice = keyof Choices & string;
  const key = `offstage-${name}`;
  const [value, setValue] = useState(() => {
    const names = Object.keys(choices);
    return (names.find((each) => each === localStorage.getItem(key)) ?? names[0]) as Choice;
  });
  const choose = (choice: Choice) => {
    localStorage.setItem(key, choice);
    setValue(choice);
  };
  return { value, choose, choices };
}

/** State that starts as the host's value, and follows when that changes. */
export function useFollowing<T>(given: T) {
  const state = useState(given);
  useEffect(() => state[1](given), [given]);
  return state;
}
