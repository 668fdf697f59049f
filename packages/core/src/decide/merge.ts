import { squashMessage } from '../display/pull.ts';
import { hasPassed, MERGE_REFUSED, wasRefused } from '../task/progress.ts';
import { count } from '../text/amounts.ts';
import { named } from '../text/lists.ts';
import { checksInTheWay } from './checks.ts';
import { catchUp } from './claims.ts';
import { type Obstacle, type Rule, save, waitFor } from './effects.ts';
import type { Pull, TaskFacts } from './facts.ts';
import { keepsItsPlace } from './line.ts';
import { awaitsMerge, openPull } from './publish.ts';
import { enqueue } from './queue.ts';
import { openThreads } from './talk.ts';

const NUDGE = 'GitHub does not tell Slipway when that is done, so write `/approve` afterwards.';

export const leaveTheLine: Rule = ({ task, job, now }) =>
  job.kind === 'ship' && task.firstSince && !keepsItsPlace(task, now) ? save({ ...task, firstSince: null }) : undefined;

/** The only way to a merge. `holdForRules` and `followBranch` have had their say before it. */
export const mergeWhenGreen: Rule = (facts, { config }) => {
  const { task, job, base, change, refused } = facts;
  const pull = openPull(facts);
  if (job.kind !== 'ship' || job.turn === 'none' || !config || !pull || !awaitsMerge(task)) return undefined;
  const { head } = task.work;
  if (!hasPassed(task) || facts.branches.get(task.branch) !== head || change?.sha !== head) return undefined;
  if (pull.queue?.entered) return undefined;

  // People are asked only once the checks are green. While they are being waited for, the checks are not read again.
  const people = peopleInTheWay(facts, pull);
  const isNews = typeof people === 'object' && people.type === 'save';
  const obstacle = people && !isNews ? people : (checksInTheWay(facts, config, change) ?? people);
  if (obstacle) return obstacle === 'wait' ? undefined : obstacle;

  if (task.work.base !== base.sha) {
    // A rule that Slipway cannot see would refuse it again, after each verification.
    if (wasRefused(task) && !job.sweep) return undefined;
    return catchUp(facts, { ...task, firstSince: facts.now });
  }
  if (job.turn !== 'now') return undefined;
  if (refused?.effect === 'merge') return waitFor(task, 'permission', `${MERGE_REFUSED}: ${refused.message}`);
  return pull.queue ? enqueue(facts, pull) : { type: 'merge', pull, sha: head, ...squashMessage(task, pull.number) };
};

function peopleInTheWay(facts: TaskFacts, pull: Pull): Obstacle {
  const { task, base } = facts;
  const hold = (reason: 'permission' | 'question', message: string): Obstacle =>
    waitFor(task, reason, message) ?? 'wait';
  if (pull.draft) return hold('permission', `The pull request was made a draft. Mark it as ready for review. ${NUDGE}`);
  if (pull.changesRequested)
    return hold(
      'question',
      'Someone has requested changes on the pull request. It merges once they approve it, or their review is dismissed.',
    );
  if (pull.base !== base.branch)
    return hold('question', `The pull request must go into ${named(base.branch)}. ${NUDGE}`);

  const threads = openThreads(facts, pull);
  if (typeof threads !== 'number') return threads;
  if (threads > 0)
    return hold(
      'question',
      `The pull request has ${count(threads, 'unresolved thread')}. Resolve each that is settled. ${NUDGE}`,
    );
  return pull.lacksReview
    ? hold('permission', "The branch's rules ask for a review. Approve the pull request on GitHub.")
    : undefined;
}
