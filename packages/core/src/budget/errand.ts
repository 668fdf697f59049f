/** Intake's agents are paid from the day's budget, as a task's are. */
import { z } from 'zod';
import type { Errand } from '../chat/advice.ts';
import type { ChatRole } from '../config/agents.ts';
import type { Budget } from '../config/budget.ts';
import type { Config } from '../config/config.ts';
import { choicesFor } from '../models/choices.ts';
import { type Book, quotaSchema, withOutage, withService } from './book.ts';
import { nextShare } from './funds.ts';
import { allOf, type Limit, less, NO_SPEND, spendSchema, sumOf } from './spend.ts';

export const billSchema = z.object({
  spend: spendSchema,
  quotas: z.array(quotaSchema),
  /** The providers that answered. */
  served: z.array(z.string()),
});
export type Bill = z.infer<typeof billSchema>;

export const NO_BILL: Bill = { spend: NO_SPEND, quotas: [], served: [] };

/** One for each agent run. */
function rolesFor({ conversations, untagged }: Errand): ChatRole[] {
  const shapers = conversations.map((): ChatRole => 'shaper');
  return untagged.length > 0 ? [...shapers, 'scout'] : shapers;
}

export function spentProvidersIn({ outages }: Book, now: string): string[] {
  return outages.filter(({ until }) => until > now).map(({ provider }) => provider);
}

/** No more than its agents could spend, so that no task waits for nothing. */
export function errandShare(
  errand: Errand,
  book: Book,
  config: Config,
  now: string,
): Limit | 'day' | 'quota' | 'share' {
  const { run, day } = config.budget;
  const roles = rolesFor(errand);
  const spent = spentProvidersIn(book, now);
  if (less(day, book.spent).amount === 0) return 'day';
  if (roles.flatMap((role) => choicesFor(role, config)).every(({ provider }) => spent.includes(provider.name)))
    return 'quota';
  const { unit, amount } = nextShare(book, config.budget);
  if (amount === 0) return 'share';
  return { unit, amount: run.unit === unit ? Math.min(amount, run.amount * roles.length) : amount };
}

/** Gives the errand's share back, and counts what it has spent. With no bill, that is one whole agent run. */
export function errandClosed({ errand, ...rest }: Book, bill: Bill | null, { run }: Budget, now: string): Book {
  if (!errand) return rest;
  const { unit, amount } = errand.limit;
  const spend = bill?.spend ?? allOf({ unit, amount: run.unit === unit ? Math.min(amount, run.amount) : amount });
  let book: Book = { ...rest, spent: sumOf([rest.spent, spend]) };
  for (const provider of bill?.served ?? []) book = withService(book, provider, errand.at);
  for (const quota of bill?.quotas ?? []) book = withOutage(book, quota, now);
  return book;
}
