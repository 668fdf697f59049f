import { UserError } from '@slipway/core';
import type { GitHub } from '../github/index.ts';
import type { Step } from './schema.ts';

/** Does on GitHub what the people in one step do. */
export function act({ people, state }: GitHub, { open = [], comment }: Step): void {
  for (const issue of open) people.openIssue({ ...issue, labels: ['agent'] });
  if (!comment) return;

  const issue = state.issues.findLast(({ title }) => title === comment.on);
  if (!issue) throw new UserError(`There is no issue with the title "${comment.on}" to comment on.`);
  people.comment(issue.number, comment.body, { by: comment.by });
}
