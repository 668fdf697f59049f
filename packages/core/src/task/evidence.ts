/** What the stages find out about a task. */
import { z } from 'zod';

export const shaSchema = z.string().regex(/^[\da-f]{40}$/);

/** Triage's reading of the ask. */
export const briefSchema = z.object({
  bug: z.boolean(),
  doneWhen: z.array(z.string()).min(1),
  outOfScope: z.array(z.string()),
});
export type Brief = z.infer<typeof briefSchema>;

export const testsSchema = z.object({
  /** The tests that must pass. */
  names: z.array(z.string()),
  /** Those of them that Slipway saw fail before the change. */
  failedBefore: z.array(z.string()),
});
export type Tests = z.infer<typeof testsSchema>;

export const GATES = ['setup', 'checks', 'lock', 'tests', 'report', 'named-tests', 'fails-first', 'no-change'] as const;

/** A gate said no. */
export const refusalSchema = z.object({
  gate: z.enum(GATES),
  /** Plain text, in which backticks mark code. */
  why: z.string(),
  /** The end of the output that shows it. */
  log: z.string(),
});
export type Refusal = z.infer<typeof refusalSchema>;

const stepSchema = z.object({ command: z.string(), passed: z.boolean(), milliseconds: z.number() });
export type Step = z.infer<typeof stepSchema>;

export const verificationSchema = z.object({
  sha: shaSchema,
  steps: z.array(stepSchema),
  /** Null if the tests did not get as far as a report. */
  totals: z.object({ passed: z.int(), failed: z.int(), skipped: z.int() }).nullable(),
  /** Null when every gate passed. */
  refusal: refusalSchema.nullable(),
});
export type Verification = z.infer<typeof verificationSchema>;

const findingSchema = z.object({
  path: z.string(),
  line: z.int().nullable(),
  problem: z.string(),
  /** The diff shows that line, so it can take a comment. */
  onDiff: z.boolean(),
});
export type Finding = z.infer<typeof findingSchema>;

export const reviewSchema = z.object({
  sha: shaSchema,
  verdict: z.enum(['approve', 'reject']),
  summary: z.string(),
  /** One for each "Done when" line, in order. */
  doneWhen: z.array(z.object({ met: z.boolean(), why: z.string() })),
  findings: z.array(findingSchema),
  /** Changed files that did not fit into what the reviewer was given. */
  unread: z.array(z.string()),
});
export type Review = z.infer<typeof reviewSchema>;

export const deploymentSchema = z.object({
  sha: shaSchema,
  /** What health last answered. */
  answer: z.string(),
  /** Null when health showed the commit. */
  failure: z.object({ why: z.string(), log: z.string() }).nullable(),
});
export type Deployment = z.infer<typeof deploymentSchema>;
