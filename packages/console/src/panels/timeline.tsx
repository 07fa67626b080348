import {
  Activity,
  AppWindow,
  ArrowLeftRight,
  Camera,
  CircleAlert,
  Hand,
  type IconNode,
  Keyboard,
  MoveVertical,
  Pointer,
  ScanText,
  TextCursorInput,
} from 'lucide';
import type { Entry } from '../protocol.ts';
import { useSession } from '../session.ts';
import { Icon, Notice } from '../widgets.tsx';

const SHAPES: Record<string, IconNode> = {
  click: Pointer,
  touch: Hand,
  type: TextCursorInput,
  key: Keyboard,
  launch: AppWindow,
  dump_ui: ScanText,
  screenshot: Camera,
  scroll: MoveVertical,
  swipe: MoveVertical,
  mode: ArrowLeftRight,
  handoff: ArrowLeftRight,
};

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
const duration = (ms: number): string => (ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`);

export function Timeline({ entries }: { entries: Entry[] }) {
  const { device } = useSession();
  const here = entries.filter((entry) => (entry.device ?? device) === device);
  if (here.length === 0) {
    return <Notice shape={Activity} title="Nothing has happened yet" text="Each action shows here as it ends." />;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
    <ol class="timeline" aria-label="Recent actions" tabIndex={0}>
      {here.reverse().map(({ id, at, ms, who, action, display, detail, error }) => (
        <li key={id} data-failed={error !== undefined}>
          <Icon shape={error ? CircleAlert : (SHAPES[action] ?? Activity)} />
          <div>
            <strong>{action}</strong>
            <small>{`${who} · ${display} · ${clock.format(at)}`}</small>
            <span class="result">{`${error ?? 'ok'} · ${duration(ms)}`}</span>
          </div>
          {detail && <p>{detail}</p>}
        </li>
      ))}
    </ol>
  );
}
