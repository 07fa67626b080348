import { Plus } from 'lucide';
import { type DisplayState, MAIN } from './link/phone.ts';
import { useSession } from './session.ts';
import { Segments, Tool } from './widgets.tsx';

/** No display can have this name. */
export const ALL = '*';

interface Props {
  displays: DisplayState[];
  value: string;
  choose(display: string): void;
}

export function Picker({ displays, value, choose }: Props) {
  const { act } = useSession();
  const running = displays.map(({ display }) => display);
  const names = [...running, value].filter((name) => name !== MAIN && name !== ALL);
  const choices: Record<string, string> = {
    ...Object.fromEntries(names.map((name) => [name, name])),
    ...((running.length > 1 || value === ALL) && { [ALL]: 'Side by side' }),
    [MAIN]: 'Main screen',
  };
  async function add() {
    let display = 'default';
    for (let count = 2; running.includes(display); count++) display = `display-${count}`;
    if ((await act('start', { display })).success) choose(display);
  }
  return (
    <nav aria-label="Displays">
      <Segments label="Display" choices={choices} value={value} choose={choose} />
      <Tool shape={Plus} label="Start another display" onClick={add} />
    </nav>
  );
}
