import { ArrowLeftRight, Frame, LoaderCircle, MonitorOff, Scaling, Unplug, Waypoints, X } from 'lucide';
import { useChoice } from './hooks.ts';
import { type DisplayState, MAIN, type Phone } from './link/phone.ts';
import type { Inspection } from './panels/inspector.tsx';
import { ALL } from './picker.tsx';
import { LiveScreen } from './screen/live-screen.tsx';
import { useSession } from './session.ts';
import { Notice, Select, Tool } from './widgets.tsx';

const SIZES = { fit: 'Fit', width: 'Full width', half: '50%', whole: '100%' };
const FRAMES = { phone: 'Phone', bezel: 'Bezel', none: 'No frame' };
const MODES = { background: 'Background', foreground: 'Foreground', idle: 'Idle' };

interface Props {
  phone: Phone;
  display: string;
  state: DisplayState | undefined;
  inspection: Inspection | undefined;
  choose(display: string): void;
}

export function Stage(props: Props) {
  const size = useChoice('size', SIZES);
  const frame = useChoice('frame', FRAMES);
  const { display, state } = props;
  return (
    <main data-size={display === ALL ? 'fit' : size.value} data-frame={frame.value}>
      <div class="bar">
        <div>{state && <Work {...props} state={state} />}</div>
        <div>
          <Select shape={Scaling} label="Size" {...size} />
          <Select shape={Frame} label="Frame" {...frame} />
        </div>
      </div>
      <Screens {...props} />
    </main>
  );
}

/** Where the agent's work goes. The picture follows it. */
function Work({ phone, state: { display, mode, status }, choose }: Props & { state: DisplayState }) {
  const { act } = useSession();
  async function move(action: string, input: { display: string; mode?: string; to?: string }) {
    const reply = await act<{ mode: string }>(action, input);
    if (reply.success) choose(reply.mode === 'foreground' ? MAIN : input.display);
  }
  if (display === MAIN) {
    const holder = phone.displays.find((each) => each.mode === 'foreground')?.display ?? 'default';
    const handOff = () => move('handoff', { display: holder, to: 'hidden' });
    return <Tool shape={ArrowLeftRight} label={`Hand off to ${holder}`} onClick={handOff} />;
  }
  return (
    <>
      <Select
        shape={Waypoints}
        label="Mode"
        choices={MODES}
        value={mode}
        choose={(mode) => move('mode', { display, mode })}
      />
      <Tool
        shape={ArrowLeftRight}
        label="Hand off to the main screen"
        onClick={() => move('handoff', { display, to: 'main' })}
      />
      {status === 'running' && <Tool shape={X} label="Stop this display" onClick={() => act('stop', { display })} />}
    </>
  );
}

function Screens({ phone, display, state, inspection, choose }: Props) {
  const { act, device } = useSession();
  if (phone.trouble) return <Notice shape={Unplug} title="No phone to show" text={phone.trouble} />;
  if (!phone.main) return <Notice shape={LoaderCircle} title="Connecting…" />;
  const running = phone.displays.filter(({ status }) => status === 'running');
  if (display === ALL && running.length > 0) {
    return (
      <div class="side-by-side">
        {running.map((each) => (
          <LiveScreen key={`${device} ${each.display}`} state={each}>
            <button type="button" class="caption" onClick={() => choose(each.display)}>
              <strong>{each.display}</strong>
              <span>{each.app ?? 'No app'}</span>
            </button>
          </LiveScreen>
        ))}
      </div>
    );
  }
  if (state?.status === 'running') {
    return <LiveScreen key={`${device} ${display}`} state={state} inspection={inspection} />;
  }
  const name = display === ALL ? 'default' : display;
  return (
    <Notice
      shape={MonitorOff}
      title={`The display “${name}” is not running`}
      text="It starts when an agent launches an app on it."
    >
      <button type="button" class="primary" onClick={() => act('start', { display: name })}>
        Start it now
      </button>
    </Notice>
  );
}
