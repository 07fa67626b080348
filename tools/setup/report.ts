/** A failure whose message is the whole story, so that a stack trace would only bury it. */
export class ToolError extends Error {}

/** Progress goes to stderr: stdout belongs to the command that is being set up. */
export function progress(message: string): void {
  console.error(`offstage: ${message}`);
}

/** Runs a script's body, and turns a `ToolError` into its message and exit code 1. */
export async function runScript(body: () => Promise<unknown>): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    progress(error.message);
    process.exit(1);
  }
}
