import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCounters } from './counters.ts';

const brief = (text) => readCounters(text).map(({ key, value, rounded }) => `${key}${rounded ? '~' : '='}${value}`);

test.each([
  ['3 messages', 'messages=3'],
  ['3 Kommentare', 'kommentare=3'],
  ['2 weeks', 'weeks=2'],
  ['1,234', '=1234'],
  ['1.234.567 Aufrufe', 'aufrufe=1234567'],
  ['1\u202f234 vues', 'vues=1234'],
  ['1,23,456', '=123456'],
  ['1.2k', '~1200'],
  ['1,2 тыс. лайков', 'лайков~1200'],
  ['3M views', 'views~3000000'],
  ['1.2万', '~12000'],
  ['1.2万次播放', '次播放~12000'],
  ['3w赞', '赞~30000'],
  ['좋아요 1.2만', '좋아요~12000'],
  ['评论12', '评论=12'],
  ['１２件', '件=12'],
  ['١٬٢٣٤', '=1234'],
  ['99+', '~99'],
  ['Likes: 12', 'likes=12'],
  ['Inbox (4)', 'inbox=4'],
  ['12 replies, 3 reposts', 'replies=12', 'reposts=3'],
  ['Likes: 12 Comments: 3', 'likes=12', 'comments=3'],
])('%s', (text, ...counters) => expect(brief(text)).toEqual(counters));

test.each(['1.234', '5m', '3w', '1,234k', '32 B'])('%s is not guessed', (text) => {
  expect(readCounters(text).map(({ value }) => value)).toEqual([null]);
});

test.each([
  '12:30',
  '04/11/2025',
  '2025-04-11',
  '$12',
  '12 €',
  '83 %',
  '4.5 stars',
  '5 min ago',
  '3D',
  'Post 7: sourdough',
  'A202',
  '8 GB',
  '3月15日',
  '-3',
])('%s is no counter', (text) => expect(brief(text)).toEqual([]));

test("whole numbers are read as each locale writes them, but for a lone dot's doubt", () => {
  const locales = fc.constantFrom(
    'en-US',
    'en-IN',
    'de-DE',
    'de-CH',
    'fr-FR',
    'ru-RU',
    'ar-EG',
    'fa-IR',
    'bn-BD',
    'mr-IN',
  );
  const holds = (count, locale) => {
    const written = count.toLocaleString(locale);
    expect(brief(`${written} likes`)).toEqual([`likes=${/^\d+\.\d+$/.test(written) ? null : count}`]);
  };
  fc.assert(fc.property(fc.oneof(fc.nat(99_999), fc.nat()), locales, holds), { seed: 1, numRuns: 300 });
});
