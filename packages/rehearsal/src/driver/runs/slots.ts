import { whenAborted } from '../signals.ts';

/** The runners: only so many jobs run at once, and the others wait in line. */
export class Slots {
  readonly #size: number;
  /** The first `size` of these are running. */
  readonly #line: (() => void)[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  /** Resolves to what `work` gives, or to undefined if the job was cancelled before its turn. */
  async within<T>(cancelled: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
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
