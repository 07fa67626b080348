/** A failure that the caller can act on: a stable code, the cause, and the next step. */
export class OffstageError extends Error {
  readonly code: string;
  readonly hint: string;

  constructor(code: string, message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is OffstageError {
  return error instanceof OffstageError && codes.includes(error.code);
}

export function badInput(message: string, hint = 'Correct the call and send it again.'): OffstageError {
  return new OffstageError('bad_input', message, hint);
}
