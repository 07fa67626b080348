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
