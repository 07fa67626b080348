import { useEffect, useState } from 'preact/hooks';
import { useSession } from '../session.ts';

interface App {
  label: string;
  package: string;
  user: number;
}

/** A hidden display has no launcher of its own, so this stands on an empty one. */
export function Launcher({ display }: { display: string }) {
  const { run, act } = useSession();
  const [apps, setApps] = useState<App[]>([]);
  useEffect(() => {
    void run<{ apps: App[] }>('apps').then(({ apps = [] }) =>
      setApps(apps.sort((a, b) => a.label.localeCompare(b.label))),
    );
  }, []);
  return (
    <div class="launcher">
      <strong>No app is on this display</strong>
      <div>
        {apps.map(({ label, package: name, user }) => (
          <button
            key={`${name} ${user} ${label}`}
            type="button"
            title={name}
            onClick={() => act('launch', { display, package: name, user })}
          >
            <i aria-hidden="true" style={{ '--hue': hueOf(name) }}>
              {[...label][0]}
            </i>
            <span>{label}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

const hueOf = (name: string): number => [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
