/** Aborts the controller when one of the signals aborts, until the returned function is called. */
export function follow(controller: AbortController, ...signals: (AbortSignal | undefined)[]): () => void {
  const leaders = signals.filter((signal) => signal !== undefined);
  const abort = (): void => controller.abort(leaders.find(({ aborted }) => aborted)?.reason);
  // Not AbortSignal.any: Node 20.0 lacks it, and a lasting signal would keep a record of each call that followed it.
  for (const signal of leaders) signal.aborted ? abort() : signal.addEventListener('abort', abort);
  return () => {
    for (const signal of leaders) signal.removeEventListener('abort', abort);
  };
}
