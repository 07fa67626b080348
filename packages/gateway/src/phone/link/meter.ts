/** The time that each call has spent inside Android. A call is known by its signal, which goes wherever it does. */
const spent = new WeakMap<AbortSignal, number>();

export const androidMs = (signal: AbortSignal): number => spent.get(signal) ?? 0;

export function charge(signal: AbortSignal | undefined, ms: number): void {
  if (signal) spent.set(signal, androidMs(signal) + ms);
}
