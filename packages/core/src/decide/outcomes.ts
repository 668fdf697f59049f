/** How a task comes to an end, or to a stop. */
import { hasStartLabel } from '../display/labels.ts';
import { isVerified } from '../task/progress.ts';
import { type Rule, save } from './effects.ts';
import type { TaskFacts } from './facts.ts';
import { stagingIsOn } from './staging.ts';

/** Follows up a merge, be it the merge-bot's or a person's. */
export const noteMerge: Rule = (facts) => {
  const { task, pull, issue, branches, mergedAsVerified } = facts;
  if (task.merge || !pull?.merge || !task.pushed || pull.merge.at < task.startedAt) return undefined;
  if (isVerified(task) && mergedAsVerified === undefined) {
    return { type: 'look-up', what: 'merge', sha: pull.merge.sha, verified: task.work.head };
  }
  if (issue.open) return { type: 'close-issue' };
  const merge = { ...pull.merge, pull: pull.number, verified: isVerified(task) && mergedAsVerified === true };
  // Commits that were pushed after the merge are someone's work.
  const deleteBranch = branches.get(task.branch) === pull.head && facts.refused?.effect !== 'push';
  return { ...save({ ...task, state: 'merged', hold: null, firstSince: null, merge }), deleteBranch };
};

/** Taking the label off, or closing the issue or the pull request, stops a task and keeps its work. */
export const pause: Rule = (facts) => {
  const { task, issue } = facts;
  if (task.merge || task.state === 'paused') return undefined;
  // A label that was turned away does not undo the removal before it.
  const unlabelled = !hasStartLabel(issue.labels) || facts.done.has('turn-away');
  const stopped = !issue.open || unlabelled || pullWasClosed(facts);
  return stopped ? save({ ...task, state: 'paused', hold: null }) : undefined;
};

/** Takes a task out of the sweep. A new labelling brings it back. */
export const archive: Rule = (facts, policy) => {
  const { task, job, issue, ledger } = facts;
  const finished =
    task.state === 'staged' ||
    (task.state === 'merged' && job.kind === 'ship' && policy.config !== null && !stagingIsOn(job, policy)) ||
    (!issue.open && (task.state === 'paused' || task.state === 'needs-human'));
  return finished && !ledger?.archived ? { type: 'archive' } : undefined;
};

function pullWasClosed({ pull, task }: TaskFacts): boolean {
  return pull?.closedAt ? pull.closedAt > task.labelling.at : false;
}
