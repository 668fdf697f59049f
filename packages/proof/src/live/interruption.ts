const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Aborts `work` at SIGINT or SIGTERM, and lets the signal end this process only once `work` has cleaned up. */
export async function finishingFirst<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  let received: NodeJS.Signals | undefined;
  const listener = (signal: NodeJS.Signals): void => {
    received = signal;
    controller.abort();
  };
  for (const signal of SIGNALS) process.on(signal, listener);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, listener);
    if (received && process.listenerCount(received) === 0) process.kill(process.pid, received);
  }
}
