import type { Send } from './stream.ts';

const FINGERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** What one notch of a wheel gives, by `deltaMode`: pixels, lines, pages. */
const NOTCH = [60, 3, 0.1];
const MAX_NOTCHES = 100;

/** Tab is left to the browser, so that the picture is no trap for the keyboard. */
const KEYS: Record<string, string> = {
  Escape: 'BACK',
  Enter: 'ENTER',
  Backspace: 'DEL',
  Delete: 'FORWARD_DEL',
  ArrowUp: 'DPAD_UP',
  ArrowDown: 'DPAD_DOWN',
  ArrowLeft: 'DPAD_LEFT',
  ArrowRight: 'DPAD_RIGHT',
  Home: 'MOVE_HOME',
  End: 'MOVE_END',
  PageUp: 'PAGE_UP',
  PageDown: 'PAGE_DOWN',
};

const within = (low: number, value: number, high: number): number => Math.min(high, Math.max(low, value));

/** Turns what a person does to the picture, and types into `keys`, into the stream's messages. Returns its undoing. */
export function forwardInput(picture: HTMLElement, keys: HTMLTextAreaElement, send: Send): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  /** By the browser's pointer id. */
  const fingers = new Map<number, number>();

  const pointOf = ({ clientX, clientY }: MouseEvent) => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return { x: within(0, (clientX - left) / width, 1), y: within(0, (clientY - top) / height, 1) };
  };
  const touch = (phase: 'down' | 'move' | 'up' | 'cancel') => (event: PointerEvent) => {
    const finger = fingers.get(event.pointerId);
    if (finger === undefined) return;
    send({ type: 'touch', phase, finger, ms: event.timeStamp, ...pointOf(event) });
    if (phase === 'up') fingers.delete(event.pointerId);
    if (phase === 'cancel') fingers.clear();
  };
  const press = (event: PointerEvent) => {
    const free = FINGERS.find((finger) => ![...fingers.values()].includes(finger));
    if (event.button !== 0 || free === undefined) return;
    picture.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, free);
    touch('down')(event);
    // On a touchscreen the focus would bring up the viewer's keyboard at every tap.
    if (event.pointerType === 'mouse') keys.focus({ preventScroll: true });
  };
  const scroll = (event: WheelEvent) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const notches = (delta: number) => within(-MAX_NOTCHES, delta / (NOTCH[event.deltaMode] ?? 1), MAX_NOTCHES);
    send({ type: 'wheel', dx: notches(event.deltaX), dy: notches(event.deltaY), ...pointOf(event) });
  };
  const pressKey = (event: KeyboardEvent) => {
    if (event.isComposing || event.altKey) return;
    const control = event.ctrlKey || event.metaKey;
    const key = KEYS[event.key] ?? (control && /^[acxz]$/i.test(event.key) ? event.key : undefined);
    if (!key) return;
    event.preventDefault();
    send({ type: 'key', key: `${control ? 'CTRL+' : ''}${event.shiftKey ? 'SHIFT+' : ''}${key}` });
  };
  // Typing, pasting and an input method's finished words all end up in the text area.
  const flush = (event: Event) => {
    if ((event as InputEvent).isComposing || !keys.value) return;
    send({ type: 'text', text: keys.value });
    keys.value = '';
  };

  picture.addEventListener('pointerdown', press, options);
  picture.addEventListener('pointermove', touch('move'), options);
  picture.addEventListener('pointerup', touch('up'), options);
  picture.addEventListener('lostpointercapture', touch('cancel'), options);
  picture.addEventListener('wheel', scroll, options);
  // The first would take the focus from the text area, and the second open a menu on a long press.
  picture.addEventListener('mousedown', (event) => event.preventDefault(), options);
  picture.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  keys.addEventListener('keydown', pressKey, options);
  keys.addEventListener('input', flush, options);
  keys.addEventListener('compositionend', flush, options);
  return () => listening.abort();
}
