import { OffstageError } from '../../errors.ts';
import type { DisplayOps, Edit } from '../../phone/link/protocol.ts';
import type { Element } from '../../screen/screen.ts';
import { Flag } from '../../screen/snapshot.ts';
import { describe } from '../../screen/target.ts';
import { quote, shorten } from '../../screen/text.ts';
import type { View } from '../core/view.ts';

/** Compose, Flutter and web pages take the text a few frames after they said yes. */
const ECHO_MS = 300;
const ENTER = { code: 66, meta: 0 };

type Echo = DisplayOps['edit']['result'];

export interface Typed {
  mode: 'action_set_text' | 'paste';
  /** What the field holds now. Never given for a password. */
  text?: string;
  /** Why the text could not be compared. */
  unverified?: 'stale_node' | 'unreadable' | 'masked';
  failure?: OffstageError;
}

/** One text field, from the last read of its display. */
export class Field {
  readonly #view: View;
  readonly #element: Element;
  readonly #secret: boolean;

  constructor(view: View, element: Element) {
    this.#view = view;
    this.#element = element;
    this.#secret = element.has(Flag.password);
  }

  /** Replaces the content, by the gentlest way that the field obeys, and reads it back. */
  async set(text: string): Promise<Typed> {
    let mode: Typed['mode'] = 'action_set_text';
    let echo = await this.#awaitEcho(text, await this.#edit({ action: 'setText', text }));
    if (this.#ignored(text, echo)) {
      await this.#edit({ action: 'focus' });
      echo = await this.#awaitEcho(text, await this.#edit({ action: 'setText', text }));
    }
    // Keyboards keep a history of the clipboard, so a password never goes there.
    if (this.#ignored(text, echo) && text && !this.#secret && (await this.#hasFocus())) {
      mode = 'paste';
      if (echo.text) await this.#edit({ action: 'selectAll', length: echo.text.length });
      await this.#view.input('paste', { text });
      echo = { ...(await this.#awaitEcho(text, await this.#edit({ action: 'none' }))), accepted: echo.accepted };
    }
    return { mode, ...this.#judge(text, echo) };
  }

  /** Runs the keyboard's action key, such as Search or Send. */
  async submit(): Promise<void> {
    await this.#edit({ action: 'focus' });
    if ((await this.#edit({ action: 'submit' })).accepted) return;
    if (await this.#hasFocus()) await this.#view.input('key', ENTER);
    else
      throw new OffstageError(
        'submit_refused',
        'The text was typed, but the field would not submit.',
        'Tap its button.',
      );
  }

  #edit(edit: Edit): Promise<Echo> {
    const { window, node } = this.#element;
    return this.#view.input('edit', { field: this.#view.display.trees.addressOf(window, node), ...edit });
  }

  /** A key goes to whatever has the focus, which must not be another field. */
  async #hasFocus(): Promise<boolean> {
    const { screen } = await this.#view.read();
    return screen.elements.some((each) => each.identity === this.#element.identity && each.has(Flag.focused));
  }

  #holds(text: string, echo: Echo): boolean {
    // Android gives one dot for each UTF-16 unit, and other toolkits one for each character.
    return this.#secret ? [text.length, [...text].length].includes(echo.text?.length ?? -1) : echo.text === text;
  }

  #ignored(text: string, echo: Echo): boolean {
    const unchanged = echo.text === this.#element.value || (this.#secret && !echo.accepted);
    return echo.text !== undefined && unchanged && !(echo.accepted && this.#holds(text, echo));
  }

  async #awaitEcho(text: string, first: Echo): Promise<Echo> {
    const end = performance.now() + ECHO_MS;
    let echo = first;
    while (first.accepted && echo.text !== undefined && !this.#holds(text, echo) && performance.now() < end) {
      await this.#view.waitForEvent(echo.pulse, 50);
      echo = await this.#edit({ action: 'none' });
    }
    return echo;
  }

  #judge(text: string, echo: Echo): Omit<Typed, 'mode'> {
    const name = describe(this.#element);
    const now = this.#secret ? undefined : echo.text;
    if (now === text) return { text: now };
    if (!echo.accepted && (echo.text === undefined || this.#ignored(text, echo))) {
      const hint = 'Tap it and read the screen: it may open a picker or a keypad of its own.';
      return { text: now, failure: new OffstageError('inject_rejected', `Field ${name} refuses text.`, hint) };
    }
    if (echo.text === undefined) return { unverified: 'stale_node' };
    if (this.#holds(text, echo)) return { unverified: 'masked' };
    const { maxLength = -1 } = echo;
    const cause =
      maxLength >= 0 && text.length > maxLength
        ? `it takes at most ${maxLength} characters`
        : 'it filters or formats its text';
    const content = this.#secret ? `${echo.text.length} characters` : quote(shorten(echo.text, 200));
    const message = `Field ${name} now holds ${content}, which is not what was typed: ${cause}.`;
    return { text: now, failure: new OffstageError('verify_mismatch', message, 'Check whether that will do.') };
  }
}
