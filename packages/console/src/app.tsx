import { KeyRound } from 'lucide';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Header } from './header.tsx';
import { useChoice, useFollowing, useVisible } from './hooks.ts';
import { type Run, sentenceOf, useControl } from './link/control.ts';
import { MAIN, usePhone } from './link/phone.ts';
import type { Host } from './link/socket.ts';
import type { ConsoleOptions } from './options.ts';
import { Inspector, useInspection } from './panels/inspector.tsx';
import { QuestionCard } from './panels/question.tsx';
import { Status } from './panels/status.tsx';
import { Timeline } from './panels/timeline.tsx';
import { ALL, Picker } from './picker.tsx';
import { SessionContext } from './session.ts';
import { Stage } from './stage.tsx';
import { Notice, Prose, Segments } from './widgets.tsx';

const TABS = { timeline: 'Timeline', inspector: 'Inspector', status: 'Status' };
const TOAST_MS = 6000;
/** After these the displays are looked up again at once. */
const CHANGING = ['start', 'stop', 'restart', 'launch', 'mode', 'handoff', 'system', 'rotate'];

export function App(options: ConsoleOptions) {
  const latest = useRef(options);
  latest.current = options;
  const host = useMemo<Host>(
    () => ({ base: options.base, grant: (request) => latest.current.grant(request) }),
    [options.base],
  );
  const control = useControl(host);
  const visible = useVisible();
  const [chosenDevice, chooseDevice] = useFollowing(options.device);
  const [chosenDisplay, chooseDisplay] = useFollowing(options.display);
  const change = control.entries.findLast(({ action }) => CHANGING.includes(action))?.id;
  const phone = usePhone(control.run, chosenDevice, control.connected && visible, change);
  const tab = useChoice('tab', TABS);
  const inspection = useInspection();
  const [toast, setToast] = useState<{ text: string } | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setToast(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const device = phone.main?.device ?? chosenDevice;
  const session = useMemo(() => {
    const say = (text: string) => setToast({ text });
    const run: Run = (action, input) => control.run(action, { ...input, device });
    const act = async (action: string, input?: object) => {
      const reply = await run(action, input);
      if (!reply.success) say(sentenceOf(reply));
      return reply;
    };
    return { host, device, visible, run, act: act as Run, say };
  }, [host, device, visible, control.run]);

  // The main screen is the owner's, so it shows only when it is asked for.
  const display = chosenDisplay ?? phone.displays[0]?.display ?? 'default';
  const state = display === MAIN ? phone.main : phone.displays.find((each) => each.display === display);
  const { outage } = control;
  const [asking] = options.embedded ? [] : control.asked;

  return (
    <SessionContext.Provider value={session}>
      <div class="console" data-theme={options.theme}>
        {outage?.final ? (
          <Notice shape={KeyRound} title="Not signed in" text={outage.message} />
        ) : (
          <div class="columns">
            <Header options={options} phone={phone} connected={control.connected} choose={chooseDevice}>
              {phone.main && <Picker displays={phone.displays} value={display} choose={chooseDisplay} />}
            </Header>
            <Stage
              phone={phone}
              display={display}
              state={state}
              choose={chooseDisplay}
              inspection={tab.value === 'inspector' ? inspection : undefined}
            />
            <aside>
              {asking && <QuestionCard key={asking.request_id} asking={asking} more={control.asked.length - 1} />}
              <Segments label="Panel" {...tab} />
              {tab.value === 'timeline' && <Timeline entries={control.entries} />}
              {tab.value === 'inspector' && <Inspector inspection={inspection} oneDisplay={display !== ALL} />}
              {tab.value === 'status' && phone.main && <Status main={phone.main} state={state} />}
            </aside>
          </div>
        )}
        <div class="toasts" role="alert">
          {outage && !outage.final && (
            <p class="outage">
              <Prose text={`${outage.message} Reconnecting…`} />
            </p>
          )}
          {toast && (
            <p>
              <Prose text={toast.text} />
            </p>
          )}
        </div>
      </div>
    </SessionContext.Provider>
  );
}
