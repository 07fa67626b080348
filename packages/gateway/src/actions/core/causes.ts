import { z } from 'zod';

const ISSUES_NAMED = 3;

/** What is wrong with some fields, as a sentence. They must have been parsed with `reportInput`. */
export function causesOf({ issues }: z.ZodError): string {
  const causes = issues.slice(0, ISSUES_NAMED).map(({ path, message, input, code }) => {
    const field = z.core.toDotPath(path);
    if (!field) return message;
    return input === undefined && code !== 'custom' ? `\`${field}\` is required` : `\`${field}\`: ${message}`;
  });
  return `${causes.join('; ')}.`;
}
