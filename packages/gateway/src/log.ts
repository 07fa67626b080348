/** The gateway's log is its stderr. Nothing that a caller sent goes here: it may hold a token or a password. */
export function log(line: string): void {
  process.stderr.write(`${new Date().toISOString()} ${line}\n`);
}

/** A rejection handler for background work that no caller waits for. */
export function logFailure(doing: string): (error: unknown) => void {
  return (error) => log(`${doing} failed: ${error instanceof Error ? error.message : String(error)}`);
}

/** Logs only where it happened: the message could quote what was typed. */
export function logBug(doing: string, error: unknown): void {
  const frames = error instanceof Error ? error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) : [];
  log([`${doing} hit a bug:`, ...(frames ?? [])].join('\n'));
}
