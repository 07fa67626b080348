import { EyeOff, ShieldCheck } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type DisplayState, MAIN } from '../link/phone.ts';
import type { Inspection } from '../panels/inspector.tsx';
import { Notice } from '../widgets.tsx';
import { forwardInput } from './input.ts';
import { Launcher } from './launcher.tsx';
import { Boxes, Marks } from './overlays.tsx';
import { useStream } from './stream.ts';
import { Toolbar } from './toolbar.tsx';

interface Props {
  state: DisplayState;
  inspection?: Inspection;
  /** Goes below the picture, in place of the buttons. */
  children?: ComponentChildren;
}

/** One display, live, under the person's hands. */
export function LiveScreen({ state, inspection, children }: Props) {
  const { display } = state;
  const canvas = useRef<HTMLCanvasElement>(null);
  const keys = useRef<HTMLTextAreaElement>(null);
  const { screen, trouble, marks, open, send, refresh } = useStream(display, canvas, inspection);
  useEffect(() => forwardInput(canvas.current as HTMLElement, keys.current as HTMLTextAreaElement, send), []);
  const { width, height } = (!trouble && screen) || state;

  return (
    <section class="live" style={{ '--width': width, '--height': height }}>
      <div class="room">
        <div class="device" data-open={open} data-wide={width > height}>
          <div class="glass">
            <canvas ref={canvas} role="img" aria-label={`Screen of ${display}`} />
            <textarea
              ref={keys}
              aria-label={`Type on ${display}. Arrows move, Enter presses, Escape goes back`}
              maxLength={100_000}
              autocapitalize="off"
              autocomplete="off"
              spellcheck={false}
            />
            {inspection && !trouble && <Boxes inspection={inspection} />}
            <Marks marks={marks} width={width} height={height} />
            {trouble?.code === 'no_app' && display !== MAIN ? (
              <Launcher display={display} />
            ) : (
              trouble && <Notice shape={EyeOff} title={trouble.message} text={trouble.hint} />
            )}
            {!trouble && screen?.black && (
              <Notice shape={ShieldCheck} title="The picture is black" text="The app may be hiding it as secure." />
            )}
          </div>
        </div>
      </div>
      {children ?? <Toolbar display={display} refresh={refresh} focusKeys={() => keys.current?.focus()} />}
    </section>
  );
}
