import { randomUUID } from 'node:crypto';
import { appendFileSync, createReadStream, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Clock } from './clock.ts';
import type { Visit } from './http.ts';
import { found, Refusal } from './refusal.ts';

const LINK_LIFE_MS = 60_000;

/** Jobs' logs as GitHub keeps them: a byte order mark, and then a time in front of each line. */
export class JobLogs {
  readonly #dir: string;
  readonly #clock: Clock;
  readonly #links = new Map<string, { file: string; expires: number }>();

  constructor(dir: string, clock: Clock) {
    this.#dir = dir;
    this.#clock = clock;
    mkdirSync(dir, { recursive: true });
  }

  begin(jobId: number): void {
    appendFileSync(this.#file(jobId), '\uFEFF');
  }

  write(jobId: number, text: string): void {
    const time = new Date(this.#clock.milliseconds()).toISOString().replace('Z', '0000Z');
    const lines = text.split('\n').map((line) => `${time} ${line}\n`);
    appendFileSync(this.#file(jobId), lines.join(''));
  }

  /** A path that serves the log for a minute, without a token. Undefined if the job never ran. */
  link(jobId: number): string | undefined {
    const file = this.#file(jobId);
    if (!existsSync(file)) return undefined;
    const path = `/_logs/${randomUUID()}`;
    this.#links.set(path, { file, expires: this.#clock.milliseconds() + LINK_LIFE_MS });
    return path;
  }

  async serve({ response, url }: Visit): Promise<void> {
    const { file, expires } = found(this.#links.get(url.pathname));
    if (this.#clock.milliseconds() > expires) throw new Refusal(403, 'The link has expired.');
    response.writeHead(200, { 'content-type': 'text/plain' });
    await pipeline(createReadStream(file), response);
  }

  #file(jobId: number): string {
    return join(this.#dir, `${jobId}.txt`);
  }
}
