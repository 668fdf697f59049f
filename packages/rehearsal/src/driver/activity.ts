import { setImmediate } from 'node:timers/promises';

/**
 * Keeps count of the work under way, and keeps the first fault for whoever waits for rest. Runs are not counted, only
 * their jobs: between jobs a run never waits for the event loop, and one whose runner is offline may wait for ever.
 */
export class Activity {
  readonly #pending = new Set<Promise<unknown>>();
  #fault: { error: unknown } | undefined;

  track(work: Promise<unknown>): void {
    const tracked = work.catch((error) => this.fail(error)).finally(() => this.#pending.delete(tracked));
    this.#pending.add(tracked);
  }

  fail(error: unknown): void {
    this.#fault ??= { error };
  }

  async settle(): Promise<void> {
    do {
      await Promise.all(this.#pending);
      // A run that was approved a moment ago has yet to hear of it.
      await setImmediate();
    } while (this.#pending.size > 0);
  }

  async rest(): Promise<void> {
    await this.settle();
    if (this.#fault) throw this.#fault.error;
  }
}
