/** Comments, and the claim jobs that they start. */
import type { Comment, Facts } from '../../src/index.ts';
import { CLAIM, comment } from './facts.ts';
import { nextJob, settle, type World } from './settle.ts';
import { minute } from './tasks.ts';

/** Each comment is a minute later than the one before. */
export function afterComments(before: Facts, said: readonly (string | Partial<Comment>)[], world: World = {}) {
  const count = before.issue.comments.length;
  const added = said.map((over, index) =>
    comment({
      id: 100 + count + index,
      at: minute(30 + count + index),
      ...(typeof over === 'string' ? { body: over } : over),
    }),
  );
  const issue = { ...before.issue, comments: [...before.issue.comments, ...added] };
  const after = settle(nextJob(before, CLAIM, { issue, now: minute(30 + issue.comments.length - 1) }), world);
  const replies = after.facts.issue.comments.filter(({ body }) => body.startsWith('<!-- slipway:reply'));
  return { ...after, replies: replies.map(({ body }) => body) };
}
