import { onShutdown } from '@slipway/workspace';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const WATCH_MS = 250;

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

/** A job that is killed sends no signal, so this process then sends itself the one that a cancelled job would. */
export function endWithParent(): void {
  const { pid, ppid } = process;
  const watch = setInterval(() => process.ppid === ppid || process.kill(pid, 'SIGTERM'), WATCH_MS).unref();
  // A second signal would cut `proof.stop` short.
  onShutdown(() => clearInterval(watch));
}
