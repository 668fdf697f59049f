import type { Config } from '../config/config.ts';
import { squashMessage } from '../display/pull.ts';
import { type ChecksVerdict, judgeChecks } from '../gates/checks.ts';
import type { PullEvent } from '../gates/due-workflows.ts';
import { carryOn, handOver, hasPassed } from '../task/progress.ts';
import type { Hold, Task } from '../task/record.ts';
import { time } from '../text/amounts.ts';
import { listed, named } from '../text/lists.ts';
import { catchUp } from './claims.ts';
import { type Effect, type Rule, save } from './effects.ts';
import type { TaskFacts } from './facts.ts';
import { keepsItsPlace } from './line.ts';
import { awaitsMerge, openPull } from './publish.ts';

const OVERDUE = 'These checks have not ended';

export const leaveTheLine: Rule = ({ task, job, now }) =>
  job.kind === 'ship' && task.firstSince && !keepsItsPlace(task, now) ? save({ ...task, firstSince: null }) : undefined;

/** The only way to a merge. `holdForRules` and `followBranch` have had their say before it. */
export const mergeWhenGreen: Rule = (facts, { config }) => {
  const { task, job, base, change, checks, refused } = facts;
  const pull = openPull(facts);
  if (job.kind !== 'ship' || !job.itsTurn || !config || !pull || !awaitsMerge(task)) return undefined;
  const { head } = task.work;
  if (!hasPassed(task) || facts.branches.get(task.branch) !== head || change?.sha !== head) return undefined;

  if (pull.draft) return waitFor(task, 'permission', 'The pull request was made a draft. Mark it as ready for review.');
  if (pull.changesRequested) return waitFor(task, 'question', 'Someone has requested changes on the pull request.');
  if (pull.base !== base.branch)
    return waitFor(task, 'question', `The pull request must go into ${named(base.branch)}.`);

  const paths = change.files.map(({ path }) => path);
  const event: PullEvent = { action: task.pushes > 1 ? 'synchronize' : 'opened', base: base.branch, paths };
  if (checks?.sha !== head) return { type: 'look-up', what: 'checks', task, event };
  const verdict = judgeChecks(checks, event, config.merge);
  if (verdict.state !== 'passed') return waitForChecks(facts, verdict, config);

  if (task.work.base !== base.sha) return catchUp(facts, { ...task, firstSince: facts.now });
  if (refused?.effect === 'merge') return waitFor(task, 'permission', `GitHub refused the merge: ${refused.message}`);
  return { type: 'merge', pull, sha: head, ...squashMessage(task, pull.number) };
};

function waitForChecks(
  { task, now }: TaskFacts,
  verdict: Extract<ChecksVerdict, { names: string[] }>,
  config: Config,
): Effect | undefined {
  const names = listed(verdict.names);
  switch (verdict.state) {
    case 'failed':
      return waitFor(task, 'stuck', `These checks failed: ${names}. Run them again, or push a fix to the branch.`);
    case 'skipped':
      return waitFor(
        task,
        'stuck',
        `These checks were skipped: ${names}. If that is as it should be, list them under \`merge.maySkip\`.`,
      );
    case 'held':
      return waitFor(
        task,
        'permission',
        `GitHub holds these workflows until someone with write access approves them, on the pull request: ${names}.`,
      );
    case 'pending':
      // Any other hold has been settled. Left in place, it would keep a check that never ends from being reported.
      if (task.hold) return task.hold.message.startsWith(OVERDUE) ? undefined : save(carryOn(task));
      if (Date.parse(now) - Date.parse(task.updatedAt) < config.merge.timeout) return undefined;
      return waitFor(
        task,
        'stuck',
        `${OVERDUE} after ${time(config.merge.timeout)} (\`merge.timeout\`): ${names}. See that they can run.`,
      );
  }
}

function waitFor(task: Task, reason: Hold['reason'], message: string): Effect | undefined {
  return task.hold?.message === message ? undefined : save(handOver(task, { reason, message, liftsItself: true }));
}
