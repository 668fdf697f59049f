/** A merge that broke staging is taken back through the merge-bot, and its task then waits for a person. */
import { deployFailure } from '../display/deploy-failure.ts';
import { branchFor } from '../task/lifecycle.ts';
import { carryOn, handOver, withTried } from '../task/progress.ts';
import type { Merge, Revert, Task } from '../task/record.ts';
import { short } from '../text/amounts.ts';
import { named } from '../text/lists.ts';
import { type Rule, save } from './effects.ts';
import type { TaskFacts } from './facts.ts';
import { stagingIsOn } from './staging.ts';

export const startRevert: Rule = (facts) => {
  const { task, refused } = facts;
  const { revert, merge } = task;
  if (!revert || merge?.sha !== revert.of.sha) return undefined;
  if (refused?.effect === 'catch-up') {
    const message = `The change broke staging, and is still on the default branch. ${deployFailure(revert.deployment)}\n\n${refused.message}`;
    return save(handOver({ ...task, revert: null }, { reason: 'stuck', message, log: revert.deployment.failure?.log }));
  }
  const reverting = { ...afresh(facts, merge, 'revert'), tests: null, built: true, firstSince: facts.now };
  const tried = withTried(task, 'staging', revert.deployment.failure?.why ?? '').tried;
  return { type: 'revert', task: { ...reverting, tried }, merge };
};

/** The revert has merged, and has had its turn on staging. Whatever came of that, it is never reverted. */
export const reopenAfterRevert: Rule = (facts, policy) => {
  const { task, job, issue } = facts;
  const { revert, merge } = task;
  if (!revert || !merge || task.state !== 'merged') return undefined;
  if (!task.staged && (job.kind !== 'ship' || !policy.config || stagingIsOn(job, policy))) return undefined;
  if (!issue.open) return { type: 'reopen-issue' };

  const log = revert.deployment.failure?.log ?? '';
  const mend = {
    cause: 'staging' as const,
    why: `The change was merged, and then reverted. ${revert.deployment.failure?.why}`,
    log,
  };
  const restored = { ...afresh(facts, merge, task.ask.title), tests: revert.tests, revert: null, built: false, mend };
  const message = accountOf(task, revert, merge);
  return { type: 'reapply', task: handOver(restored, { reason: 'rolled-back', message, log }), merge };
};

/** The task as it goes on after a merge: with a new branch and pull request, and no evidence. */
function afresh({ task, branches }: TaskFacts, merge: Merge, title: string): Task {
  const evidence = { hostProof: null, verification: null, review: null, approval: null, baseline: null };
  const branch = { branch: branchFor(task.issue, title, branches), pushed: null, pushes: 0, pastPull: merge.pull };
  return carryOn({ ...task, ...evidence, ...branch, talkSeen: '', replies: [], merge: null, staged: null });
}

function accountOf({ staged }: Task, { of, deployment }: Revert, merge: Merge): string {
  const lead = `The change merged as ${named(short(of.sha))}, and staging did not come up with it. ${deployFailure(deployment)}`;
  const reverted = `It is reverted on the default branch, by ${named(short(merge.sha))}.`;
  if (!staged?.failure) return `${lead}\n\n${reverted}${staged ? ' Staging is healthy with that.' : ''}`;
  return `${lead}\n\n${reverted} But staging did not come up with the revert either, so the cause may lie elsewhere. ${deployFailure(staged)}`;
}
