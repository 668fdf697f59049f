const WINDOW_SECONDS = 3600;

/** One hourly quota, which all of a repository's jobs share, or all of an App's tokens. */
export class RateLimit {
  readonly #resource: string;
  readonly #limit: number;
  #used = 0;
  #reset = 0;

  constructor(resource: 'core' | 'graphql', limit = 1000) {
    this.#resource = resource;
    this.#limit = limit;
  }

  spend(): { allowed: boolean; headers: Record<string, string> } {
    const now = Math.floor(Date.now() / 1000);
    if (now >= this.#reset) {
      this.#used = 0;
      this.#reset = now + WINDOW_SECONDS;
    }
    const allowed = this.#used < this.#limit;
    if (allowed) this.#used += 1;
    return { allowed, headers: this.#headers() };
  }

  /** For a GraphQL query that costs more than one point. */
  charge(points: number): Record<string, string> {
    this.#used = Math.min(this.#used + points, this.#limit);
    return this.#headers();
  }

  /** For an answer that turned out to cost nothing. */
  refund(): Record<string, string> {
    this.#used = Math.max(this.#used - 1, 0);
    return this.#headers();
  }

  #headers(): Record<string, string> {
    return {
      'x-ratelimit-limit': String(this.#limit),
      'x-ratelimit-remaining': String(this.#limit - this.#used),
      'x-ratelimit-used': String(this.#used),
      'x-ratelimit-reset': String(this.#reset),
      'x-ratelimit-resource': this.#resource,
    };
  }
}
