/** An approved plan: filing its tasks, going from phase to phase, and ending with its last task. */
import { partIssue, partMarker } from '../display/part.ts';
import { taskOf } from '../plan/part-task.ts';
import { type Part, type Plan, partsIn } from '../plan/plan.ts';
import { carryOn, handOver, hasLanded } from '../task/progress.ts';
import { withOwnWords } from '../task/triaged.ts';
import { listed } from '../text/lists.ts';
import { openBlockers } from './blockers.ts';
import { type Effect, type Rule, save } from './effects.ts';
import type { TaskFacts } from './facts.ts';
import { hearing, lookUpWriters, plainComments, sayingsOf } from './posts.ts';
import { issuesOf, lookUpRelatives } from './relatives.ts';

/** Only the merge-bot's job does this. No two of those run at once, so no two can open the same issue. */
export const followPlan: Rule = (facts) => {
  const { task, job, relatives } = facts;
  const { plan } = task;
  if (job.kind !== 'ship' || task.state !== 'blocked' || !plan || plan.approvedBy === null) return undefined;
  if (openBlockers(facts).length > 0) return undefined;
  const unfiled = plan.parts.find(({ issue }) => issue === null);
  if (unfiled) return file(facts, plan, unfiled);

  const wanted = lookUpRelatives(facts, issuesOf(plan));
  if (wanted) return wanted;
  const all = issuesOf(plan).map((issue) => relatives?.get(issue));
  if (!all.every((relative) => relative?.archived)) return undefined;
  if (plan.phase + 1 < plan.spec.phases.length) return nextPhase(facts, plan);

  const landed = all.flatMap((relative) => (relative && hasLanded(relative.task) ? relative.task : []));
  if (landed.length === 0) {
    const message = 'Every task of this plan was closed before it had merged. Close this issue, or reopen one of them.';
    return save(handOver(task, { reason: 'question', message }));
  }
  return save({ ...task, state: landed.every(({ state }) => state === 'staged') ? 'staged' : 'merged' });
};

/** The state is saved first. A closed issue with any other would count as stopped. */
export const closePlan: Rule = ({ task, issue, ledger }) =>
  task.plan && hasLanded(task) && issue.open && !ledger?.archived ? { type: 'close-issue' } : undefined;

/** A job may die between opening an issue and noting that, so its marker is looked for first. */
function file(facts: TaskFacts, plan: Plan, part: Part): Effect {
  const { task, filed, relatives } = facts;
  if (!filed) return { type: 'look-up', what: 'filed', since: task.startedAt };
  const found = filed.find(({ body }) => body.startsWith(partMarker(task, plan, part)));
  if (!found) return { type: 'open-issue', ...partIssue(task, plan, part) };
  const wanted = lookUpRelatives(facts, [found.number]);
  if (wanted) return wanted;

  const parts = plan.parts.map((other) => (other === part ? { ...part, issue: found.number } : other));
  const noted = save({ ...task, plan: { ...plan, parts } });
  // A person who labelled it in between has made it a task already.
  return relatives?.get(found.number) ? noted : { ...noted, part: taskOf(facts, task, plan, part, found) };
}

/** What was approved took it for granted that each task before would merge. */
function nextPhase(facts: TaskFacts, plan: Plan): Effect {
  const { task, relatives } = facts;
  const said = plainComments(facts);
  const wanted = lookUpWriters(facts, said);
  if (wanted) return wanted;

  const dropped = partsIn(plan, plan.phase).filter(({ issue }) => {
    const other = relatives?.get(issue ?? 0)?.task;
    return !other || !hasLanded(other);
  });
  const titles = listed(dropped.map(({ title }) => title));
  const told = withOwnWords(
    hearing(task, said),
    dropped.length > 0 ? `These tasks were closed, and did not merge: ${titles}.` : '',
  );
  const next = { ...plan, phase: plan.phase + 1, approvedBy: dropped.length > 0 ? null : plan.approvedBy };
  return save(carryOn({ ...told, guidance: [...told.guidance, ...sayingsOf(facts, said)], plan: next, planDue: true }));
}
