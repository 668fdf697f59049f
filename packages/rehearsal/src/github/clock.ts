/** GitHub's time, in whole seconds. It runs ahead of the machine's when writes come faster than one a second. */
export class Clock {
  #seconds = 0;
  #lead = 0;

  now(): string {
    return timeText(this.milliseconds());
  }

  milliseconds(): number {
    const exact = Date.now() + this.#lead;
    this.#seconds = Math.max(this.#seconds, Math.floor(exact / 1000));
    return Math.max(this.#seconds * 1000, exact);
  }

  /** A time later than any given before. */
  tick(): string {
    this.#seconds += 1;
    return this.now();
  }

  advance(minutes: number): void {
    this.#lead = this.milliseconds() + minutes * 60_000 - Date.now();
  }
}

export function timeText(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+/, '');
}
