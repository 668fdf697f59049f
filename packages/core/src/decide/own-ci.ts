/**
 * Starts the repository's own CI on a commit that has passed verify and review. GitHub holds the runs of a pull request
 * that `GITHUB_TOKEN` opened, and tells of no run that it started, so the job that starts one also waits for it.
 */
import type { Config } from '../config/config.ts';
import { type CiRuns, unstarted } from '../gates/checks.ts';
import { canStart, isDue, isTrusted, type Workflow } from '../gates/due-workflows.ts';
import { hasPassed } from '../task/progress.ts';
import { type Effect, type Rule, waitFor } from './effects.ts';
import type { TaskFacts } from './facts.ts';
import { timeInFirstPlace } from './line.ts';
import { awaitsMerge, openPull, pullEventOf } from './publish.ts';

export const CANNOT_START = 'GitHub did not let Slipway start your CI';
/** If CI waits for a runner, this job may be the one that has it. The wait grows with the time since the push. */
const LEAST_PATIENCE = 20_000;
/** Well within the job's own timeout. */
const LONGEST_POLL = 50 * 60_000;

export const runOwnCi: Rule = (facts, { config }) => {
  const { task, job, change, workflows, ci, branches, done } = facts;
  const { head } = task.work;
  const madeItDue = (done.has('save') || done.has('show-pull')) && task.hold === null;
  if (job.kind === 'record' || (job.kind === 'ship' && !madeItDue)) return undefined;
  if (!config || !openPull(facts) || !awaitsMerge(task) || !hasPassed(task) || branches.get(task.branch) !== head)
    return undefined;
  if (!workflows) return { type: 'look-up', what: 'workflows', task };
  if (change?.sha !== head) return { type: 'look-up', what: 'change', task };
  const event = pullEventOf(facts, change);
  if (!workflows.some((workflow) => isDue(workflow.pull, event) && isTrusted(workflow, config.merge))) return undefined;
  if (ci?.sha !== head) return { type: 'look-up', what: 'ci', task, event };
  const idle = unstarted(ci, event).filter((workflow) => isTrusted(workflow, config.merge));
  // The merge-bot serves all tasks and cannot wait for one, so it leaves this to a run of the task.
  if (job.kind === 'ship') return idle.length > 0 && !done.has('start-task') ? { type: 'start-task' } : undefined;
  return start(facts, config, ci, idle) ?? watch(facts, config, ci);
};

function start(
  { task, done, refused }: TaskFacts,
  { merge }: Config,
  ci: CiRuns,
  idle: readonly Workflow[],
): Effect | undefined {
  const held = ci.runs.filter(({ path, state }) => state === 'held' && idle.some((workflow) => workflow.path === path));
  // A pull request's runs take a moment to appear. Until then, those of a closed one on the same commit would pass for them.
  const mayBeOld = idle.length === 0 && done.has('show-pull') && !done.has('release-ci') && !done.has('start-ci');
  if ((held.length < idle.length || mayBeOld) && !done.has('await-ci')) return { type: 'await-ci' };
  if (held.length > 0 && !done.has('release-ci')) return { type: 'release-ci', runs: held.map(({ id }) => id) };

  const paths = idle.filter((workflow) => canStart(workflow, merge)).map(({ path }) => path);
  if (paths.length === 0 || done.has('start-ci')) return undefined;
  if (refused?.effect !== 'start-ci') return { type: 'start-ci', paths, branch: task.branch };
  return waitFor(task, 'permission', `${CANNOT_START}. Approve its runs on the pull request. ${refused.message}`);
}

/** A job cannot wait for ever, so it leaves the rest of the wait to a new run. */
function watch({ task, done, now }: TaskFacts, { merge }: Config, ci: CiRuns): Effect | undefined {
  const runs = ci.runs.filter(({ state, silent }) => state === 'pending' && silent).map(({ id }) => id);
  const waited = Date.parse(now) - Date.parse(task.stateSince);
  if (runs.length === 0 || done.has('start-task')) return undefined;
  // No event marks either deadline, so the merge-bot is started: to report this task, or to let others pass it.
  const overdue = waited >= merge.timeout;
  const place = timeInFirstPlace(task, now);
  const lapsed = task.firstSince !== null && place <= 0;
  if ((overdue || lapsed) && done.has('poll-ci') && !done.has('start-ship')) return { type: 'start-ship' };
  if (done.has('poll-ci')) return overdue ? undefined : { type: 'start-task' };
  const limit = Math.min(merge.timeout - waited, task.firstSince ? place : LONGEST_POLL, LONGEST_POLL);
  return { type: 'poll-ci', runs, patience: Math.max(LEAST_PATIENCE, waited), limit: Math.max(limit, LEAST_PATIENCE) };
}
