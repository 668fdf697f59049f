/** Runs Apple's command line tools. */
import { endOf, MAX_LOG, messageOf, startOf, time } from '@slipway/core';
import { quote, runCommand } from '@slipway/workspace';
import type { z } from 'zod';
import type { Failure, Tree } from '../types.ts';

const MAX_ANSWER = 100_000_000;
const MAX_TELLING_LINES = 20;
const TELLING = /\berror:|uncaught exception|Undefined symbol|Library not loaded/i;

/** A step that could not be done. Its message is for the reader of the pull request. */
export class Setback extends Error {
  readonly log: string;

  constructor(why: string, log = '') {
    super(why);
    this.log = log;
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Setback) return { why: error.message, log: error.log };
  return { why: `The iOS proof could not go on: ${messageOf(error)}`, log: '' };
}

export interface Setting {
  tree: Tree;
  /** For all the commands together, in milliseconds. */
  timeout: number;
  signal: AbortSignal;
  print(line: string): void;
}

export interface Outcome {
  succeeded: boolean;
  stdout: string;
  /** The lines that name errors, and then the end of the output. */
  log: string;
}

export class Tools {
  readonly setting: Setting;
  readonly #deadline: number;

  constructor(setting: Setting) {
    this.setting = setting;
    this.#deadline = performance.now() + setting.timeout;
  }

  /** Output goes to `print` if there is one, and is returned if there is none. */
  async attempt(argv: readonly string[], print?: Setting['print']): Promise<Outcome> {
    const { tree, signal, timeout } = this.setting;
    const telling = new Set<string>();
    let stdout = '';
    const { ended, exitCode, tail } = await runCommand(`exec ${argv.map(quote).join(' ')}`, {
      cwd: tree.dir,
      env: tree.env,
      signal,
      timeoutMs: Math.max(1, this.#deadline - performance.now()),
      onLine(line, stream): void {
        // A compiler's error is often thousands of lines above the end.
        if (telling.size < MAX_TELLING_LINES && TELLING.test(line)) telling.add(startOf(line, 500));
        if (print) print(line);
        else if (stream === 'stdout') stdout += `${line}\n`;
        if (stdout.length > MAX_ANSWER) throw new Setback(`\`${argv[0]}\` printed over 100 MB, too much to read.`);
      },
    });
    const end = endOf(tail.trim(), MAX_LOG / 4);
    const above = [...telling].filter((line) => !end.includes(line)).join('\n');
    const log = `${startOf(above, MAX_LOG / 4)}\n${end}`.trim();
    if (ended === 'aborted') throw new Setback('The iOS proof was interrupted. Run it again.');
    if (ended !== 'exit') {
      const remedy = 'Mend what hangs, or raise `proof.ios.timeout`.';
      throw new Setback(`The ${time(timeout)} allowed ran out while \`${argv[0]}\` was at work. ${remedy}`, log);
    }
    return { succeeded: exitCode === 0, stdout, log };
  }

  /** Resolves to what the command printed. `why` is what the reader is told if it fails. */
  async run(argv: readonly string[], why: string): Promise<string> {
    const { succeeded, stdout, log } = await this.attempt(argv);
    if (!succeeded) throw new Setback(why, log);
    return stdout;
  }

  async json<Answer>(argv: readonly string[], schema: z.ZodType<Answer>, why: string): Promise<Answer> {
    const printed = await this.run(argv, why);
    try {
      // xcodebuild may put notes and warnings before its JSON.
      return schema.parse(JSON.parse(printed.slice(Math.max(0, printed.search(/^[[{]\s*($|["{\]}])/m)))));
    } catch (error) {
      throw new Setback(why, startOf(messageOf(error), MAX_LOG / 4));
    }
  }
}
