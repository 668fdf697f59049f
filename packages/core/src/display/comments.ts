import type { TaskFacts } from '../decide/facts.ts';
import { MAX_ROUNDS } from '../task/progress.ts';
import { BUNDLE_FILE, BUNDLE_REF, type Hold, ledgerRefs, type Task } from '../task/record.ts';
import { money, short, time } from '../text/amounts.ts';
import { endOf, startOf } from '../text/clip.ts';
import { fence, prose } from '../text/outgoing.ts';
import { briefBlocks } from './evidence.ts';
import { START_LABEL } from './labels.ts';
import { type Block, blocks, folded, page } from './page.ts';
import { spendingTable, totalOf } from './spending.ts';

export const STATUS_MARKER = '<!-- slipway:status -->';
const RELABEL = `remove the \`${START_LABEL}\` label and add it again`;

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
    task.staged?.failure === null && `Health answered:\n\n${fence(task.staged.answer)}`,
    ...(task.brief ? briefBlocks(task.brief, null) : []),
    task.spent.length > 0 && folded(`${time(milliseconds)}, ${money(usage.cost)}`, spendingTable(task.spent)),
    runLink(facts),
  );
}

/** The message and the log are cut so that both fit the page, even at three bytes to a character. */
export function noticeComment(facts: TaskFacts, hold: Hold): string {
  const { task } = facts;
  const person = task.labelling.bot ? 'This' : `@${task.labelling.by}, this`;
  return page(
    noticeMarker(task),
    `**${person} needs you** (${hold.reason}).`,
    prose(startOf(hold.message, 8000)),
    hold.log && folded('The end of the output', fence(endOf(hold.log, 10_000))),
    whereTheWorkIs(facts),
    nextStep(task, hold),
    runLink(facts),
  );
}

function nextStep({ merge, brief }: Task, { liftsItself, reason }: Hold): string {
  if (liftsItself) return 'Slipway goes on by itself once that is settled.';
  if (reason === 'rule-change' || reason === 'ui-review')
    return `To have it done another way instead, say how in a comment, then ${RELABEL}.`;
  const advise = !merge && (brief || reason === 'question');
  return `To have Slipway go on, ${advise ? 'add a comment with anything that it should know, then ' : ''}${RELABEL}.`;
}

function headline({ task, pull }: TaskFacts): string {
  const merged = task.merge && `#${task.merge.pull} is merged as \`${short(task.merge.sha)}\``;
  switch (task.state) {
    case 'working':
      if (merged) return `**Working.** ${merged}, which is verified before it goes to staging.`;
      if (task.built) return '**Working.** Verifying the change again, with the newest commits.';
      return task.round > 1 ? `**Working.** Round ${task.round} of ${MAX_ROUNDS}.` : '**Working.**';
    case 'paused':
      return `**Paused.** The work is kept. To go on, have the issue open, then ${RELABEL}.`;
    case 'needs-human':
      return `**Needs a person** (${task.hold?.reason}). The newest comment below says why.`;
    case 'in-review':
      return `**In review.** ${pull ? `#${pull.number}` : 'The change'} passed verify and review, and merges once its checks are green.`;
    case 'merged':
      return `**Merged.** ${merged}.`;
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
