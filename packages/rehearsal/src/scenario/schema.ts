import { z } from 'zod';
import { scriptsSchema } from '../model/index.ts';

const MOST_STEPS = 100;
const MOST_ISSUES_AT_ONCE = 50;

// The lengths are GitHub's own.
const title = z.string().trim().min(1, 'Give the issue a title.').max(256, 'Keep a title to 256 characters.');
const body = z.string().max(65_536, 'Keep a body to 65,536 characters.');
const person = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(['maintainer', 'outsider']));

const openSchema = z
  .array(z.strictObject({ title, body: body.optional(), by: person.optional() }))
  .min(1, 'List at least one issue to open.')
  .max(MOST_ISSUES_AT_ONCE, `Open at most ${MOST_ISSUES_AT_ONCE} issues in one step.`);

const commentSchema = z.strictObject({ on: title, body: body.min(1, 'Write the comment.'), by: person.optional() });

const reviewSchema = z
  .strictObject({
    on: title,
    body: body.default(''),
    path: z.string().trim().min(1, 'Name the file.').optional(),
    line: z.int().min(1, 'Lines count from 1.').optional(),
    event: z
      .string()
      .trim()
      .toUpperCase()
      .pipe(z.enum(['COMMENT', 'APPROVE', 'REQUEST_CHANGES']))
      .optional(),
    by: person.optional(),
  })
  .refine(({ path, line }) => (path === undefined) === (line === undefined), 'Give both `path` and `line`, or neither.')
  .refine(
    ({ body, path, event }) => body.trim() !== '' || (event === 'APPROVE' && !path),
    'Write the review in `body`.',
  );

const runSchema = z.string().trim().toLowerCase().pipe(z.literal('sweep', 'Only `run: sweep` is supported yet.'));

const stepSchema = z
  .strictObject({
    open: openSchema.optional(),
    comment: commentSchema.optional(),
    review: reviewSchema.optional(),
    run: runSchema.optional(),
    alarm: z.never('`alarm` steps are not supported yet. Use `open`, `comment`, `review` or `run`.').optional(),
  })
  .refine((step) => Object.keys(step).length === 1, 'A step is one of `open`, `comment`, `review` and `run`.');
export type Step = z.infer<typeof stepSchema>;

export const scenarioSchema = z.strictObject({
  steps: z.array(stepSchema).min(1, 'List at least one step.').max(MOST_STEPS, `Keep to ${MOST_STEPS} steps.`),
  agents: scriptsSchema.default({}),
});
export type Scenario = z.infer<typeof scenarioSchema>;
