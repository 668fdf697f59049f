/** What may come of a plan. Judged by what the planner wrote and what people were shown, never by the plan's record. */
import { demand, step, tally, world } from '../world/world.ts';

const issueOf = (title) => world.seen.parts.get(title).issue;
const hasMerged = (issue) => issue?.seen.merges.length > 0;
const stateOf = ({ seen }) => seen.task?.state;
const isAtWork = (task) => Boolean(task?.origin) && !task.merge && ['working', 'in-review'].includes(task.state);
const hasEnded = (task) => ['merged', 'staged'].includes(task?.state);

export function noteShownPlan({ seen }, notice) {
  const [, title] = /^#### (Part \d+)$/m.exec(notice) ?? [];
  if (title) seen.shownPlan = world.seen.parts.get(title).version;
}

/** A later phase rests on the approval of the first, if it keeps to its scope and all before it has merged. */
export function beforeFiling(issue) {
  const part = world.seen.parts.get(issue.title);
  const { version } = part;
  const { parent, onlyDetails, earlier } = version;
  const covered = onlyDetails && earlier.map(issueOf).every(hasMerged);
  demand('plan approved', version.approved || covered, `No writer approved the version that has ${issue.title}.`);
  demand('filed once', !part.issue, `${issue.title} is filed as #${part.issue?.number} and as #${issue.number}.`);
  tally(earlier.length === 0 ? 'tasks filed' : `tasks of a later phase filed ${covered ? 'unasked' : 'on approval'}`);
  part.issue = issue;
  issue.seen.part = part;
  parent.seen.filing = version;
}

/** The labelling of a writer makes an ordinary task of an issue that its plan has not yet taken up. */
const partOf = ({ seen }) => (seen.task?.origin ? seen.part : undefined);
const blockersOf = (issue) => partOf(issue)?.after.map(issueOf) ?? [];
const isWaived = ({ seen }, blocker) => seen.retriedAt > blocker.firstClosedAt;

export function beforeWork(issue) {
  const { number, seen } = issue;
  demand('plan approved', !seen.task.plan, `#${number} has a plan, and is built itself.`);
  if (!partOf(issue)) return;
  demand('plan approved', !seen.part.decision || seen.decided, `#${number} is built before its decision.`);
  for (const blocker of blockersOf(issue).filter((blocker) => !hasMerged(blocker))) {
    tally('stages without a waived blocker');
    demand('blockers first', isWaived(issue, blocker), `#${number} is built before #${blocker.number} has merged.`);
  }
}

export function beforePlanSave(issue, before, task) {
  if (isAtWork(task) && !isAtWork(before)) beforeStart(issue, before, task);
  if (task.plan && hasEnded(task) && !hasEnded(before)) beforeEnd(issue, task.state);
}

/**
 * The limit is on what Slipway starts. A task that a writer sets going, or whose hold lifts, goes on at once, and only
 * the jobs that begin after that can know of it.
 */
function beforeStart(issue, before, task) {
  const { job, issues, settings } = world;
  const asked = task.heard.length > before.heard.length || task.labelling.id !== before.labelling.id;
  const given = before.state === 'blocked' && !asked;
  issue.seen.started = { step: step(), job: given && job };
  if (!given) return;
  const known = ({ task, started }) => isAtWork(task) && (started.job === job || started.step < job.began);
  const atWork = [...issues.values()].filter(({ seen }) => known(seen)).length + 1;
  if (atWork === settings.parallel) tally('limit reached: tasks at work');
  demand('parallel', atWork <= settings.parallel, `With #${issue.number}, ${atWork} tasks of plans are at work.`);
}

/** A writer who closes a task takes it out of its plan. */
function beforeEnd({ number, seen }, state) {
  const ends = (holds, why) => demand('plan ends last', holds, `#${number} is ${state}, ${why}.`);
  const { earlier, titles, isLast } = seen.filing;
  const tasks = [...earlier, ...titles].map(issueOf);
  ends(isLast && tasks.every(Boolean), 'and not all of its plan is filed');
  ends(tasks.some(hasMerged), 'and none of its tasks has merged');
  for (const task of tasks.filter((task) => task && !task.droppedAt)) {
    const isStaged = () =>
      world.staging && task.seen.merges.some(({ sha }) => world.objects.contains(world.staging, sha));
    ends(hasMerged(task) && (state === 'merged' || isStaged()), `and #${task.number} is ${stateOf(task)}`);
  }
  tally(`plans ${state}`);
}

/** At rest no task is at work, so none waits for a place. */
export function hasCauseToWait(issue) {
  const { task, filing, part } = issue.seen;
  if (!task.plan) return blockersOf(issue).some(({ open }) => open) || stateOf(part.version.parent) === 'paused';
  const isUnfinished = ({ open, seen }) => !hasEnded(seen.task) && (open || seen.task.merge || seen.task.revert);
  return filing?.titles.every(issueOf) && [...filing.earlier, ...filing.titles].map(issueOf).some(isUnfinished);
}

export function linkedAtRest(issue) {
  const { number, seen, parent, blockers } = issue;
  if (!seen.part) return;
  const owner = seen.part.version.parent;
  demand('filed once', seen.task || stateOf(owner) === 'paused', `#${number} is filed, and never becomes a task.`);
  if (!partOf(issue)) return;
  const linked = parent === owner && `${blockers.map(({ title }) => title)}` === `${seen.part.after}`;
  demand('filed once', linked, `#${number} does not have the links of its plan.`);
}
