/** What the planner is told, and what it answers. */
import {
  blocks,
  type Config,
  draftSchema,
  fence,
  type Plan,
  type Proposal,
  partsIn,
  proposalSchema,
  specSchema,
  type Task,
} from '@slipway/core';
import type { ZodType } from 'zod';
import { askSection } from './briefings.ts';
import { areasSection, featureMapLine } from './live-briefing.ts';

/** Only what exists can be kept. */
export function planAnswer(plan: Plan | null): ZodType<Proposal> {
  if (plan && partsIn(plan, plan.phase).length > 0) return proposalSchema;
  const tasks = proposalSchema.shape.tasks.unwrap().unwrap().describe('All tasks of the phase whose turn it is.');
  return plan ? proposalSchema.extend({ tasks }) : proposalSchema.extend({ tasks, spec: specSchema });
}

export function planBriefing(task: Task, config: Config, repository: { blank: boolean; hasConfig: boolean }): string {
  return blocks(
    askSection(task),
    featureMapLine(config),
    areasSection(config),
    repository.blank &&
      `The repository is blank. ${repository.hasConfig ? 'It has a `.github/slipway.yml`. If that fits the ask, leave `foundation` null.' : 'The spec needs a `foundation`.'}`,
    task.plan ? standingSection(task.plan) : '# Your turn\n\nWrite the spec, and the tasks of its first phase.',
  );
}

function standingSection(plan: Plan): string {
  const { spec, phase, version, parts } = plan;
  const tasks = partsIn(plan, phase).map((part) => draftSchema.parse(part));
  const past = parts.filter((part) => part.phase < phase).map(({ title }) => title);
  const current = { spec: { ...spec, phases: spec.phases.slice(phase) }, tasks };
  return blocks(
    past.length > 0 &&
      `# Earlier phases\n\nThey are over, and \`phases\` leaves them out. Their tasks were:\n\n${fence(past.join('\n'))}`,
    `# The plan, version ${version}\n\n${fence(JSON.stringify(current, null, 1))}`,
    '# Your turn',
    tasks.length > 0
      ? 'People have commented on this plan. Change what they ask for and nothing else, and say in `message` what you changed. If they only asked something, answer it there, and leave `spec` and `tasks` null.'
      : 'The first of these phases is next. Read the code as it is now, and write its tasks. Leave `spec` null unless the code or the comments show that it is wrong: a changed spec waits for the owner.',
  );
}
