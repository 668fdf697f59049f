/** What triage is told, and what it answers. */
import {
  type Block,
  blocks,
  type Config,
  DIFFICULTIES,
  fence,
  type Neighbour,
  oneLine,
  type Task,
} from '@slipway/core';
import { z } from 'zod';
import { line, paragraphs } from './answers.ts';
import { askSection } from './briefings.ts';
import { areasSection, featureMapLine } from './live-briefing.ts';

const fields = z.object({
  kind: z.enum(['task', 'question', 'product', 'unclear', 'big', 'duplicate']),
  bug: z.boolean(),
  doneWhen: z.array(line).max(30).describe('For a task: one observable behaviour in each line, at least one.'),
  outOfScope: z.array(line).max(30),
  untested: line.nullable().default(null).describe('Why the task needs no new test. Null if it needs one.'),
  areas: z.array(line).max(30).default([]).describe("The names of the repository's areas that the change will touch."),
  mayLose: z
    .array(line)
    .max(30)
    .default([])
    .describe('Each `table` or `table.column` whose stored data the ask says to delete or overwrite.'),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  waitsFor: z
    .array(z.int())
    .max(20)
    .default([])
    .describe('For a task or a big ask: the open tasks that must merge before it.'),
  duplicateOf: z.int().nullable().default(null).describe('For a duplicate: the open task that asks for the same.'),
  questions: z.array(line).max(5).default([]).describe('For an unclear ask: what you need to know.'),
  sources: z
    .array(z.object({ path: line.describe("From the repository's root."), from: z.int(), to: z.int() }))
    .max(20)
    .default([])
    .describe('For a question: the lines that your answer rests on.'),
  message: paragraphs.describe('The answer to a question, or what else the person needs to know. Empty for a task.'),
});
export type TriageAnswer = z.infer<typeof fields>;

export const triageAnswer = fields
  .refine(({ kind, doneWhen }) => kind !== 'task' || doneWhen.length > 0, 'A task needs at least one "Done when" line.')
  .refine(({ kind, duplicateOf }) => kind !== 'duplicate' || duplicateOf !== null, 'A duplicate needs `duplicateOf`.');

export function triageBriefing(task: Task, config: Config, neighbours: readonly Neighbour[]): string {
  return blocks(askSection(task), featureMapLine(config), areasSection(config), openTasksSection(neighbours));
}

export function openTasksSection(tasks: readonly Neighbour[]): Block {
  const lines = tasks.map(
    ({ issue, state, ask }) => `${issue} (${state}): ${oneLine(ask.title, 200)}\n    ${oneLine(ask.body, 400)}`,
  );
  return (
    lines.length > 0 &&
    `# The open tasks\n\nEach has its number, its state, its title and the start of its ask.\n\n${fence(lines.join('\n'))}`
  );
}
