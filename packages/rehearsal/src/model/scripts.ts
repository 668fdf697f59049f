import { z } from 'zod';
import { AGREEABLE_ANSWERS } from './answers.ts';
import { REFUSALS } from './wire/errors.ts';

export type Role = keyof typeof AGREEABLE_ANSWERS;
export const roleSchema = z.enum(Object.keys(AGREEABLE_ANSWERS) as Role[]);

const FAULTS = [...REFUSALS, 'hang', 'stall', 'drop', 'no-answer', 'runaway'] as const;
const MAX_USAGE = 150_000;
const YEAR_SECONDS = 365 * 86_400;

const callSchema = z.strictObject({
  tool: z.string(),
  namespace: z.string().optional(),
  input: z.union([z.record(z.string(), z.unknown()), z.string()]),
});

const tokens = z.int().min(0).max(1e9);

const turnSchema = z
  .strictObject({
    /** Given to the engine's shell tool. */
    run: z.string().optional(),
    /** Calls to the engine's other tools, after `run`. */
    calls: z.array(callSchema).optional(),
    /** Laid over the role's most agreeable answer. Its fields are not checked here, so that one can be invalid. */
    answer: z.record(z.string(), z.unknown()).optional(),
    /** What comes after those, in place of the answer. */
    fault: z
      .union([z.int().min(400).max(599), z.enum(FAULTS)], {
        error: `A fault is an HTTP status from 400 to 599, or one of ${FAULTS.join(', ')}`,
      })
      .optional(),
    /** How many requests meet the fault before the answer comes. */
    times: z.int().min(1).optional(),
    resetSeconds: z.int().min(1).max(YEAR_SECONDS).optional(),
    /** The tokens that each request is said to have used. */
    usage: z.strictObject({ input: tokens.default(0), output: tokens.default(0) }).optional(),
  })
  .refine(
    ({ usage }) => !usage || usage.input + usage.output <= MAX_USAGE,
    `Keep \`usage\` within ${MAX_USAGE} tokens. Past that an engine asks for a summary, which no script can give.`,
  )
  .refine(({ times, fault }) => times === undefined || fault !== undefined, '`times` needs a `fault`.')
  .refine(
    ({ resetSeconds, fault }) => resetSeconds === undefined || fault === 'usage-limit' || fault === 'rate-limit',
    '`resetSeconds` needs the fault `usage-limit` or `rate-limit`.',
  );
export type Turn = z.infer<typeof turnSchema>;

/** A scenario's `agents` block: turns by issue title, else "*", and then by role. */
export const scriptsSchema = z.record(z.string(), z.partialRecord(roleSchema, z.array(turnSchema).min(1)));
export type Scripts = z.infer<typeof scriptsSchema>;

/** The turn for a role that has been prompted `earlier` times for this issue. The last one repeats. */
export function turnFor(scripts: Scripts, title: string, role: Role, earlier: number): Turn {
  const turns = scripts[title]?.[role] ?? scripts['*']?.[role] ?? [];
  return turns[earlier] ?? turns.at(-1) ?? {};
}
