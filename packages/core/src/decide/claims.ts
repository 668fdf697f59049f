/** A claim gives one run the task. It names that run, and is dead when the run is. */
import { areasOf, needsHost } from '../gates/areas.ts';
import { advance } from '../task/advance.ts';
import { withoutTests } from '../task/lifecycle.ts';
import { handOver } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { type Effect, type Rule, save } from './effects.ts';
import type { TaskFacts } from './facts.ts';

const MAX_INTERRUPTIONS = 3;
/** A task that no run has claimed for this long lost the event that was to start it. */
const FORGOTTEN_AFTER = 15 * 60_000;

export const claimTask: Rule = (facts, policy) => {
  const { task, job, run } = facts;
  if (job.kind !== 'claim' || task.state !== 'working') return undefined;
  if (!policy.config) return save(handOver(task, { reason: 'stuck', message: policy.error.message }));
  if (!task.merge && task.work.base !== facts.base.sha) return catchUp(facts, task);
  const onHost = needsHost(areasOf(policy.config, task.areas));
  return save({ ...task, onHost, claim: { run: run.id, attempt: run.attempt }, lastRun: run.id });
};

export function catchUp({ refused, base, task: before }: TaskFacts, task: Task): Effect {
  if (refused?.effect !== 'catch-up') return { type: 'catch-up', task };
  if (!task.pushed && task.work.head === task.work.tests) return save(withoutTests(task, base.sha));
  return save(handOver(before, { reason: 'stuck', message: refused.message }));
}

/** Nothing else writes the ledger while a claim lives, so the claim holds as long as its commit is the newest. */
export const takeResults: Rule = ({ task, job, ledger }) => {
  if (job.kind !== 'publish' || job.claimed !== ledger?.commit) return undefined;
  const after = job.results.reduce(advance, { ...task, claim: null });
  if (after.state !== 'working' || (job.ended === 'whole' && job.results.length > 0)) return save(after);
  if (job.ended !== 'cancelled') return save(interrupted(after));
  return save(
    handOver(after, {
      reason: 'stuck',
      message: 'The run was cancelled, or ran out of time. Its finished stages are kept.',
    }),
  );
};

export const freeDeadClaim: Rule = ({ task, job, run, claimIsAlive }) => {
  if (!task.claim) return undefined;
  const ranAgain = job.kind === 'claim' && task.claim.run === run.id;
  if (!ranAgain && claimIsAlive === undefined) return { type: 'look-up', what: 'claim', run: task.claim.run };
  return ranAgain || !claimIsAlive ? save(interrupted({ ...task, claim: null })) : undefined;
};

/** `GITHUB_TOKEN`'s own events start no workflow, so each run starts the next. */
export const startNextRun: Rule = ({ task, job, done, now, ledger }) => {
  if (task.claim || ledger?.archived) return undefined;
  if (task.state === 'working' && !done.has('start-task')) {
    if (done.has('save') || Date.parse(now) - Date.parse(task.updatedAt) > FORGOTTEN_AFTER)
      return { type: 'start-task' };
  }
  const forShip = task.state === 'in-review' || task.state === 'merged' || task.firstSince !== null;
  return forShip && job.kind !== 'ship' && done.has('save') && !done.has('start-ship')
    ? { type: 'start-ship' }
    : undefined;
};

function interrupted(before: Task): Task {
  const task = { ...before, interruptions: before.interruptions + 1 };
  if (task.interruptions < MAX_INTERRUPTIONS) return task;
  const message = `${MAX_INTERRUPTIONS} runs in a row died before they finished a stage. The log of the last one shows why.`;
  return handOver(task, { reason: 'stuck', message });
}
