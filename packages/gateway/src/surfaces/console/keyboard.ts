import { z } from 'zod';
import { exactText } from '../../actions/core/fields.ts';
import { defineInput } from '../../actions/core/observe.ts';
import type { View } from '../../actions/core/view.ts';
import { type Key, parseKey } from '../../actions/input/key-codes.ts';
import { Field } from '../../actions/input/set-text.ts';
import { hasCode, OffstageError } from '../../errors.ts';
import { Flag } from '../../screen/snapshot.ts';

/** Longer text is pasted, which is quicker. */
const MAX_KEYS = 128;

/** Android's Virtual.kcm, which injected keys are read by: each key, with what it types alone and with Shift. */
const LAYOUT = {
  ...Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, letter + letter.toUpperCase()])),
  ...Object.fromEntries([...')!@#$%^&*('].map((shifted, digit) => [digit, digit + shifted])),
  ...{ SPACE: ' ', GRAVE: '`~', MINUS: '-_', EQUALS: '=+', LEFT_BRACKET: '[{', RIGHT_BRACKET: ']}' },
  ...{ BACKSLASH: '\\|', SEMICOLON: ';:', APOSTROPHE: `'"`, COMMA: ',<', PERIOD: '.>', SLASH: '/?' },
};

const KEYS = new Map(
  Object.entries(LAYOUT).flatMap(([name, typed]) =>
    [...typed].map((character, shifted) => [character, parseKey(`${shifted ? 'SHIFT+' : ''}KEYCODE_${name}`)] as const),
  ),
);

/** Unlike the agent's `type`, this adds at the cursor, as a keyboard does. */
export const typeAtCursor = defineInput({
  name: 'type',
  summary: 'Type at the cursor.',
  input: z.object({ text: exactText }),
  async run(view, { text }) {
    const keys = text.length > MAX_KEYS ? [undefined] : [...text].map((character) => KEYS.get(character));
    if (keys.includes(undefined)) await paste(view, text);
    else for (const key of keys) await view.input('key', key as Key);
    return {};
  },
});

async function paste(view: View, text: string): Promise<void> {
  const reading = await view.read().catch((error: unknown) => {
    if (!hasCode(error, 'automation_busy')) throw error;
  });
  const field = reading?.screen.elements.find((element) => element.isField && element.has(Flag.focused));
  // Keyboards keep a history of the clipboard, so a password never goes there.
  const secret = field?.has(Flag.password);
  if (secret && field?.value) {
    const hint = 'Empty the field, and paste the whole password.';
    throw new OffstageError('password_in_field', 'No key types this, and a password cannot be added to.', hint);
  }
  try {
    if (!secret) return void (await view.input('paste', { text }));
  } catch (error) {
    if (!field || !hasCode(error, 'phone_locked', 'clipboard_in_use')) throw error;
  }
  // Without the clipboard, the text goes at the field's end.
  const typed = field && (await new Field(view, field).set(`${field.value ?? ''}${text}`));
  if (typed?.failure) throw typed.failure;
}
