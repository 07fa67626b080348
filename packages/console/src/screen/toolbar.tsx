import {
  Bell,
  Camera,
  ChevronLeft,
  Circle,
  Keyboard,
  Lock,
  RefreshCw,
  RotateCwSquare,
  SlidersHorizontal,
  Sparkles,
  Square,
  Sun,
} from 'lucide';
import { sentenceOf } from '../link/control.ts';
import { MAIN } from '../link/phone.ts';
import { grantedUrl } from '../link/socket.ts';
import { useSession } from '../session.ts';
import { Tool } from '../widgets.tsx';

const NAVIGATION = [
  ['BACK', 'Back', ChevronLeft],
  ['HOME', 'Home', Circle],
  ['RECENTS', 'Recents', Square],
] as const;

const SYSTEM = [
  ['notifications', 'Notifications', Bell],
  ['quick_settings', 'Quick settings', SlidersHorizontal],
  ['assistant', 'Assistant', Sparkles],
  ['lock', 'Lock', Lock],
  ['wake', 'Wake', Sun],
] as const;

/** The download has begun long before this. */
const SAVE_MS = 60_000;

interface Props {
  display: string;
  refresh(): void;
  focusKeys(): void;
}

export function Toolbar({ display, refresh, focusKeys }: Props) {
  const { host, device, act, say } = useSession();
  async function saveScreenshot() {
    const response = await fetch(await grantedUrl(host, { kind: 'image', device, display }));
    if (!response.ok) return say(sentenceOf(await response.json()));
    const href = URL.createObjectURL(await response.blob());
    const download = `offstage-${display}-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.png`;
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
  }
  return (
    <div class="toolbar">
      <div>
        {NAVIGATION.map(([key, label, shape]) => (
          <Tool key={key} shape={shape} label={label} onClick={() => act('key', { display, key })} />
        ))}
        <hr />
        <Tool shape={RotateCwSquare} label="Rotate" onClick={() => act('rotate', { display })} />
        <Tool shape={Camera} label="Screenshot" onClick={() => saveScreenshot().catch((error) => say(error.message))} />
        <Tool shape={Keyboard} label="Keyboard" onClick={focusKeys} />
        <Tool shape={RefreshCw} label="Refresh" onClick={refresh} />
      </div>
      {display === MAIN && (
        <div>
          {SYSTEM.map(([control, label, shape]) => (
            <Tool key={control} shape={shape} label={label} onClick={() => act('system', { display, control })} />
          ))}
        </div>
      )}
    </div>
  );
}
