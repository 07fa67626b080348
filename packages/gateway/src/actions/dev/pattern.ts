import { createContext, Script } from 'node:vm';
import { z } from 'zod';
import { badInput } from '../../errors.ts';

const BATCH_MS = 2000;

export const pattern = z.string().min(1).max(1000);

/** Filters by a caller's regular expression. One that backtracks without end must not stop the gateway. */
export function patternFilter(source: string | undefined): <T>(items: T[], textOf: (item: T) => string) => T[] {
  if (source === undefined) return (items) => items;
  let expression: RegExp;
  try {
    expression = new RegExp(source);
  } catch (error) {
    throw badInput(`${(error as Error).message}.`);
  }
  const context = createContext({});
  const script = new Script('work()');
  return (items, textOf) => {
    context.work = () => items.filter((item) => expression.test(textOf(item)));
    try {
      return script.runInContext(context, { timeout: BATCH_MS });
    } catch {
      throw badInput('The regular expression takes too long.', 'Avoid a repeat inside a repeat, such as (a+)+.');
    }
  };
}
