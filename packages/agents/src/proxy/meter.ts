import { NO_USAGE, type Usage } from '@slipway/core';
import { z } from 'zod';
import { parseJson } from './json.ts';
import { costOf, promptTokens, type Tokens } from './prices.ts';

const count = z.number().nonnegative().nullish();
const countsSchema = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  cache_creation: z.object({ ephemeral_1h_input_tokens: count }).nullish(),
});

/** A whole reply and a `message_delta` event have this shape, and `message_start` has it one level down. */
const reportSchema = z.object({ model: z.string().optional(), usage: countsSchema });
const eventSchema = z.union([reportSchema, z.object({ message: reportSchema }).transform(({ message }) => message)]);

/** Counts what one request used. */
export class Meter {
  #model = '';
  #tokens: Tokens | undefined;

  /** Takes a whole reply, or one event of a stream. Its counts are running totals, which replace the earlier ones. */
  read(json: string): void {
    const report = parseJson(json, eventSchema);
    if (!report) return;
    const { usage } = report;
    const before = this.#tokens ?? { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, cacheWriteHour: 0 };
    const cacheWriteHour = usage.cache_creation?.ephemeral_1h_input_tokens ?? before.cacheWriteHour;
    const allWrites = usage.cache_creation_input_tokens || before.cacheWrite + before.cacheWriteHour;
    this.#model = report.model ?? this.#model;
    // A gateway may send 0 for a count that it gave earlier.
    this.#tokens = {
      input: usage.input_tokens || before.input,
      output: usage.output_tokens || before.output,
      cacheRead: usage.cache_read_input_tokens || before.cacheRead,
      cacheWrite: Math.max(0, allWrites - cacheWriteHour),
      cacheWriteHour,
    };
  }

  usage(): Usage {
    const tokens = this.#tokens;
    if (!tokens) return NO_USAGE;
    return { inputTokens: promptTokens(tokens), outputTokens: tokens.output, cost: costOf(this.#model, tokens) };
  }
}
