import { Smartphone } from 'lucide';
import type { ComponentChildren } from 'preact';
import type { Phone } from './link/phone.ts';
import type { ConsoleOptions } from './options.ts';
import { useSession } from './session.ts';
import { Select } from './widgets.tsx';

/** No serial has a space. */
const BOOT = 'boot ';

interface Props {
  options: ConsoleOptions;
  phone: Phone;
  connected: boolean;
  choose(serial: string): void;
  children: ComponentChildren;
}

export function Header({ options: { embedded, offline }, phone: { devices }, connected, choose, children }: Props) {
  const { device = '', say } = useSession();
  const choices: Record<string, string> = Object.fromEntries([
    ...(devices.some(({ serial }) => serial === device) ? [] : [[device, device || 'No phone']]),
    ...devices.map(({ serial, state, model }) => {
      const twin = devices.some((other) => other.serial !== serial && other.model === model);
      return [serial, model ? `${model}${twin ? ` (${serial})` : ''}` : `${serial} (${state})`];
    }),
    ...(offline?.names ?? []).map((name) => [BOOT + name, `${name} (start it)`]),
  ]);
  const pick = (choice: string) => {
    if (!choice.startsWith(BOOT)) return choose(choice);
    const name = choice.slice(BOOT.length);
    say(`Starting ${name}…`);
    offline?.boot(name).then(choose, (error: Error) => say(error.message));
  };
  return (
    <header>
      {!embedded && (
        <h1>
          <span class="logo" />
          Offstage
        </h1>
      )}
      {children}
      <div class="phone">
        <Select shape={Smartphone} label="Phone" choices={choices} value={device} choose={pick} />
        <span class={connected ? 'badge good' : 'badge warn'}>{connected ? 'Connected' : 'Offline'}</span>
      </div>
    </header>
  );
}
