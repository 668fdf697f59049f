import { randomInt } from 'node:crypto';
import { Refused } from '../service.ts';

const KEPT_MS = 24 * 60 * 60_000;
const OTHER_POLLER =
  'Conflict: terminated by other getUpdates request; make sure that only one bot instance is running';

export interface Poll {
  offset: number;
  limit: number;
  timeout: number;
  allowed_updates?: string[];
}

/** The updates that wait for the bot. */
export class Updates {
  #queue: { id: number; at: number; body: object }[] = [];
  #nextId = randomInt(1e8, 9e8);
  /** It lasts from one poll to the next, and applies only to what happens after it. Empty allows all. */
  #allowed: string[] = [];
  #wake: ((conflict?: Refused) => void) | undefined;

  get waiting(): number {
    return this.#queue.length;
  }

  get polling(): boolean {
    return this.#wake !== undefined;
  }

  add(kind: 'message' | 'edited_message', message: object, at: number): void {
    if (this.#allowed.length > 0 && !this.#allowed.includes(kind)) return;
    const id = this.#nextId++;
    this.#queue.push({ id, at, body: { update_id: id, [kind]: message } });
    this.#wake?.();
  }

  async take({ offset, limit, timeout, allowed_updates }: Poll, now: number, gone: AbortSignal): Promise<object[]> {
    this.#wake?.(new Refused(409, OTHER_POLLER));
    this.#allowed = allowed_updates ?? this.#allowed;
    const kept = this.#queue.filter(({ id, at }) => id >= offset && now - at < KEPT_MS);
    this.#queue = offset < 0 ? kept.slice(offset) : kept;
    if (this.#queue.length === 0 && timeout > 0) await this.#wait(timeout, gone);
    return this.#queue.slice(0, Math.min(Math.max(limit, 1), 100)).map(({ body }) => body);
  }

  #wait(seconds: number, gone: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const wake = (conflict?: Refused): void => {
        clearTimeout(timer);
        if (this.#wake === wake) this.#wake = undefined;
        if (conflict) reject(conflict);
        else resolve();
      };
      const timer = setTimeout(wake, seconds * 1000);
      gone.addEventListener('abort', () => wake());
      this.#wake = wake;
    });
  }
}
