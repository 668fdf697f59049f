import { addAbortListener } from 'node:events';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Calls `listener` when the signal aborts, or at once if it already has. */
export function whenAborted(signal: AbortSignal, listener: () => void): Disposable | undefined {
  if (!signal.aborted) return addAbortListener(signal, listener);
  listener();
  return undefined;
}

export function afterMinutes(minutes: number, listener: () => void): Disposable {
  return setTimeout(listener, Math.min(minutes * 60_000, LONGEST_TIMER_MS));
}

/** On a cancellation, GitHub asks the `if` of a running job or step again, and spares it only if that still holds. */
export function cancelUnless(isWanted: () => boolean, cancel: AbortController): void {
  try {
    if (!isWanted()) cancel.abort();
  } catch (error) {
    cancel.abort(error);
  }
}
