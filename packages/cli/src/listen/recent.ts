const KEPT = 10_000;

/** A set that forgets its oldest keys. */
export class Recent {
  readonly #keys = new Set<string>();

  has(key: string): boolean {
    return this.#keys.has(key);
  }

  add(key: string): void {
    this.#keys.add(key);
    const [oldest] = this.#keys;
    if (oldest !== undefined && this.#keys.size > KEPT) this.#keys.delete(oldest);
  }
}
