/** What a stage hands on. A job is read with its own stage's schema, so it cannot speak for another. */
import { z } from 'zod';
import {
  baselineSchema,
  briefSchema,
  type Refusal,
  reviewSchema,
  shaSchema,
  testsSchema,
  verificationSchema,
} from './evidence.ts';
import { type Hold, holdSchema, spentSchema } from './record.ts';

// A hold that lifts itself would put unfinished work in line to merge, and start it again without end.
const stopped = z.object({ kind: z.literal('stopped'), hold: holdSchema.omit({ liftsItself: true }) });
const areas = z.array(z.string()).optional();
const spent = spentSchema.omit({ stage: true });
/** From the first stage to need it, which measures it before any changed code has run. */
const baseline = baselineSchema.optional();

export const resultSchemas = {
  triage: z.object({
    stage: z.literal('triage'),
    spent,
    areas,
    outcome: z.union([stopped, z.object({ kind: z.literal('briefed'), brief: briefSchema })]),
  }),
  'test-writer': z.object({
    stage: z.literal('test-writer'),
    spent,
    areas,
    baseline,
    work: z.object({ tests: shaSchema, head: shaSchema }).optional(),
    outcome: z.union([stopped, z.object({ kind: z.literal('tested'), tests: testsSchema })]),
  }),
  builder: z.object({
    stage: z.literal('builder'),
    spent,
    areas,
    baseline,
    work: z.object({ head: shaSchema }).optional(),
    outcome: z.union([
      stopped,
      z.object({ kind: z.literal('built'), summary: z.string() }),
      z.object({ kind: z.literal('disputed'), why: z.string() }),
    ]),
  }),
  verify: z.object({
    stage: z.literal('verify'),
    spent,
    baseline,
    outcome: z.union([stopped, z.object({ kind: z.literal('verified'), verification: verificationSchema })]),
  }),
  reviewer: z.object({
    stage: z.literal('reviewer'),
    spent,
    outcome: z.union([stopped, z.object({ kind: z.literal('reviewed'), review: reviewSchema })]),
  }),
};

export type StageResult = z.infer<(typeof resultSchemas)[keyof typeof resultSchemas]>;
export type Outcome = StageResult['outcome'];

export function stuck(message: string): Outcome {
  return { kind: 'stopped', hold: { reason: 'stuck', message } };
}

export function refused(refusal: Refusal, lead: string): Outcome {
  return { kind: 'stopped', hold: holdFor(refusal, lead) };
}

export function holdFor({ gate, why, log }: Refusal, lead: string): Hold {
  return { reason: 'stuck', message: `${lead} ${why} (Gate: \`${gate}\`.)`, log, gate };
}
