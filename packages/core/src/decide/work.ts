/** `/work` stands for a labelling. Slipway then adds the label itself. */
import { plainReply, replyMarker } from '../display/comments.ts';
import { hasStartLabel, START_LABEL } from '../display/labels.ts';
import { hasLanded } from '../task/progress.ts';
import type { Labelling, Task } from '../task/record.ts';
import { placeOf } from '../task/talk.ts';
import { commandIn } from '../text/commands.ts';
import type { Effect } from './effects.ts';
import type { Facts, Post } from './facts.ts';
import { COMMENT_KEY, postsOf } from './posts.ts';

export const MERGED = 'This has merged. For more, open a new issue.';

export function labellingOf({ key, author, at }: Post): Labelling {
  return { id: key, by: author, bot: false, at };
}

export function isByComment({ id }: Labelling): boolean {
  return id.startsWith(COMMENT_KEY);
}

/** One that was obeyed never counts as heard, since its words must be part of each later ask too. */
export function isSpent({ key, at }: Post, { labelling }: Task): boolean {
  return at <= labelling.at || key === labelling.id;
}

/** The comments on the issue that say `/work`, and have not been dealt with. Oldest first. */
export function workIn(facts: Facts): Post[] {
  const { task, issue } = facts;
  const isDeclined = (post: Post): boolean =>
    issue.comments.some(({ ours, body }) => ours && body.startsWith(replyMarker(post)));
  return postsOf(facts).filter(
    (post) =>
      post.on === 'issue' &&
      !post.bot &&
      commandIn(post.body)?.name === 'work' &&
      !isDeclined(post) &&
      !(task && (isSpent(post, task) || task.heard.includes(post.key))),
  );
}

/** Why a writer's `/work` starts nothing, if it does not. */
export function whyNoWork({ issue, task, ledger }: Facts, { on, chat, edited, at }: Post): string | undefined {
  if (on === 'pull') return 'Write `/work` on an issue. Here, say what you want in a plain comment.';
  // It would freeze the issue's text, which a chat does not show.
  if (chat) return 'Write `/work` on the issue itself. From a chat, use `/retry`.';
  // Others can edit a comment, and it would still bear its author's name.
  if (edited) return 'An edited comment starts nothing. Write `/work` in a new comment.';
  if (!issue.open && !(task?.merge && task.hold)) return task && hasLanded(task) ? MERGED : 'Reopen the issue first.';
  const labelled = hasStartLabel(issue.labels);
  if (!labelled && issue.labelling && issue.labelling.at > at)
    return `The \`${START_LABEL}\` label has been removed since. To go on, write \`/work\` again.`;
  if (task && hasLanded(task)) return task.hold || ledger?.archived ? undefined : MERGED;
  return labelled && task && ['working', 'blocked', 'in-review'].includes(task.state)
    ? 'This is under way already. To change what it does, write `/retry` and say how.'
    : undefined;
}

/** For an issue that is no task, which has no record to keep its replies in. */
export function declineWork(facts: Facts, post: Post): Effect | undefined {
  const why = whyNoWork(facts, post);
  return why ? { type: 'reply', to: placeOf(post), body: plainReply(post, why) } : undefined;
}
