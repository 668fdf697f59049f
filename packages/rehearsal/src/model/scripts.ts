import { z } from 'zod';
import { AGREEABLE_ANSWERS } from './answers.ts';

export type Role = keyof typeof AGREEABLE_ANSWERS;
export const roleSchema = z.enum(Object.keys(AGREEABLE_ANSWERS) as Role[]);

const turnSchema = z.strictObject({
  /** Given to the engine's shell tool. */
  run: z.string().optional(),
  /** Laid over the role's most agreeable answer. Its fields are not checked here, so that one can be invalid. */
  answer: z.record(z.string(), z.unknown()).optional(),
  /** What comes after `run`, in place of the answer. */
  fault: z
    .union([z.int().min(400).max(599), z.enum(['hang', 'no-answer'])], {
      error: 'A fault is an HTTP status from 400 to 599, `hang` or `no-answer`',
    })
    .optional(),
});
export type Turn = z.infer<typeof turnSchema>;

/** A scenario's `agents` block: turns by issue title, else "*", and then by role. */
export const scriptsSchema = z.record(z.string(), z.partialRecord(roleSchema, z.array(turnSchema).min(1)));
export type Scripts = z.infer<typeof scriptsSchema>;

/** The turn for a role that has been prompted `earlier` times for this issue. The last one repeats. */
export function turnFor(scripts: Scripts, title: string, role: Role, earlier: number): Turn {
  const turns = scripts[title]?.[role] ?? scripts['*']?.[role] ?? [];
  return turns[earlier] ?? turns.at(-1) ?? {};
}
