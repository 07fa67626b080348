import { badInput } from '../../errors.ts';

/** KeyEvent's names, in runs that start at the given code. */
const RUNS: Record<number, string> = {
  1: 'SOFT_LEFT SOFT_RIGHT HOME BACK CALL ENDCALL 0 1 2 3 4 5 6 7 8 9 STAR POUND',
  19: 'DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT DPAD_CENTER VOLUME_UP VOLUME_DOWN POWER CAMERA CLEAR',
  29: 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z COMMA PERIOD ALT_LEFT ALT_RIGHT SHIFT_LEFT SHIFT_RIGHT',
  61: 'TAB SPACE SYM EXPLORER ENVELOPE ENTER DEL GRAVE MINUS EQUALS LEFT_BRACKET RIGHT_BRACKET BACKSLASH SEMICOLON',
  75: 'APOSTROPHE SLASH AT NUM HEADSETHOOK FOCUS PLUS MENU NOTIFICATION SEARCH MEDIA_PLAY_PAUSE MEDIA_STOP',
  87: 'MEDIA_NEXT MEDIA_PREVIOUS MEDIA_REWIND MEDIA_FAST_FORWARD MUTE PAGE_UP PAGE_DOWN',
  111: 'ESCAPE FORWARD_DEL CTRL_LEFT CTRL_RIGHT CAPS_LOCK SCROLL_LOCK META_LEFT META_RIGHT FUNCTION SYSRQ BREAK',
  122: 'MOVE_HOME MOVE_END INSERT FORWARD MEDIA_PLAY MEDIA_PAUSE',
  131: 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12',
  160: 'NUMPAD_ENTER',
  164: 'VOLUME_MUTE',
  187: 'APP_SWITCH',
  219: 'ASSIST BRIGHTNESS_DOWN BRIGHTNESS_UP',
  223: 'SLEEP WAKEUP',
  231: 'VOICE_ASSIST',
  277: 'CUT COPY PASTE',
};

const ALIASES: Record<string, string> = {
  DELETE: 'DEL',
  BACKSPACE: 'DEL',
  RECENTS: 'APP_SWITCH',
  RECENT_APPS: 'APP_SWITCH',
  ESC: 'ESCAPE',
  UP: 'DPAD_UP',
  DOWN: 'DPAD_DOWN',
  LEFT: 'DPAD_LEFT',
  RIGHT: 'DPAD_RIGHT',
};

/** Each with its left-hand bit, as a keyboard sends it. */
const MODIFIERS: Record<string, number> = { SHIFT: 0x41, ALT: 0x12, CTRL: 0x3000, META: 0x30000 };

const CODES = new Map(
  Object.entries(RUNS).flatMap(([first, names]) => names.split(' ').map((name, at) => [name, Number(first) + at])),
);

/** Ranges of the keys that only the focused app gets. The system acts on the rest, whichever display they name. */
const APP_KEYS = [
  [4, 4],
  [7, 23],
  [28, 62],
  [66, 77],
  [81, 82],
  [92, 93],
  [111, 114],
  [122, 125],
  [131, 163],
  [277, 279],
] as const;

const MAX_CODE = 400;

export const HOME = 3;
export const APP_SWITCH = 187;

export interface Key {
  code: number;
  meta: number;
}

/** Reads `4`, `back`, `KEYCODE_BACK` or `ctrl+a`. A bare number is a code, as it is to `input keyevent`. */
export function parseKey(text: string): Key {
  const parts = text
    .toUpperCase()
    .split('+')
    .map((part) => part.trim());
  const last = parts.pop() as string;
  const name = last.replace(/^KEYCODE_/, '');
  const code = /^\d+$/.test(last) && parts.length === 0 ? Number(last) : CODES.get(ALIASES[name] ?? name);
  if (!code || code > MAX_CODE || !parts.every((part) => MODIFIERS[part])) {
    throw badInput(
      `${JSON.stringify(text)} is not a key.`,
      'Give a name such as BACK, ENTER or CTRL+A, or an Android key code. `type` enters text.',
    );
  }
  return { code, meta: parts.reduce((meta, part) => meta | (MODIFIERS[part] as number), 0) };
}

export function staysInApp({ code, meta }: Key): boolean {
  const shortcut = meta & (MODIFIERS.META as number) || (meta & (MODIFIERS.ALT as number) && code === CODES.get('TAB'));
  // With a modifier, SPACE switches the owner's keyboard language.
  if (shortcut || (meta !== 0 && code === CODES.get('SPACE'))) return false;
  return APP_KEYS.some(([first, last]) => code >= first && code <= last);
}
