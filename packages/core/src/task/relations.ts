/** How a task stands to others. */
import { z } from 'zod';
import { foundationSchema, PRIORITIES } from '../plan/plan.ts';

/** The plan that a task is part of. */
export const originSchema = z.object({ parent: z.int(), priority: z.enum(PRIORITIES) });

/** One of GitHub's own links between issues. */
export const linkSchema = z.object({ kind: z.enum(['parent', 'blocker']), issue: z.int() });
export type Link = z.infer<typeof linkSchema>;

/** What the first task in a blank repository starts from. `spec` is Markdown. */
export const seedSchema = z.object({ spec: z.string(), foundation: foundationSchema.nullable() });
export type Seed = z.infer<typeof seedSchema>;
