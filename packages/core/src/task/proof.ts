/** What Slipway saw when it ran the product itself. */
import { z } from 'zod';

const lineSchema = z.object({
  passed: z.boolean(),
  /** One thing that was tried, and what came of it. Plain text, in which backticks mark code. */
  text: z.string(),
  /** It tells of lost data, which an earlier change may have to answer for. */
  loss: z.boolean().optional(),
});
export type ProofLine = z.infer<typeof lineSchema>;

/** A view that differs. Each side names a PNG, and is null where that side has no such view. */
const shotSchema = z.object({
  /** Such as "/settings on a phone". */
  title: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type Shot = z.infer<typeof shotSchema>;

export const proofPartSchema = z.object({
  kind: z.enum(['server', 'browser', 'database', 'ios']),
  /** A part passes only if it has lines, and each of them passed. */
  lines: z.array(lineSchema),
  shots: z.array(shotSchema),
  /** The end of the output that explains a failure. Empty if there was none. */
  log: z.string(),
});
export type ProofPart = z.infer<typeof proofPartSchema>;
