import { holdsClaim } from '../task/progress.ts';
import { admit } from './admit.ts';
import { claimTask, freeDeadClaim, startNextRun, takeResults } from './claims.ts';
import type { Effect, Rule } from './effects.ts';
import type { Facts, Policy } from './facts.ts';
import { leaveTheLine, mergeWhenGreen } from './merge.ts';
import { archive, noteMerge, pause } from './outcomes.ts';
import { followBranch, holdForRules, pushWork, showPull } from './publish.ts';
import { showLabels, showNotice, showStatus } from './show.ts';
import { recordDeployment, stage } from './staging.ts';

/** These move a task on, and only while no live run has claimed it. The first that applies wins. */
const MOVES: readonly Rule[] = [
  recordDeployment,
  noteMerge,
  admit,
  pause,
  followBranch,
  holdForRules,
  pushWork,
  showPull,
  claimTask,
  leaveTheLine,
  mergeWhenGreen,
  stage,
];

/** These follow once the record has settled. The task is archived last, so that a sweep can finish what a crash left. */
const AFTERMATH: readonly Rule[] = [showStatus, showLabels, showNotice, startNextRun, archive];

/**
 * The one thing to do next about an issue, or nothing. A control job applies it and asks again, so a job may die
 * between any two effects, and the next job that reads the facts carries on from there.
 */
export function decide(facts: Facts, policy: Policy): Effect | undefined {
  const { task, run } = facts;
  if (!task) return admit(facts, policy);

  let rules = [...MOVES, ...AFTERMATH];
  if (task.claim)
    rules = holdsClaim(task, run) && facts.job.kind === 'claim' ? [...AFTERMATH] : [takeResults, freeDeadClaim];
  for (const rule of rules) {
    const effect = rule({ ...facts, task }, policy);
    if (effect) return effect;
  }
  return undefined;
}
