/** From the ledger to a branch and a pull request. */
import { pullMarker, pullView } from '../display/pull.ts';
import { uiHold } from '../gates/live.ts';
import { ruleHold, workflowFilesIn } from '../gates/rule-files.ts';
import { handOver, hasPassed } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { catchUp } from './claims.ts';
import { type Rule, save } from './effects.ts';
import type { TaskFacts } from './facts.ts';

/** The task's own open pull request. */
export function openPull({ pull }: TaskFacts): TaskFacts['pull'] {
  return pull?.open ? pull : null;
}

/** In review, or held only by something that may pass. */
export function awaitsMerge(task: Task): boolean {
  return (
    !task.merge && (task.state === 'in-review' || (task.state === 'needs-human' && task.hold?.liftsItself === true))
  );
}

function branchMoved({ task, branches }: TaskFacts): boolean {
  const tip = branches.get(task.branch);
  return task.pushed !== null && tip !== undefined && tip !== task.pushed;
}

/** The builder has made something, and no stage is at work on it. */
function hasWorkToShow({ task, issue }: TaskFacts): boolean {
  // What the scanner found is redacted, but a secret may have company that it missed.
  const resting = task.state === 'in-review' || (task.state === 'needs-human' && task.hold?.gate !== 'secrets');
  return (
    resting &&
    issue.open &&
    !task.merge &&
    task.spent.some(({ stage }) => stage === 'builder') &&
    task.work.head !== task.work.tests
  );
}

/** A commit that Slipway did not make is never overwritten, and never merged on the strength of an older verdict. */
export const followBranch: Rule = (facts) => {
  const { task, job } = facts;
  const goesOn = awaitsMerge(task) || (task.state === 'working' && job.kind === 'claim' && !task.merge);
  return goesOn && branchMoved(facts) ? catchUp(facts, task) : undefined;
};

export const holdForRules: Rule = (facts, { config }) => {
  const { task, change, job } = facts;
  const aboutToMerge = job.kind === 'ship' && job.itsTurn && awaitsMerge(task);
  const aboutToPush =
    hasWorkToShow(facts) && (task.pushed !== task.work.head || (awaitsMerge(task) && job.kind === 'claim'));
  if (!config || !(aboutToMerge || aboutToPush) || task.hold?.reason === 'rule-change') return undefined;
  if (change?.sha !== task.work.head) return { type: 'look-up', what: 'change', task };

  const hold = ruleHold(change, config) ?? uiHold(task, config);
  if (!hold) return undefined;
  if (awaitsMerge(task) || !task.hold) return save(handOver(task, hold));
  if (hold.reason !== 'rule-change') return undefined;
  return save({
    ...task,
    hold: { ...task.hold, reason: hold.reason, message: `${task.hold.message}\n\n${hold.message}` },
  });
};

export const pushWork: Rule = (facts) => {
  const { task, change, refused, branches } = facts;
  const current = task.pushed === task.work.head && (branches.has(task.branch) || !awaitsMerge(task));
  if (!hasWorkToShow(facts) || current || branchMoved(facts)) return undefined;
  if (change?.sha !== task.work.head) return { type: 'look-up', what: 'change', task };
  if (workflowFilesIn(change).length > 0) return undefined;

  // The catch-up below has met a conflict. Another push would only lead back to it.
  if (refused?.effect === 'catch-up' && awaitsMerge(task)) return catchUp(facts, task);
  if (refused?.effect !== 'push') {
    const pushed = { ...task, pushed: task.work.head, pushes: task.pushes + 1 };
    return { ...save(pushed), push: hasPassed(task) ? 'passed' : 'draft' };
  }
  if (task.hold) return undefined;
  // GitHub takes a branch for a workflow change if the default branch has changed a workflow since.
  if (task.work.base !== facts.base.sha) return catchUp(facts, task);
  const message = `GitHub refused the branch. Check that the repository's rules let Actions push to \`${task.branch}\`.`;
  return save(handOver(task, { reason: 'permission', message, log: refused.message }));
};

export const showPull: Rule = (facts) => {
  const { task, branches, refused } = facts;
  const tip = branches.get(task.branch);
  if (!hasWorkToShow(facts) || task.pushed !== task.work.head || !tip) return undefined;
  if (openPull(facts)?.body.startsWith(pullMarker(task))) return undefined;
  if (refused?.effect !== 'show-pull') return { type: 'show-pull', view: pullView(facts, tip) };
  if (task.hold) return undefined;
  const message =
    'GitHub refused the pull request. Under Settings, Actions, General, turn on "Allow GitHub Actions to create and approve pull requests".';
  return save(handOver(task, { reason: 'permission', message, log: refused.message, liftsItself: true }));
};
