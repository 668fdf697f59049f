/** `/approve`, `/retry` and `/stop`. Each is obeyed once, in the order of writing. */
import { noticeMarker } from '../display/comments.ts';
import { hasStartLabel, START_LABEL } from '../display/labels.ts';
import { restaged, resumed, withGuidance } from '../task/lifecycle.ts';
import { APPROVABLE, carryOn, handOver, hasPassed, isOutOfTurns, MAX_TURNS } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { placeOf } from '../task/talk.ts';
import { short } from '../text/amounts.ts';
import { type Command, commandIn } from '../text/commands.ts';
import { readableMarkdown } from '../text/incoming.ts';
import { named } from '../text/lists.ts';
import { type Effect, type Rule, save } from './effects.ts';
import { branchMoved, type Post, type TaskFacts } from './facts.ts';
import { hearing, lookUpNewTalk, lookUpWriters, unheard } from './posts.ts';

const COMMIT = /^`?([\da-f]{7,40})\b/i;

type Order = Post & { command: Command };

/** Production has a workflow of its own, which answers `/release`. */
export function ordersIn(facts: TaskFacts): Order[] {
  return unheard(facts).flatMap((post) => {
    const command = commandIn(post.body);
    return command && command.name !== 'release' ? { ...post, command } : [];
  });
}

export const obey: Rule = (facts) => {
  const { task, writers } = facts;
  const orders = ordersIn(facts);
  const wanted = lookUpNewTalk(facts) ?? lookUpWriters(facts, orders);
  if (wanted) return wanted;
  // A stranger gets no answer, or anyone could make Slipway write. A later labelling overrules what was said before it.
  const stale = orders.filter(({ author, at }) => !writers?.get(author) || at < task.labelling.at);
  if (stale.length > 0) return save(hearing(task, stale));

  const [order] = orders;
  if (!order) return undefined;
  const heard = { ...hearing(task, [order]), turns: task.turns + 1 };
  if (order.command.name === 'stop') return save(stopped(heard, order));
  if (isOutOfTurns(heard)) return save(pastTheCap(heard));
  return order.command.name === 'approve'
    ? save(approved({ ...facts, task: heard }, order))
    : retry({ ...facts, task: heard }, order);
};

/** Two machine accounts that answer each other would otherwise never stop. It is said once. */
export function pastTheCap(task: Task): Task {
  if (task.turns > MAX_TURNS + 1 || task.merge) return task;
  const message = `Comments have set this task going ${MAX_TURNS} times, so Slipway listens to no more of them but \`/stop\`.`;
  return handOver(task, { reason: 'stuck', message });
}

function answering(task: Task, order: Order, text: string): Task {
  return isOutOfTurns(task) ? task : { ...task, replies: [...task.replies, { ...placeOf(order), text }] };
}

function stopped(task: Task, order: Order): Task {
  if (task.merge) return answering(task, order, 'This has merged, so there is nothing left to stop.');
  return { ...task, state: 'paused', hold: null, resting: null };
}

function approved(facts: TaskFacts, order: Order): Task {
  const { task } = facts;
  // While the responder is at work, the hold is put aside.
  const hold = task.hold ?? task.resting;
  // No approval settles such a hold. Slipway looks again, and says so again if it still stands.
  if (hold?.liftsItself) return released(task, order);
  if (!hold || !APPROVABLE.includes(hold.reason))
    return answering(
      task,
      order,
      `Nothing here waits for approval.${hold ? ' To have Slipway go on, use `/retry`.' : ''}`,
    );

  const before = task.approval?.sha === task.work.head ? task.approval.reasons : [];
  const approval = { by: order.author, sha: task.work.head, reasons: [...before, hold.reason] };
  const objection = hasPassed({ ...task, approval })
    ? notAsShown(facts, order)
    : 'The change has not passed verify and review, and no approval stands in for those. To have Slipway go on, use `/retry`.';
  return objection ? answering(task, order, objection) : released({ ...task, approval }, order);
}

/** Words beside the command may be a condition, so the responder reads them before anything merges. */
function released(task: Task, order: Order): Task {
  const body = order.command.rest.replace(COMMIT, '').trim();
  const remarks = /[\p{L}\p{N}]/u.test(body) && !task.revert ? [{ ...placeOf(order), body, after: [] }] : [];
  return carryOn({ ...task, resting: null, remarks: [...task.remarks, ...remarks] });
}

function notAsShown(facts: TaskFacts, { at, edited, command }: Order): string | undefined {
  const { task, issue } = facts;
  const commit = named(short(task.work.head));
  const again = `Look at ${commit}, then write \`/approve\` in a new comment.`;
  // Others can edit a comment, and it would still bear its author's name.
  if (edited) return `An edited comment approves nothing. ${again}`;
  if (branchMoved(facts) && hasPassed(task))
    return `Someone has pushed to the branch since ${commit}. Use \`/retry\` to have that verified, and you will be asked again.`;
  const meant = COMMIT.exec(command.words)?.[1]?.toLowerCase();
  if (meant && !task.work.head.startsWith(meant)) return `The held commit is not ${named(meant)}. ${again}`;
  const notice = issue.comments.find(({ ours, body }) => ours && body.startsWith(noticeMarker(task)));
  return notice && notice.at < at ? undefined : `That was written before Slipway asked about this commit. ${again}`;
}

function retry(facts: TaskFacts, order: Order): Effect {
  const { task, issue, base, writers } = facts;
  if (task.merge) {
    if (!task.hold) return save(answering(task, order, 'This has merged. For more, open a new issue.'));
    return save(restaged(task, task.merge, task.labelling, base.sha, order.at));
  }
  if (!task.revert && !(issue.open && hasStartLabel(issue.labels)))
    return save(answering(task, order, `To go on, have the issue open and add the \`${START_LABEL}\` label.`));

  // An answer to Slipway's question is often a comment of its own, just before the command.
  const said = unheard(facts).filter(
    ({ on, at, body }) => on === 'issue' && at > task.labelling.at && at <= order.at && !commandIn(body),
  );
  const wanted = lookUpWriters(facts, said);
  if (wanted) return wanted;
  const taken = said.filter(({ author }) => writers?.get(author));
  const guidance = [
    ...taken.map(({ author, body }) => ({ author, body: readableMarkdown(body) })),
    { author: order.author, body: order.command.rest },
  ].filter(({ body }) => body !== '');
  const guided = guidance.length > 0 && !task.revert ? withGuidance(task, guidance) : task;
  return save(resumed({ ...hearing(guided, taken), resumedAt: order.at }, task.labelling));
}
