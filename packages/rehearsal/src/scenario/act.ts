import { UserError } from '@slipway/core';
import type { GitHub } from '../github/index.ts';
import { readTask } from '../rehearsal/ledger.ts';
import type { Step } from './schema.ts';

/** Does on GitHub what the people in one step do. */
export function act(github: GitHub, { open = [], comment, review, run }: Step): void {
  const { people } = github;
  for (const issue of open) people.openIssue({ ...issue, labels: ['agent'] });
  if (comment) people.comment(issueTitled(github, comment.on), comment.body, { by: comment.by });
  if (run) people.schedule();
  if (!review) return;

  const { on, body, path, line, event = 'COMMENT', by } = review;
  const words = path && line ? { comments: [{ path, line, body }] } : { body };
  people.review(pullOf(github, on), event, { ...words, by });
}

function issueTitled({ state }: GitHub, wanted: string): number {
  const issue = state.issues.findLast(({ title }) => title === wanted);
  if (!issue) throw new UserError(`There is no issue with the title "${wanted}" to comment on.`);
  return issue.number;
}

function pullOf(github: GitHub, title: string): number {
  const branch = readTask(github.repository.gitDir, issueTitled(github, title))?.branch;
  const pull = github.state.pulls.findLast(({ head, fork }) => !fork && head.ref === branch);
  if (!pull) throw new UserError(`"${title}" has no pull request to review. Script its task so that it gets that far.`);
  return pull.number;
}
