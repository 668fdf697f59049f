export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  /** Written to the cache for five minutes. */
  cacheWrite: number;
  cacheWriteHour: number;
}

/** US dollars for a million tokens. */
interface Price {
  input: number;
  output: number;
  cacheRead: number;
  /** A longer prompt makes the whole request dearer. */
  long?: { above: number; factor: number };
}

/** List prices, as the pinned Claude Code has them. A test compares the two. */
export const PRICES = new Map<string, Price>([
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
  ['claude-haiku-5-5', { input: 0.1, output: 0.5, cacheRead: 0.01, long: { above: 100_000, factor: 5 } }],
  ['claude-haiku-4-5', { input: 1, output: 5, cacheRead: 0.1 }],
]);

/** What a cache write costs, as a multiple of plain input. */
const CACHE_WRITE = 1.25;
const CACHE_WRITE_HOUR = 2;

export function promptTokens(tokens: Tokens): number {
  return tokens.input + tokens.cacheRead + tokens.cacheWrite + tokens.cacheWriteHour;
}

/** The cost of one request in US dollars, or null for a model whose price is not known. */
export function costOf(model: string, tokens: Tokens): number | null {
  const price = PRICES.get(model.replace(/-\d{8}$/, ''));
  if (!price) return null;
  const input = tokens.input + tokens.cacheWrite * CACHE_WRITE + tokens.cacheWriteHour * CACHE_WRITE_HOUR;
  const millionths = input * price.input + tokens.output * price.output + tokens.cacheRead * price.cacheRead;
  const factor = price.long && promptTokens(tokens) > price.long.above ? price.long.factor : 1;
  return (millionths * factor) / 1e6;
}
