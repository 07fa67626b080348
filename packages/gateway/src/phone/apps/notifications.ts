import { z } from 'zod';

export const notification = z.object({
  key: z.string(),
  package: z.string(),
  title: z.string(),
  text: z.string().describe('Its expanded text, where it has one'),
  when: z.number().describe("When it was last posted, in milliseconds on the phone's clock"),
});

export type Notification = z.infer<typeof notification>;

/** The notifications that show, newest first, from `dumpsys notification --noredact`. */
export function parseNotifications(dump: string): Notification[] {
  const lines = dump.split('\n');
  const found: Notification[] = [];
  let hasContent = false;
  const start = lines.indexOf('  Notification List:');
  // Those that are still queued follow under another heading.
  for (let at = start + 1; start >= 0 && at < lines.length && !/^ {2}[A-Z].*:$/.test(lines[at] as string); at++) {
    const line = lines[at] as string;
    const name = /^ {4}NotificationRecord\(0x[\da-f]+: pkg=(\S+) /.exec(line)?.[1];
    if (name) {
      found.push({ key: '', package: name, title: '', text: '', when: 0 });
      hasContent = false;
    }
    const current = found.at(-1);
    if (!current) continue;
    current.key ||= /^ {6}key=(.*)/.exec(line)?.[1] ?? '';
    current.when ||= Number(/^ {6}mUpdateTimeMs=(\d+)/.exec(line)?.[1] ?? 0);
    const indent = /^( +)extras=\{$/.exec(line)?.[1];
    const end = indent ? lines.indexOf(`${indent}}`, at) : -1;
    if (end < 0) continue;
    // From Android 12 the version for the lock screen follows.
    if (!hasContent) Object.assign(current, contentOf(lines.slice(at + 1, end), `${indent}    `));
    hasContent = true;
    at = end;
  }
  return found.sort((a, b) => b.when - a.when);
}

/** An entry is `name=Class (value)`, and a value keeps its line breaks. */
function contentOf(lines: string[], indent: string): Pick<Notification, 'title' | 'text'> {
  const entries = lines.join('\n').split(new RegExp(`\\n(?=${indent}[^\\s=]+=)`));
  const extra = (name: string): string => {
    const entry = entries.find((each) => each.startsWith(`${indent}android.${name}=`)) ?? '';
    return /=\w* \((.*)\)$/s.exec(entry)?.[1] ?? '';
  };
  return { title: extra('title'), text: extra('bigText') || extra('text') };
}
