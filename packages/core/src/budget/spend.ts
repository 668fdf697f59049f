/** What counts against a budget. */
import { z } from 'zod';
import type { Usage } from '../usage.ts';

/** What a model of unknown price counts as, so that a budget in money stops it too. */
const TOKENS_PER_DOLLAR = 1_000_000;

export const spendSchema = z.object({ dollars: z.number().nonnegative(), tokens: z.number().nonnegative() });
export type Spend = z.infer<typeof spendSchema>;

export const limitSchema = z.object({ unit: spendSchema.keyof(), amount: z.number() });
export type Limit = z.infer<typeof limitSchema>;

export const NO_SPEND: Spend = { dollars: 0, tokens: 0 };

export function spendOf({ inputTokens, outputTokens, cost }: Usage): Spend {
  const tokens = inputTokens + outputTokens;
  return { dollars: cost ?? tokens / TOKENS_PER_DOLLAR, tokens };
}

export function sumOf(spends: readonly Spend[]): Spend {
  return spends.reduce((a, b) => ({ dollars: a.dollars + b.dollars, tokens: a.tokens + b.tokens }), NO_SPEND);
}

/** All of a limit, for when nothing says how it was spent. */
export function allOf({ unit, amount }: Limit): Spend {
  if (unit === 'tokens') return { dollars: amount / TOKENS_PER_DOLLAR, tokens: amount };
  return { dollars: amount, tokens: amount * TOKENS_PER_DOLLAR };
}

export function less({ unit, amount }: Limit, spend: Spend): Limit {
  return { unit, amount: Math.max(0, amount - spend[unit]) };
}
