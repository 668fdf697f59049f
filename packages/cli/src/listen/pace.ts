/** Ends early, and without an error, if the signal is aborted. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : milliseconds);
    signal.addEventListener('abort', end);
  });
}

/** The milliseconds to wait after so many failures in a row: a second, doubled each time, up to five minutes. */
export function backOff(failures: number): number {
  return Math.min(1000 * 2 ** (failures - 1), 300_000);
}

/** A rate limit: `burst` turns at once, and one more every `interval` milliseconds. */
export class Allowance {
  readonly #burst: number;
  readonly #interval: number;
  #fullAt = 0;

  constructor({ burst, interval }: { burst: number; interval: number }) {
    this.#burst = burst;
    this.#interval = interval;
  }

  /** The milliseconds until there is a turn. */
  get wait(): number {
    return Math.max(0, this.#fullAt - (this.#burst - 1) * this.#interval - performance.now());
  }

  spend(): void {
    this.#fullAt = Math.max(this.#fullAt, performance.now()) + this.#interval;
  }

  /** Spends a turn if there is one. */
  take(): boolean {
    if (this.wait > 0) return false;
    this.spend();
    return true;
  }
}
