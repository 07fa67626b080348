/** Tells the texts that change by themselves from those that say which item a row shows. */

const LEAD = /[\p{L}\p{M} ]{1,24}(?:: ?|\(| (?=\p{Nd}+:))|\p{So}\p{M}? ?/u;
const FIGURE = /\p{Nd}[\p{Nd}.,:'’٫٬ ]{0,16}[%+)]?/u;
const TALLY = new RegExp(`^(?:${LEAD.source})?${FIGURE.source}[\\p{L}\\p{M}. ]{0,24}$`, 'u');

/** Whether a text reads as a count or a clock ("12 likes", "0:41", "Score: 3"), as "Invoice 12" and "$12" do not. */
export const isTally = (text: string): boolean => TALLY.test(text);

/** The start of each word, so that "1 like" and "1.2k likes" agree. */
const stems = (text: string): string =>
  (text.replace(/\p{Nd}[kKM万萬만천]?/gu, '').match(/\p{L}+/gu) ?? []).map((word) => word.slice(0, 3)).join(' ');

/** Whether two texts are one tally at two moments. */
export const isSameTally = (a: string, b: string): boolean => isTally(a) && isTally(b) && stems(a) === stems(b);
