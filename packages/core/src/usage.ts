import { z } from 'zod';

export const usageSchema = z.object({
  /** Cache reads and writes included. */
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** In US dollars. Null when the model's price is not known. */
  cost: z.number().nullable(),
});
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, cost: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cost: a.cost === null || b.cost === null ? null : a.cost + b.cost,
  };
}
