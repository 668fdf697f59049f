/** GitHub's time, in whole seconds. It runs ahead of the machine's when writes come faster than one a second. */
export class Clock {
  #seconds = 0;

  now(): string {
    this.#seconds = Math.max(this.#seconds, Math.floor(Date.now() / 1000));
    return new Date(this.#seconds * 1000).toISOString().replace('.000', '');
  }

  /** A time later than any given before. */
  tick(): string {
    this.#seconds += 1;
    return this.now();
  }
}
