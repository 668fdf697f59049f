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

const unsupported = (step: string): z.ZodOptional<z.ZodNever> =>
  z.never(`\`${step}\` steps are not supported yet. Use \`open\` or \`comment\`.`).optional();

const stepSchema = z
  .strictObject({
    open: openSchema.optional(),
    comment: commentSchema.optional(),
    alarm: unsupported('alarm'),
    run: unsupported('run'),
  })
  .refine((step) => Object.keys(step).length === 1, 'A step is either one `open` or one `comment`.');
export type Step = z.infer<typeof stepSchema>;

export const scenarioSchema = z.strictObject({
  steps: z.array(stepSchema).min(1, 'List at least one step.').max(MOST_STEPS, `Keep to ${MOST_STEPS} steps.`),
  agents: scriptsSchema.default({}),
});
export type Scenario = z.infer<typeof scenarioSchema>;
