import type { Fault, Interceptor, SeenRequest } from './types.ts';

interface Entry {
  operation: string;
  interceptor: Interceptor;
  times: number;
}

/** How a test makes something happen, or go wrong, just before a request is served. */
export class Interceptors {
  readonly #entries = new Set<Entry>();

  add(operation: string, interceptor: Interceptor, times = Number.POSITIVE_INFINITY): () => void {
    const entry = { operation, interceptor, times };
    this.#entries.add(entry);
    return (): void => {
      this.#entries.delete(entry);
    };
  }

  /** Runs them in the order in which they were added, up to the first that returns a fault. */
  async run(request: SeenRequest): Promise<Fault | undefined> {
    for (const entry of [...this.#entries]) {
      if (entry.operation !== request.operation || entry.times <= 0) continue;
      entry.times -= 1;
      const result = await entry.interceptor(request);
      if (isFault(result)) return result;
    }
    return undefined;
  }
}

function isFault(value: unknown): value is Fault {
  return typeof value === 'object' && value !== null && 'status' in value && typeof value.status === 'number';
}
