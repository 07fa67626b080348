/** Handling of the apps' own text, which is untrusted. */

/** Marks that show nothing or reorder a line. Joiners stay: Persian and emoji need them. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e]/g;
const UNTIDY = /[^\S ]|[\p{Cc}\u200b\u200e\u200f\u202a-\u202e]| {2}|^ | $/u;

/** Trims, and leaves single spaces and single `\n` as the only white space and control characters. */
export function tidy(text: string | undefined): string {
  if (!text) return '';
  if (!UNTIDY.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, (run) => (run.includes('\n') ? '\n' : ' '))
    .trim();
}

const PLAIN: Record<string, string> = { '\n': ' ', '‘': "'", '’': "'", '“': '"', '”': '"', ς: 'σ', '\u0307': '' };
const VARIANTS = new RegExp(Object.keys(PLAIN).join('|'), 'g');

/**
 * The form in which a caller's words and an app's text are compared. Buttons are often in capitals, so upper case comes
 * first: "ß" meets "SS", and Turkish "ı" and "i" meet "I" and "İ", whose dot would otherwise stay behind.
 */
export const fold = (text: string): string =>
  tidy(text.normalize('NFKC'))
    .toUpperCase()
    .toLowerCase()
    .replace(VARIANTS, (variant) => PLAIN[variant] as string);

const isLink = (text = ''): boolean => text.length === 1 && '·•:|-–/'.includes(text);

/** Puts bars between texts, except where the app's own colon or dot already links them. */
export function joinTexts(texts: string[]): string {
  let joined = texts[0] ?? '';
  for (let at = 1; at < texts.length; at++) {
    const [previous, text] = [texts[at - 1] as string, texts[at]];
    joined += previous.endsWith(':') || isLink(previous) || isLink(text) ? ` ${text}` : ` | ${text}`;
  }
  return joined;
}

/** A replacement by a function is slow even when nothing matches, and nearly nothing does. */
export const escapeAll = (text: string, special: RegExp, escaped: (char: string) => string): string =>
  text.search(special) < 0 ? text : text.replace(special, escaped);

const LINE_BREAKERS = /[\u007f-\u009f\u2028-\u202e]/g;
const asCode = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A JSON string that no reader takes for two lines. */
export const quote = (text: string): string => escapeAll(JSON.stringify(text), LINE_BREAKERS, asCode);

/** The first `length` UTF-16 units, or one fewer where that would split a character. */
export const head = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, '');

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${head(text, length)}…` : text;

/** A name that an app chose (a class, a resource, a package), made safe to print without quotes. */
export const bareWord = (name: string): string =>
  /^\w{0,100}$/.test(name) ? name : head(name, 100).replace(/[^\p{L}\p{N}_.$:/-]/gu, '_');

/** How many of a line's texts a new one is checked against. */
const RECENT = 8;

/** Adds a text unless the line says it already, as when a row's description repeats the texts inside it. */
export function addText(texts: string[], text: string): void {
  if (!text) return;
  for (let at = 0; at < Math.min(texts.length, RECENT); at++) {
    const other = texts[at] as string;
    // Two counters may well be equal.
    if (says(other, text) && (/\D/.test(text) || at === texts.length - 1)) return;
    if (says(text, other) && /\D/.test(other)) {
      texts[at] = text;
      return;
    }
  }
  texts.push(text);
}

/** Whether `part` occurs in `whole` as words of its own: "On" is not in "Online". */
function says(whole: string, part: string): boolean {
  if (part.length >= whole.length) return part === whole;
  const start = whole.indexOf(part);
  if (start < 0) return false;
  return !/[\p{L}\p{N}]/u.test(whole.charAt(start - 1) + whole.charAt(start + part.length));
}
