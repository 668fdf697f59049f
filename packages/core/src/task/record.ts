import { z } from 'zod';
import { UserError } from '../errors.ts';
import { usageSchema } from '../usage.ts';
import {
  baselineSchema,
  briefSchema,
  deploymentSchema,
  GATES,
  reviewSchema,
  shaSchema,
  testsSchema,
  verificationSchema,
} from './evidence.ts';

export const FORMAT = 1;
export const RECORD_FILE = 'task.json';
/** Work that is not on the default branch. It is a file because GitHub refuses any ref with a new workflow in it. */
export const BUNDLE_FILE = 'work.bundle';
export const BUNDLE_REF = 'refs/heads/work';

export const STAGES = ['triage', 'test-writer', 'builder', 'verify', 'reviewer'] as const;
export type Stage = (typeof STAGES)[number];
export type Role = Exclude<Stage, 'verify'>;

export const STATES = ['working', 'paused', 'needs-human', 'in-review', 'merged', 'staged'] as const;
export type State = (typeof STATES)[number];

const askSchema = z.object({
  title: z.string(),
  body: z.string(),
  /** Only those of people with write access. */
  comments: z.array(z.object({ author: z.string(), body: z.string() })),
});
export type Ask = z.infer<typeof askSchema>;

const labellingSchema = z.object({ id: z.string(), by: z.string(), bot: z.boolean(), at: z.string() });
export type Labelling = z.infer<typeof labellingSchema>;

export const holdSchema = z.object({
  reason: z.enum(['question', 'rule-change', 'checkpoint', 'ui-review', 'permission', 'stuck']),
  /** What happened and what a person can do. Plain text, in which backticks mark code. */
  message: z.string(),
  log: z.string().optional(),
  /** The gate that refused, if one did. */
  gate: z.enum(GATES).optional(),
  /** The cause lies outside Slipway, which goes on by itself once it is gone. */
  liftsItself: z.boolean().optional(),
});
export type Hold = z.infer<typeof holdSchema>;

/** Three commits, each of which contains the one before. They only ever move forward. */
const workSchema = z.object({
  /** The default branch's commit that the work is on top of. */
  base: shaSchema,
  /** The base with the test-writer's files. */
  tests: shaSchema,
  head: shaSchema,
});
export type Work = z.infer<typeof workSchema>;

export const spentSchema = z.object({
  stage: z.enum(STAGES),
  /** Null when no model was called. */
  engine: z.string().nullable(),
  milliseconds: z.number(),
  usage: usageSchema,
});
export type Spent = z.infer<typeof spentSchema>;

const mergeSchema = z.object({
  pull: z.int(),
  sha: shaSchema,
  /** A later commit of the default branch, to be staged in the merge's place. */
  newer: shaSchema.optional(),
  /** Its place in the line for staging. */
  at: z.string(),
  /** The tree that is to be staged has passed verify. */
  verified: z.boolean(),
});
export type Merge = z.infer<typeof mergeSchema>;

const taskSchema = z.object({
  format: z.literal(FORMAT),
  issue: z.int(),
  state: z.enum(STATES),
  /** When the task was first labelled, by GitHub's clock. */
  startedAt: z.string(),
  updatedAt: z.string(),
  /** The labelling that started or last resumed the task. */
  labelling: labellingSchema,
  ask: askSchema,

  /** The run that is working on the task now. */
  claim: z.object({ run: z.int(), attempt: z.int() }).nullable(),
  /** The run that last did, whose logs show the rest. */
  lastRun: z.int().nullable(),
  round: z.int(),
  /** Runs in a row that died before they had anything to show. */
  interruptions: z.int(),
  hold: holdSchema.nullable(),
  /** Counts the times that a person was needed. Each gets one comment. */
  handOvers: z.int(),

  brief: briefSchema.nullable(),
  /** The areas that triage named, and those that the work has touched. They decide the runner. */
  areas: z.array(z.string()),
  baseline: baselineSchema.nullable(),
  tests: testsSchema.nullable(),
  /** Why the test-writer has to look at its tests again. */
  rewrite: z.string().nullable(),
  /** The tests have been sent back once, so the next complaint goes to a person. */
  disputed: z.boolean(),
  work: workSchema,
  /** False until the builder has finished, and again when its work is sent back. */
  built: z.boolean(),
  /** The builder's own account. People see it; the reviewer never does. */
  summary: z.string(),
  verification: verificationSchema.nullable(),
  review: reviewSchema.nullable(),

  branch: z.string(),
  /** The newest commit that both the branch and the work contain. */
  pushed: shaSchema.nullable(),
  pushes: z.int(),
  /** Since when the task has been first in line to merge. */
  firstSince: z.string().nullable(),
  merge: mergeSchema.nullable(),
  staged: deploymentSchema.nullable(),

  spent: z.array(spentSchema),
});
export type Task = z.infer<typeof taskSchema>;

export function parseTask(json: string): Task {
  const data: unknown = JSON.parse(json);
  const { format } = z.object({ format: z.int() }).parse(data);
  if (format > FORMAT) {
    throw new UserError(
      `A newer Slipway wrote this task (ledger format ${format}). Update your workflow's \`uses\` lines.`,
    );
  }
  return taskSchema.parse(data);
}

export function ledgerRefs(issue: number | '*'): { open: string; done: string } {
  return { open: `refs/slipway/tasks/${issue}`, done: `refs/slipway/done/${issue}` };
}

/** A screenshot's name in a ledger commit and in a hand-off. */
export function pictureFile(blob: string): string {
  return `${blob}.png`;
}
