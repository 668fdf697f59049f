import { type Prices, wireName } from '@slipway/core';

export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour. */
  cacheWriteHour: number;
}

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number | undefined;
  /** A longer prompt makes the whole request dearer, by these factors. */
  long?: { above: number; input: number; output: number };
}

/** List prices, as the pinned Claude Code has them. A test compares the two. */
export const CLAUDE_PRICES = new Map<string, Price>([
  ['claude-fable-5-2', { input: 8, output: 40, cacheRead: 0.2 }],
  ['claude-fable-5-1', { input: 10, output: 50, cacheRead: 0.25 }],
  ['claude-fable-5', { input: 10, output: 50, cacheRead: 1 }],
  ['claude-opus-5-6', { input: 4, output: 20, cacheRead: 0.2 }],
  ['claude-opus-5-5', { input: 4, output: 20, cacheRead: 0.2 }],
  ['claude-opus-5', { input: 5, output: 25, cacheRead: 0.5 }],
  ['claude-opus-4-8', { input: 5, output: 25, cacheRead: 0.5 }],
  ['claude-opus-4-7', { input: 5, output: 25, cacheRead: 0.5 }],
  ['claude-opus-4-6', { input: 5, output: 25, cacheRead: 0.5 }],
  ['claude-opus-4-5', { input: 5, output: 25, cacheRead: 0.5 }],
  ['claude-sonnet-5-6', { input: 2, output: 10, cacheRead: 0.1 }],
  ['claude-sonnet-5-5', { input: 2, output: 10, cacheRead: 0.1 }],
  ['claude-sonnet-5', { input: 2, output: 10, cacheRead: 0.2 }],
  ['claude-sonnet-4-6', { input: 3, output: 15, cacheRead: 0.3 }],
  ['claude-sonnet-4-5', { input: 3, output: 15, cacheRead: 0.3 }],
  ['claude-haiku-5-5', { input: 0.1, output: 0.5, cacheRead: 0.01, long: { above: 100_000, input: 5, output: 5 } }],
  ['claude-haiku-4-5', { input: 1, output: 5, cacheRead: 0.1 }],
]);

const long = { above: 272_000, input: 2, output: 1.5 };

/** List prices of the standard tier: the first three as published in December 2026, the rest as the pinned OpenCode has them. */
const OPENAI_PRICES = new Map<string, Price>([
  ['gpt-6.3-astra', { input: 8, output: 40, cacheRead: 0.4, long }],
  ['gpt-6.2-astra', { input: 8, output: 40, cacheRead: 0.4, long }],
  ['gpt-6.2-sol', { input: 2, output: 10, cacheRead: 0.1, long }],
  ['gpt-6.1-sol', { input: 2, output: 10, cacheRead: 0.1, long }],
  ['gpt-6.1-terra', { input: 1, output: 5, cacheRead: 0.05, long }],
  ['gpt-6-astra', { input: 10, output: 50, cacheRead: 1, long }],
  ['gpt-6-sol', { input: 2, output: 10, cacheRead: 0.2, long }],
  ['gpt-6-luna', { input: 0.1, output: 0.5, cacheRead: 0.01, long }],
  ['gpt-5.6-sol', { input: 4, output: 20, cacheRead: 0.4, long }],
  ['gpt-5.6-terra', { input: 2, output: 12, cacheRead: 0.2, long }],
  ['gpt-5.6-luna', { input: 0.2, output: 1.2, cacheRead: 0.02, long }],
  ['gpt-5.5', { input: 5, output: 30, cacheRead: 0.5, long }],
]);

/** What a cache write costs, as a multiple of plain input. */
const CACHE_WRITE = 1.25;
const CACHE_WRITE_HOUR = 2;

export function promptTokens(tokens: Tokens): number {
  return tokens.input + tokens.cacheRead + tokens.cacheWrite;
}

/** The price of the first of these names that has one. The config's own go before any list price. */
export function priceOf(names: readonly string[], own: Prices): Price | undefined {
  const spellings = names.flatMap((name) => [name, name.replace(/-\d{4}-?\d\d-?\d\d$/, '')]);
  const configured = new Map(Object.entries(own).map(([name, price]) => [wireName(name), price]));
  return [configured, CLAUDE_PRICES, OPENAI_PRICES]
    .flatMap((prices) => spellings.map((name): Price | undefined => prices.get(name)))
    .find(Boolean);
}

/** Of one request, in US dollars. */
export function costOf(price: Price, tokens: Tokens): number {
  const brief = Math.max(0, tokens.cacheWrite - tokens.cacheWriteHour);
  const fresh = tokens.input + brief * CACHE_WRITE + tokens.cacheWriteHour * CACHE_WRITE_HOUR;
  const input = fresh * price.input + tokens.cacheRead * (price.cacheRead ?? price.input);
  const factors = price.long && promptTokens(tokens) > price.long.above ? price.long : { input: 1, output: 1 };
  return (input * factors.input + tokens.output * price.output * factors.output) / 1e6;
}
