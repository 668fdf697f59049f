import type { Activity } from '../activity.ts';
import { whenAborted } from '../signals.ts';

/** The runners: only so many jobs run at once, and the others wait in line. */
export class Slots {
  readonly #size: number;
  /** The first `size` of these are running. */
  readonly #line: (() => void)[] = [];
  readonly #activity: Activity;
  #offline = new Set<string>();
  #changed = Promise.withResolvers<void>();

  constructor(size: number, activity: Activity) {
    this.#size = size;
    this.#activity = activity;
  }

  setOffline(labels: readonly string[]): void {
    this.#offline = new Set(labels.map((label) => label.toLowerCase()));
    this.#changed.resolve();
    this.#changed = Promise.withResolvers();
  }

  /** Resolves to what `work` gives, or to undefined if the job was cancelled before its turn. */
  async within<T>(labels: readonly string[], cancelled: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
    while (!cancelled.aborted && labels.some((label) => this.#offline.has(label.toLowerCase()))) {
      const wake = Promise.withResolvers<void>();
      using _cancelled = whenAborted(cancelled, wake.resolve);
      await Promise.race([wake.promise, this.#changed.promise]);
    }
    const result = this.#inLine(cancelled, work);
    this.#activity.track(Promise.allSettled([result]));
    return result;
  }

  async #inLine<T>(cancelled: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
    const turn = Promise.withResolvers<void>();
    using _cancelled = whenAborted(cancelled, turn.resolve);
    this.#line.push(turn.resolve);
    this.#admit();
    try {
      await turn.promise;
      return cancelled.aborted ? undefined : await work();
    } finally {
      this.#line.splice(this.#line.indexOf(turn.resolve), 1);
      this.#admit();
    }
  }

  #admit(): void {
    for (const admit of this.#line.slice(0, this.#size)) admit();
  }
}
