import { OffstageError } from '../errors.ts';
import { moduleFolder } from '../home.ts';

export function requireComputer(what: string): void {
  if (!moduleFolder) return;
  throw new OffstageError(
    'needs_computer',
    `${what} needs a computer, and this gateway runs on the phone.`,
    'Run Offstage on a computer that reaches the phone through adb.',
  );
}
