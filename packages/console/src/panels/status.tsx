import { Check, X } from 'lucide';
import type { DisplayState } from '../link/phone.ts';
import { Icon } from '../widgets.tsx';

const HOLDS: Record<string, string> = {
  silent: "Leaves the owner's focus, keyboard and app alone",
  keeps_activities: "Keeps an app's next screen hidden",
  keyboard_hidden: 'Shows no keyboard on the main screen',
  works_locked: 'Works while the phone is locked',
  works_screen_off: 'Stays awake when the main screen sleeps',
};

function Facts({ title, facts }: { title: string; facts: Record<string, string | number | undefined> }) {
  return (
    <>
      <h2>{title}</h2>
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value !== undefined)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}

export function Status({ main, state }: { main: DisplayState; state: DisplayState | undefined }) {
  const screen = `${main.awake ? 'On' : 'Off'}, ${main.locked ? 'locked' : 'unlocked'}`;
  return (
    <div class="status">
      <Facts title="Phone" facts={{ Serial: main.device, 'API level': main.sdk, 'Main screen': screen }} />
      {state?.status === 'running' && (
        <Facts
          title={`Display “${state.display}”`}
          facts={{
            Id: state.display_id,
            Size: `${state.width} × ${state.height}, ${state.dpi} dpi`,
            State: state.awake ? 'Awake' : 'Asleep',
            App: state.app,
          }}
        />
      )}
      <h2>On this phone, a hidden display</h2>
      <ul>
        {Object.entries(main.holds ?? {}).map(([name, held]) => (
          <li key={name}>
            {HOLDS[name] ?? name}
            <span class={held ? 'good' : 'warn'}>
              <Icon shape={held ? Check : X} />
              {held ? 'Yes' : 'No'}
            </span>
          </li>
        ))}
        {!main.holds && <li>Start one to see what holds.</li>}
      </ul>
    </div>
  );
}
