import { NO_USAGE, type Prices, type Usage } from '@slipway/core';
import { z } from 'zod';
import type { Body, Format } from './formats/format.ts';
import { parseJson } from './json.ts';
import { costOf, priceOf, promptTokens, type Tokens } from './prices.ts';

// For what the provider does not count. They err on the dear side.
const BYTES_PER_TOKEN = 3;
const TOKENS_PER_SECOND = 200;
const LONGEST_PROMPT = 1_000_000;
const LONGEST_REPLY = 128_000;
const PICTURE = ' '.repeat(2000 * BYTES_PER_TOKEN);

/** The fields, in any of the formats, that hold what the model wrote. */
const WRITTEN = /^(delta|text|content|arguments|input|partial_json|thinking|reasoning(_content)?)$/;

/** A reply came `whole`, the provider `failed` within it, or its reader `left` before the end. */
export type Ending = 'whole' | 'failed' | 'left';

/** Counts what one request used. */
export class Meter {
  readonly #format: Format;
  readonly #request: Body;
  readonly #start = performance.now();
  readonly #tokens: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, cacheWriteHour: 0 };
  #model = '';
  #final = false;
  #written = 0;

  constructor(format: Format, request: Body) {
    this.#format = format;
    this.#request = request;
  }

  /** Takes a whole reply, or one event of a stream. Its counts are running totals, which replace the earlier ones. */
  read(json: string): void {
    const event = parseJson(json, z.unknown(), (field, value) => {
      if (typeof value === 'string' && WRITTEN.test(field)) this.#written += Buffer.byteLength(value);
      return value;
    });
    const report = this.#format.report.safeParse(event).data;
    if (!report) return;
    this.#model = report.model ?? this.#model;
    this.#final ||= report.final && report.tokens.output > 0;
    // A gateway may send 0 for a count that it gave earlier.
    for (const kind of Object.keys(this.#tokens) as (keyof Tokens)[]) {
      this.#tokens[kind] = report.tokens[kind] || this.#tokens[kind];
    }
  }

  usage(ending: Ending, prices: Prices): Usage {
    const tokens = { ...this.#tokens };
    const isCounted = promptTokens(tokens) > 0;
    if (ending === 'failed' && !isCounted && this.#written === 0) return NO_USAGE;
    if (!isCounted) tokens.input = this.#guessInput(ending);
    if (!this.#final) tokens.output = Math.max(tokens.output, this.#guessOutput(ending));
    const price = priceOf([this.#model, String(this.#request.model)], prices);
    const cost = price ? costOf(price, tokens) : null;
    return { inputTokens: promptTokens(tokens), outputTokens: tokens.output, cost };
  }

  /** A picture costs far less than its bytes. But whoever leaves early could have dressed text up as one. */
  #guessInput(ending: Ending): number {
    const text = JSON.stringify(this.#request, (field, value) =>
      ending !== 'left' && typeof value === 'string' && (field === 'data' || value.startsWith('data:'))
        ? PICTURE
        : value,
    );
    return Math.min(LONGEST_PROMPT, Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN));
  }

  /** Reasoning is billed and not shown. And a provider cannot tell that nobody waits for a reply that is not streamed. */
  #guessOutput(ending: Ending): number {
    const seen = Math.ceil(this.#written / BYTES_PER_TOKEN);
    if (ending !== 'left') return seen;
    const unseen = this.#request.stream ? ((performance.now() - this.#start) / 1000) * TOKENS_PER_SECOND : Infinity;
    return Math.max(seen, Math.ceil(Math.min(unseen, LONGEST_REPLY)));
  }
}
