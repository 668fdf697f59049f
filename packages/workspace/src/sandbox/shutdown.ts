const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Calls `cleanUp` when the job is cancelled, and still lets the signal end this process, which a plain listener
 * would prevent. Returns the function that stops listening.
 */
export function onShutdown(cleanUp?: () => void): () => void {
  function listener(signal: NodeJS.Signals): void {
    cleanUp?.();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }

  for (const signal of SIGNALS) process.once(signal, listener);
  return (): void => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
}
