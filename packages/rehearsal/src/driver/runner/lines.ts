const MAX_LINE_CHARACTERS = 2 ** 20;

/** Splits a stream as the runner does, at a lone carriage return too. Of an endless line it keeps only the start. */
export class Lines {
  readonly #onLine: (line: string) => void;
  #partial = '';
  #afterReturn = false;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  push(chunk: string): void {
    if (chunk === '') return;
    const text = this.#afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    this.#afterReturn = chunk.endsWith('\r');
    for (const [index, piece] of text.split(/\r\n|[\r\n]/).entries()) {
      if (index > 0) this.#emit();
      this.#partial += piece.slice(0, MAX_LINE_CHARACTERS - this.#partial.length);
    }
  }

  end(): void {
    if (this.#partial !== '') this.#emit();
  }

  #emit(): void {
    this.#onLine(this.#partial);
    this.#partial = '';
  }
}
