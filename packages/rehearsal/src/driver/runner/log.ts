import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Annotation } from '../types.ts';
import { Masks } from './masks.ts';

const MAX_LOG_BYTES = 64 * 2 ** 20;
const MAX_SHOWN_CHARACTERS = 65_536;
const MAX_ANNOTATION_CHARACTERS = 4096;
const MAX_ANNOTATIONS_PER_LEVEL = 10;

/** A job's log and annotations. All that passes through is masked, and no line stays in memory. */
export class Log implements Disposable {
  readonly masks = new Masks();
  readonly #descriptor: number;
  readonly #annotations: Annotation[];
  readonly #onLine: (line: string) => void;
  #bytes = 0;
  #firstOfStep = 0;

  constructor(file: string, annotations: Annotation[], onLine: (line: string) => void) {
    mkdirSync(dirname(file), { recursive: true });
    this.#descriptor = openSync(file, 'w');
    this.#annotations = annotations;
    this.#onLine = onLine;
  }

  write(text: string): void {
    if (this.#bytes > MAX_LOG_BYTES) return;
    for (const line of this.masks.apply(text).split(/\r\n|[\r\n]/)) {
      this.#append(line.length > MAX_SHOWN_CHARACTERS ? `${line.slice(0, MAX_SHOWN_CHARACTERS)} [cut]` : line);
    }
    if (this.#bytes > MAX_LOG_BYTES) this.#append('##[warning]The log is over 64 MiB. The rest is left out.');
  }

  /** The limit on annotations counts from here. */
  beginStep(): void {
    this.#firstOfStep = this.#annotations.length;
  }

  annotate({ level, message, title, file, line }: Annotation): void {
    this.write(`##[${level}]${message}`);
    const alike = this.#annotations.slice(this.#firstOfStep).filter((earlier) => earlier.level === level);
    if (alike.length >= MAX_ANNOTATIONS_PER_LEVEL) return;
    this.#annotations.push({
      level,
      message: this.#shorten(message),
      ...(title && { title: this.#shorten(title) }),
      ...(file && { file: this.#shorten(file) }),
      ...(line && { line }),
    });
  }

  error(message: string): void {
    this.annotate({ level: 'error', message });
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }

  #shorten(text: string): string {
    return this.masks.apply(text).slice(0, MAX_ANNOTATION_CHARACTERS);
  }

  #append(line: string): void {
    this.#bytes += writeSync(this.#descriptor, `${line}\n`);
    this.#onLine(line);
  }
}
