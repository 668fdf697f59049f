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

/** Calls `cleanUp` as this process ends. When the job is cancelled, that is after all other listeners have finished. */
export function atTheVeryEnd(cleanUp: () => void): void {
  process.once('exit', cleanUp);
  for (const signal of SIGNALS) {
    const endIfLast = (): void => {
      if (process.listenerCount(signal) !== 1) return;
      cleanUp();
      process.off(signal, listener);
      process.kill(process.pid, signal);
    };
    // The others leave the ending to whoever listens longest.
    const listener = (): void => {
      process.on('removeListener', () => queueMicrotask(endIfLast));
      queueMicrotask(endIfLast);
    };
    process.on(signal, listener);
  }
}
