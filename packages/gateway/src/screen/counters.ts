/** Reads counts such as "12 likes", "1.2k" and "评论 1.2万" out of an app's text. */

export interface Counter {
  /** The words that go with the figure, in lower case. Empty for a bare figure. */
  key: string;
  /** Null when the figure can be read in two ways, as "1.234" and "5m" can. */
  value: number | null;
  /** The app shortened it ("1.2k", "99+"), so a change by one need not show. */
  rounded: boolean;
  /** The figure as the app wrote it, with ASCII digits. */
  figure: string;
}

const MULTIPLIERS: Record<string, number> = Object.fromEntries(
  Object.entries({
    1e3: 'k K 千 천 тыс тис Tsd tys mil rb ألف آلاف हज़ार',
    1e4: '万 萬 만 w W',
    1e5: 'lakh लाख',
    1e6: 'm M Mio mln млн jt million millions مليون 百万',
    1e7: 'crore करोड़ 千万',
    1e8: '亿 億 억',
    1e9: 'B bn Mrd млрд مليار',
  }).flatMap(([factor, names]) => names.split(' ').map((name) => [name.normalize('NFKC'), Number(factor)])),
);

const names = Object.keys(MULTIPLIERS).sort((a, b) => b.length - a.length);
const CJK = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** A multiplier must end its word, or "3 messages" would be three million. Scripts without spaces cannot be held to that. */
const MULTIPLIER = [
  ...names.filter((name) => CJK.test(name)).map((name) => `${name}(?![米克卡瓦])`),
  `(?:${names.filter((name) => !CJK.test(name)).join('|')})(?:(?=${CJK.source})|(?![\\p{L}\\p{M}\\d]))\\.?`,
].join('|');
const FIGURE = new RegExp(`(\\d+(?:[.,:/'’-]\\d+| \\d{3}(?!\\d))*)(?: ?(${MULTIPLIER}))?(\\+)?`, 'gu');
const WORDS_AFTER = /^ ?(\p{L}[\p{L}\p{M}]*(?: \p{L}[\p{L}\p{M}]*){0,2})/u;
const WORDS_BEFORE = /((?:\p{L}[\p{L}\p{M}]* ){0,2}\p{L}[\p{L}\p{M}]*)[ :,.(]{0,3}$/u;
/** What follows a measure or a date, and not a count. */
const UNIT =
  /^(?:(?:[kcm]m|[kmgt]b|kg|ml|mi|[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b|[年月日号度]|千?米|点(?![赞击])|分(?!享))/;
const CONTEXT = 40;

/** The counters in a text. Times, dates, prices, percentages and fractions are none. */
export function readCounters(original: string): Counter[] {
  if (!/\p{Nd}/u.test(original)) return [];
  const text = asciiDigits(original.normalize('NFKC'));
  const counters: Counter[] = [];
  let used = 0;
  // `matchAll` would copy the large pattern for each text.
  for (let match = FIGURE.exec(text); match; match = FIGURE.exec(text)) {
    const [figure, digits = '', multiplier, plus] = match;
    const end = match.index + figure.length;
    const before = text.slice(Math.max(used, match.index - CONTEXT), match.index);
    const after = text.slice(end, end + CONTEXT);
    used = end;
    if (/(?:[A-Za-z#+−-]|\p{Sc} ?)$/u.test(before) || /^:|^ ?[%°\p{Sc}元円원]/u.test(after)) continue;
    // In "Likes: 12 Replies: 3" the words after a figure belong to the next one.
    const trailing = /: ?$/.test(before) && /^[\p{L} ]*:/u.test(after) ? null : WORDS_AFTER.exec(after);
    used += trailing?.[0].length ?? 0;
    const key = (trailing?.[1] ?? WORDS_BEFORE.exec(before)?.[1] ?? '').toLowerCase().replace(/(\p{sc=Han}) .*/u, '$1');
    if (!multiplier && /^[A-Za-z]{1,2}\b/.test(after)) continue;
    if (/\bago\b|[秒钟时天周月年]前/.test(key) || (trailing && UNIT.test(key))) continue;
    const value = multiplier ? scaled(digits, multiplier.replace('.', ''), Boolean(trailing), text) : whole(digits);
    if (value !== undefined) counters.push({ key, value, rounded: Boolean(multiplier || plus), figure });
  }
  return counters;
}

function whole(digits: string): number | null | undefined {
  // One dot groups thousands in German and starts a fraction in English.
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) return null;
  const plain = /^\d+$|^[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/.test(digits);
  const value = Number(digits.replace(/\D/g, ''));
  return plain && Number.isSafeInteger(value) ? value : undefined;
}

function scaled(digits: string, multiplier: string, named: boolean, text: string): number | null | undefined {
  const isDecimal = /^\d+[.,]\d\d?$/.test(digits);
  if (!isDecimal && !/^\d+$/.test(digits)) return /^\d+[.,]\d{3}$/.test(digits) ? null : undefined;
  // Also minutes or metres, weeks or watts, and bytes.
  if (multiplier === 'm' && !(named && isDecimal)) return null;
  if (/^w$/i.test(multiplier) && !isDecimal && !CJK.test(text)) return null;
  if (multiplier === 'B' && !isDecimal && !named) return null;
  return Math.round(Number(digits.replace(',', '.')) * (MULTIPLIERS[multiplier] as number));
}

/** Unicode lays out each script's digits in a run of ten that starts at zero. */
const asciiDigits = (text: string): string =>
  text
    .replace(/[^\P{Nd}0-9]/gu, (digit) => {
      const code = digit.codePointAt(0) as number;
      let zero = code;
      while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
      return String((code - zero) % 10);
    })
    .replaceAll('٫', '.')
    .replaceAll('٬', "'");
