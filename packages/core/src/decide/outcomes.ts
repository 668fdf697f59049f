/** How a task comes to an end. */
import { isVerified } from '../task/progress.ts';
import { type Rule, save } from './effects.ts';
import { stagingIsOn } from './staging.ts';

/** Follows up a merge, be it the merge-bot's, the merge queue's or a person's. */
export const noteMerge: Rule = (facts) => {
  const { task, pull, issue, branches, merged } = facts;
  if (task.merge || !pull?.merge || !task.pushed || pull.merge.at < task.startedAt) return undefined;
  if (merged?.sha !== pull.merge.sha)
    return { type: 'look-up', what: 'merge', sha: pull.merge.sha, verified: task.work.head };
  if (issue.open && !task.revert) return { type: 'close-issue' };
  const verified = isVerified(task) && merged.asVerified;
  const merge = { ...pull.merge, pull: pull.number, before: verified ? task.work.base : merged.parent, verified };
  // Commits that were pushed after the merge are someone's work.
  const deleteBranch = branches.get(task.branch) === pull.head && facts.refused?.effect !== 'push';
  const settled = { hold: null, wait: null, resting: null, mend: null, remarks: [], firstSince: null, queued: null };
  return { ...save({ ...task, ...settled, state: 'merged', merge }), deleteBranch };
};

/** Takes a task out of the sweep. A new labelling brings it back, and so does a reply to an answer. */
export const archive: Rule = (facts, policy) => {
  const { task, job, issue, ledger } = facts;
  const finished =
    task.state === 'staged' ||
    task.state === 'answered' ||
    (task.state === 'merged' && task.plan !== null) ||
    (task.state === 'merged' && job.kind === 'ship' && policy.config !== null && !stagingIsOn(job, policy)) ||
    // A merge that staging has not shown stays, until a later commit is healthy there.
    (!issue.open && !task.revert && (task.state === 'paused' || (task.state === 'needs-human' && !task.merge)));
  return finished && !ledger?.archived ? { type: 'archive' } : undefined;
};
