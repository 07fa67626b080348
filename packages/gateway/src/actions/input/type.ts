import { z } from 'zod';
import { hasCode, OffstageError } from '../../errors.ts';
import { type Element, emptiness } from '../../screen/screen.ts';
import { Flag } from '../../screen/snapshot.ts';
import { describe, fieldOf, type Target, touchPoint } from '../../screen/target.ts';
import type { Outcome } from '../core/define.ts';
import { exactText, target } from '../core/fields.ts';
import { defineInput } from '../core/observe.ts';
import type { View } from '../core/view.ts';
import { parseKey } from './key-codes.ts';
import { Field, type Typed } from './set-text.ts';

const FOCUSED = 'focused';

/** The contract has fewer codes than we have. Ours is in the envelope's `error`. */
const CONTRACT_CODES: Record<string, string> = {
  target_gone: 'target_not_found',
  target_changed: 'target_not_found',
  target_ambiguous: 'invalid_target',
  target_disabled: 'target_not_editable',
  target_off_screen: 'target_not_editable',
  target_covered: 'target_not_editable',
  submit_refused: 'inject_rejected',
};
const OWN_CODES = ['no_focused_input', 'invalid_target', 'target_not_found', 'target_not_editable'];

const UNVERIFIED = {
  masked: 'It is a password, so only its length was checked.',
  stale_node: 'This is unverified: the field went away before it could be read back.',
  unreadable: 'This is unverified, as the app shows no field: take a screenshot.',
};

export const type = defineInput({
  name: 'type',
  summary: "Replace a field's text and read it back. Empty text clears it.",
  input: z.object({
    text: exactText,
    target: z.preprocess((given) => (given === '' ? undefined : given), target.optional()).meta({ ...target.meta() }),
    submit: z.boolean().default(false).describe("Then press the keyboard's action key"),
    append: z.boolean().default(false).describe('Keep what the field holds, and add the text to its end'),
    paste: z.boolean().default(false).describe('Paste at the cursor, for a field that the screen text does not show'),
  }),
  command: { args: [[], ['text'], ['target', 'text']], stdin: 'text', print: ({ data = '' }) => data },
  tool: {
    summary: 'Replace the text of a field (default: the focused one). "" clears it; submit presses Enter.',
    fields: ['text', 'target', 'submit'],
  },
  async run(view, { text, target = FOCUSED, submit, append, paste }) {
    const startedAt = performance.now();
    let element: Element | undefined;
    let typed: Partial<Typed> = {};
    try {
      element = paste ? undefined : await findField(view, target);
      const field = element && new Field(view, element);
      typed = field
        ? await field.set(element && append ? appended(element, text) : text)
        : await pasteBlind(view, text);
      if (submit && !typed.failure) await (field?.submit() ?? view.input('key', parseKey('ENTER')));
    } catch (error) {
      if (!hasCode(error, ...OWN_CODES, ...Object.keys(CONTRACT_CODES))) throw error;
      typed = { ...typed, failure: error };
    }
    const { mode = 'none', failure, unverified } = typed;
    const secret = element?.has(Flag.password);
    const result = JSON.stringify({
      ok: !failure,
      display: view.display.id,
      mode,
      cost_ms: Math.round(performance.now() - startedAt),
      target: typeof target === 'object' ? String(element?.id ?? '') : String(target),
      vid: element?.node.resourceId,
      type: element?.node.className,
      bounds: element?.bounds.join(),
      error: failure ? (CONTRACT_CODES[failure.code] ?? failure.code) : unverified && 'verify_unavailable',
      reason: failure?.message ?? unverified,
      focus_hint: failure?.hint,
      before_text: secret ? undefined : element?.value,
      verified_text: typed.text,
    });
    return { message: result, data: result, ...verdict(element, typed, submit) };
  },
});

/** Undefined when the app hides its tree, so that there is no field to find. */
async function findField(view: View, target: Target): Promise<Element | undefined> {
  // Text set in one field does not move the next, so filling a form waits for nothing.
  const screen = view.display.stimulus?.typed ? (await view.read()).screen : await view.current();
  if (target === FOCUSED && emptiness(screen) === 'tree_blocked') return undefined;
  const field = fieldOf(screen, view.find(screen, target));
  // Refuses what a person could not type into either. A focused field may lie under its own keyboard.
  if (!field.has(Flag.focused) || !field.has(Flag.enabled)) touchPoint(screen, field);
  return field;
}

function appended(field: Element, text: string): string {
  if (!field.has(Flag.password) || !field.value) return field.value + text;
  const message = `Field ${describe(field)} holds a password, which cannot be read and so not added to.`;
  throw new OffstageError('target_not_editable', message, 'Replace it with the whole password.');
}

async function pasteBlind(view: View, text: string): Promise<Typed> {
  if (!text) throw new OffstageError('no_focused_input', 'The app shows no field to clear.', 'Press CTRL+A, then DEL.');
  await view.input('paste', { text });
  return { mode: 'paste', unverified: 'unreadable' };
}

function verdict(
  element: Element | undefined,
  { failure, unverified, mode }: Partial<Typed>,
  submit: boolean,
): Outcome {
  if (failure) return { success: false, error: { code: failure.code, hint: failure.hint, cause: failure.message } };
  const done = `${mode === 'paste' ? 'Pasted' : 'Typed'}${element ? ` into ${describe(element)}` : ''}`;
  return { summary: `${done}${submit ? ' and submitted' : ''}.${unverified ? ` ${UNVERIFIED[unverified]}` : ''}` };
}
