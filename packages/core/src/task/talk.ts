/** What people have said to a task, and what Slipway owes them. */
import { z } from 'zod';
import { shaSchema } from './evidence.ts';

/** Where a comment stands, and so where its answer goes. */
const placeSchema = z.object({
  /** Names the comment among all of an issue and its pull request. */
  key: z.string(),
  author: z.string(),
  on: z.enum(['issue', 'pull']),
  /** Set for a comment on a line. */
  thread: z.object({ id: z.string(), path: z.string(), line: z.int().nullable() }).nullable(),
});
export type Place = z.infer<typeof placeSchema>;

/** The author is empty for Slipway's own words. */
export const sayingSchema = z.object({ author: z.string(), body: z.string() });
export type Saying = z.infer<typeof sayingSchema>;

/** A comment on the pull request, from someone with write access. */
export const remarkSchema = placeSchema.extend({
  body: z.string(),
  /** What went before it in its thread. */
  after: z.array(sayingSchema),
});
export type Remark = z.infer<typeof remarkSchema>;

export const responseSchema = z.object({ needs: z.enum(['change', 'answer', 'nothing']), answer: z.string() });
export type Response = z.infer<typeof responseSchema>;

export const replySchema = placeSchema.extend({
  /** Null for a comment that asked for a change. That is answered once the change is pushed. */
  text: z.string().nullable(),
});
export type Reply = z.infer<typeof replySchema>;

const citationSchema = z.object({ path: z.string(), from: z.int(), to: z.int() });
export type Citation = z.infer<typeof citationSchema>;

/** Triage's reply to an ask that needs no work of its own. */
export const answerSchema = z.object({
  text: z.string(),
  /** The lines that it rests on. Slipway has seen that `sha` has them. */
  sources: z.array(citationSchema),
  sha: shaSchema,
  duplicateOf: z.int().nullable(),
});
export type Answer = z.infer<typeof answerSchema>;

export function placeOf({ key, author, on, thread }: Place): Place {
  return { key, author, on, thread };
}
