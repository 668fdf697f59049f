import { branchMoved, type TaskFacts } from '../decide/facts.ts';
import type { Deployment } from '../task/evidence.ts';
import { APPROVABLE, hasPassed, isOutOfTurns, MAX_CI_FIXES, MAX_ROUNDS } from '../task/progress.ts';
import { BUNDLE_FILE, BUNDLE_REF, type Hold, ledgerRefs, type Task } from '../task/record.ts';
import type { Reply } from '../task/talk.ts';
import { money, short, time } from '../text/amounts.ts';
import { endOf, startOf } from '../text/clip.ts';
import { fence, prose } from '../text/outgoing.ts';
import { deployFailure } from './deploy-failure.ts';
import { briefBlocks } from './evidence.ts';
import { handOverBlocks } from './hand-over.ts';
import { hasStartLabel, START_LABEL } from './labels.ts';
import { type Block, blocks, folded, page } from './page.ts';
import { spendingTable, totalOf } from './spending.ts';

export const STATUS_MARKER = '<!-- slipway:status -->';

export function noticeMarker(task: Task): string {
  return `<!-- slipway:notice ${task.handOvers} -->`;
}

/** It holds no time of day, so it changes only when the task does. */
export function statusComment(facts: TaskFacts): string {
  const { task } = facts;
  const { milliseconds, usage } = totalOf(task.spent);
  return page(
    STATUS_MARKER,
    headline(facts),
    task.staged?.failure === null && task.staged.answer !== '' && `Health answered:\n\n${fence(task.staged.answer)}`,
    ...(task.brief ? briefBlocks(task.brief, null) : []),
    task.spent.length > 0 && folded(`${time(milliseconds)}, ${money(usage.cost)}`, spendingTable(task.spent)),
    runLink(facts),
  );
}

/** The message and the log are cut so that both fit the page, even at three bytes to a character. */
export function noticeComment(facts: TaskFacts, hold: Hold): string {
  const { task } = facts;
  return page(
    noticeMarker(task),
    `**${task.labelling.bot ? 'This' : `@${task.labelling.by}, this`} needs you** (${hold.reason}).`,
    prose(startOf(hold.message, 8000)),
    hold.log && folded('The end of the output', fence(endOf(hold.log, 10_000))),
    ...handOverBlocks(task),
    whereTheWorkIs(facts),
    nextStep(facts, hold),
    runLink(facts),
  );
}

function nextStep(facts: TaskFacts, { liftsItself, reason }: Hold): string {
  const { task } = facts;
  if (isOutOfTurns(task)) return `To have Slipway go on, remove the \`${START_LABEL}\` label and add it again.`;
  if (task.merge) return 'Once the cause is mended, write `/retry` to stage the newest commit.';
  const retry = `write \`/retry\`${task.revert ? '' : ', with anything that Slipway should know'}`;
  if (liftsItself)
    return `Slipway goes on by itself once that is settled.${reason === 'stuck' ? ` To have it try again, ${retry}.` : ''}`;
  const approval = { by: '', sha: task.work.head, reasons: [reason] };
  const pushedTo = hasPassed(task) && branchMoved(facts);
  if (!APPROVABLE.includes(reason) || !hasPassed({ ...task, approval }) || pushedTo) return `To go on, ${retry}.`;
  return `To let \`${short(task.work.head)}\` merge, write \`/approve\`. To have it done another way, write \`/retry\` and say how.`;
}

export function alarmMarker({ sha }: Deployment): string {
  return `<!-- slipway:alarm ${sha} -->`;
}

export function alarmComment({ task }: TaskFacts, deployment: Deployment): string {
  const log = deployment.rollback?.failure?.log;
  return page(
    alarmMarker(deployment),
    `> [!CAUTION]\n> **${task.labelling.bot ? '' : `@${task.labelling.by}: `}STAGING IS DOWN, AND THE ROLLBACK FAILED.** Look at it now.`,
    prose(deployFailure(deployment)),
    log && folded("The end of the rollback's output", fence(endOf(log, 10_000))),
  );
}

export function replyMarker({ key }: Reply): string {
  return `<!-- slipway:reply ${key} -->`;
}

export function replyComment(reply: Reply, { work, summary }: Task): string {
  const to = reply.thread ? '' : `@${reply.author} `;
  if (reply.text !== null) return page(replyMarker(reply), to + prose(reply.text));
  return page(
    replyMarker(reply),
    `${to}The builder has worked on this, and \`${short(work.head)}\` has passed verify and review. Its account:`,
    prose(startOf(summary, 4000)),
    reply.thread && 'If that settles it, resolve this thread.',
  );
}

function working({ merge, revert, remarks, built, mend, ciFixes, round }: Task): string {
  if (merge)
    return ` #${merge.pull} is merged as \`${short(merge.sha)}\`, which is verified before it goes to staging.`;
  if (revert) return ` #${revert.of.pull} made staging unhealthy, and is being reverted.`;
  if (remarks.length > 0) return ' Reading the comments on the pull request.';
  if (built) return ' Verifying the change again, with the newest commits.';
  if (mend?.cause === 'ci') return ` Mending what CI found: fix ${ciFixes} of ${MAX_CI_FIXES}.`;
  if (mend?.cause === 'conflict') return ' Settling a conflict with the default branch.';
  return round > 1 ? ` Round ${round} of ${MAX_ROUNDS}.` : '';
}

function headline({ task, pull, issue }: TaskFacts): string {
  const merged = task.merge && `#${task.merge.pull} is merged as \`${short(task.merge.sha)}\``;
  switch (task.state) {
    case 'working':
      return `**Working.**${working(task)}`;
    case 'paused':
      if (task.revert)
        return `**Paused.** #${task.revert.of.pull} made staging unhealthy, and **is still on the default branch**. To have it reverted, write \`/retry\`.`;
      return `**Paused.** The work is kept. To go on, ${issue.open && hasStartLabel(issue.labels) ? 'write `/retry`' : `have the issue open, then add the \`${START_LABEL}\` label afresh`}.`;
    case 'needs-human':
      return `**Needs a person** (${task.hold?.reason}). The newest comment below says why.`;
    case 'in-review':
      if (task.revert)
        return `**In review.** #${task.revert.of.pull} made staging unhealthy. Its revert merges once its checks are green.`;
      return `**In review.** ${pull ? `#${pull.number}` : 'The change'} passed verify and review, and merges once its checks are green.`;
    case 'merged':
      return `**Merged.** ${task.revert ? 'The revert ' : ''}${merged}.`;
    case 'staged':
      return `**Staged.** ${merged}, and staging runs it.`;
  }
}

function whereTheWorkIs({ task, pull }: TaskFacts): Block {
  if (task.merge || task.work.head === task.work.base) return null;
  if (pull?.open && task.pushed === task.work.head) return `The work is in #${pull.number}.`;
  return blocks('The work so far is kept. To get it as a branch:', fence(fetchCommands(task)));
}

function fetchCommands({ issue }: Task): string {
  return [
    `git fetch origin HEAD && git fetch origin ${ledgerRefs(issue).open}`,
    `git show FETCH_HEAD:${BUNDLE_FILE} > .git/${BUNDLE_FILE}`,
    `git fetch .git/${BUNDLE_FILE} ${BUNDLE_REF}:slipway-${issue}`,
  ].join('\n');
}

function runLink({ task, url }: TaskFacts): Block {
  return task.lastRun !== null && `[The whole log](${url}/actions/runs/${task.lastRun})`;
}
