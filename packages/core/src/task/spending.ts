/** The parts of the record that are about money. */
import { z } from 'zod';
import { quotaSchema } from '../budget/book.ts';
import { limitSchema } from '../budget/spend.ts';
import { usageSchema } from '../usage.ts';
import { shaSchema } from './evidence.ts';

export const jobSpentSchema = z.object({
  /** Null when no model was called. */
  engine: z.string().nullable(),
  provider: z.string().optional(),
  model: z.string().optional(),
  milliseconds: z.number(),
  usage: usageSchema,
  /** The dollars that count against a budget, which a model of unknown price adds to as well. */
  charge: z.number().nonnegative().optional(),
  /** The providers whose quota ran out. */
  quotas: z.array(quotaSchema).optional(),
});

/** What the claim gives its run. */
export const allowanceSchema = z.object({
  /** The default branch's commit whose config names the agents, the budgets and the runners. */
  policy: shaSchema,
  /** Of the day's budget. */
  share: limitSchema,
  spentProviders: z.array(z.string()),
});

/** Why Slipway, and no person, has paused the task. */
export const waitSchema = z.discriminatedUnion('lack', [
  z.object({ lack: z.literal('share') }),
  z.object({
    lack: z.literal('quota'),
    providers: z.array(z.string()),
    until: z.string(),
    /** Set on the one task that tells of the outage. */
    notice: z.string().nullable(),
  }),
]);
export type Wait = z.infer<typeof waitSchema>;
