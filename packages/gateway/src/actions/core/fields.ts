import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { tidy } from '../../screen/text.ts';

/** Input fields that several actions share. */

const MAX_PIXELS = 100_000;

export const pixel = z.number().min(-MAX_PIXELS).max(MAX_PIXELS);
export const milliseconds = z.int().min(0).max(LIMITS.gestureMs);
export const waitMilliseconds = z.int().min(0).max(LIMITS.waitMs);
export const words = z.string().min(1).max(1000);

/** Blank words never show, so they would always count as gone. */
export const soughtWords = words.refine((text) => tidy(text) !== '', 'is blank');

/** Half of a surrogate pair cannot cross to the phone unchanged. */
export const exactText = z
  .string()
  .max(LIMITS.textLength)
  .refine((text) => !/\p{Surrogate}/u.test(text), 'holds half of a surrogate pair');

export const target = z
  .union(
    [
      z.int().min(0),
      words,
      z.strictObject({
        id: z.int().min(0).optional(),
        text: words.optional(),
        description: words.optional(),
        resource_id: words.optional(),
        index: z.int().min(0).optional(),
      }),
    ],
    { error: 'expected an id, words, or an object of text, description, resource_id and index' },
  )
  .describe('An id from the screen text, words on the screen, or {text, description, resource_id, index}')
  .meta({ brief: { type: 'string' } });

export const row = z
  .union([z.int().min(0), words], { error: "expected a row's index or words in it" })
  .describe('A row, by its index in `rows` or by words in it')
  .meta({ brief: { type: 'string' } });

export const screenFormat = z.enum(['flat', 'compact', 'json']);

export const noSystemUi = z.boolean().default(false).describe('Leave out the status bar and other system windows');
