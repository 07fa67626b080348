import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Socket } from '../link/socket.ts';
import type { Inspection } from '../panels/inspector.tsx';
import type { FromStream, ToStream, Trouble } from '../protocol.ts';
import { useSession } from '../session.ts';

const MARKS_KEPT = 8;

export type Send = (message: ToStream) => void;

export interface Mark {
  id: number;
  points: [number, number][];
}

/** Keeps one display's frames coming into the canvas, at the canvas's size. */
export function useStream(display: string, canvas: RefObject<HTMLCanvasElement | null>, inspection?: Inspection) {
  const { host, device, visible, say } = useSession();
  const socket = useRef<Socket<FromStream, ToStream> | undefined>(undefined);
  const [screen, setScreen] = useState<{ width: number; height: number; black: boolean } | undefined>(undefined);
  const [trouble, setTrouble] = useState<Trouble | undefined>(undefined);
  const [marks, setMarks] = useState<Mark[]>([]);
  const [open, setOpen] = useState(false);
  const [refreshes, setRefreshes] = useState(0);
  const report = useRef(inspection?.report);
  report.current = inspection?.report;
  const send: Send = (message) => socket.current?.send(message);

  useEffect(() => {
    const picture = canvas.current;
    if (!visible || !picture) return;
    let drawing = Promise.resolve();
    let lastMark = 0;
    const sendSize = () => {
      const pixels = Math.max(1, picture.clientWidth, picture.clientHeight) * devicePixelRatio;
      stream.send({ type: 'size', pixels });
    };
    const stream: Socket<FromStream, ToStream> = new Socket(
      host,
      { kind: 'stream', device, display },
      {
        open() {
          setOpen(true);
          sendSize();
        },
        frame(jpeg) {
          // Decoded side by side, and drawn in order.
          const decoded = createImageBitmap(jpeg).catch(() => undefined);
          drawing = drawing.then(async () => {
            draw(picture, await decoded);
            stream.send({ type: 'ack' });
          });
        },
        message(said) {
          if (said.type === 'screen') {
            setScreen(said);
            setTrouble(undefined);
          } else if (said.type === 'trouble') {
            setTrouble(said);
            // What the owner has just denied must not stay on show.
            drawing = drawing.then(() => picture.getContext('2d')?.reset());
          } else if (said.type === 'marks') {
            const fresh = said.strokes.map((points) => ({ id: ++lastMark, points }));
            setMarks((old) => [...old.slice(-MARKS_KEPT), ...fresh]);
          } else if (said.type === 'refused') say(`${said.message} ${said.hint}`);
          else report.current?.(said);
        },
        down: () => setOpen(false),
      },
    );
    socket.current = stream;
    const resizes = new ResizeObserver(sendSize);
    resizes.observe(picture);
    return () => {
      resizes.disconnect();
      stream.close();
      setOpen(false);
      setMarks([]);
    };
  }, [host, device, display, visible, refreshes]);

  const format = inspection?.format.value;
  useEffect(() => {
    if (!open || !inspection) return;
    send({ type: 'inspect', format });
    return () => {
      send({ type: 'inspect' });
      inspection.report({});
    };
  }, [open, format]);

  return { screen, trouble, marks, open, send, refresh: () => setRefreshes(refreshes + 1) };
}

function draw(canvas: HTMLCanvasElement, frame: ImageBitmap | undefined): void {
  if (!frame) return;
  if (canvas.width !== frame.width || canvas.height !== frame.height) {
    canvas.width = frame.width;
    canvas.height = frame.height;
  }
  canvas.getContext('2d')?.drawImage(frame, 0, 0);
  frame.close();
  canvas.dataset.frames = String(Number(canvas.dataset.frames ?? 0) + 1);
}
