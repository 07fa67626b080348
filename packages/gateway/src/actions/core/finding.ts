import { z } from 'zod';

/** A row of `vd doctor`. */
export const finding = z.object({
  name: z.string(),
  result: z.enum(['works', 'limited', 'fails', 'skipped']),
  code: z.string().optional(),
  fix: z.string().optional(),
});

export type Finding = z.infer<typeof finding>;

export const lineOf = ({ name, result, code, fix }: Finding): string =>
  `${result.padEnd(8)}${name}${code ? ` (${code})` : ''}${fix ? `: ${fix}` : ''}`;
