/** A task waits for the issues that block it, and one of a plan also for that plan and for a free place. */
import { PRIORITIES } from '../plan/plan.ts';
import { carryOn, handOver, hasLanded } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { listed } from '../text/lists.ts';
import { type Effect, type Rule, save } from './effects.ts';
import type { Blocker, TaskFacts } from './facts.ts';
import { awaitsMerge } from './publish.ts';
import { lookUpRelatives } from './relatives.ts';

export const makeLinks: Rule = ({ task, issue, refused }) => {
  const [link, ...links] = task.links;
  if (!link) return undefined;
  const isMade =
    link.kind === 'parent' ? issue.parent !== null : issue.blockers.some(({ number }) => number === link.issue);
  if (!isMade && refused?.effect !== 'link') return { type: 'link', link };
  // Without its parent's link, a task only goes unlisted there. Without a blocker's, it would start too soon.
  if (isMade || link.kind === 'parent' || task.state === 'paused') return save({ ...task, links });
  const message = `This task must wait for issue ${link.issue}, but GitHub refused to mark it as blocked by that. Go on once that has merged.`;
  return save(handOver({ ...task, links }, { reason: 'permission', message, log: refused?.message }));
};

export function blockersOf({ task, issue }: TaskFacts): Blocker[] {
  return issue.blockers.filter(({ name }) => !task.waived.includes(name));
}

/** A task that is at work is stopped between two runs, so it may build, but never merges. */
export const waitForOthers: Rule = (facts) => {
  const { task, job, relatives } = facts;
  const held = task.hold?.awaits === 'blockers';
  const mayWait = held || task.state === 'working' || task.state === 'blocked' || awaitsMerge(task);
  if (!mayWait || task.plan || task.merge || task.revert || task.remarks.length > 0) return undefined;
  const blocked = task.state === 'blocked' ? undefined : save({ ...task, state: 'blocked', hold: null });

  const blockers = blockersOf(facts);
  const dropped = blockers.filter(({ state }) => state === 'dropped');
  if (dropped.length > 0) return askAbout(task, dropped, 'closed as not planned');
  if (blockers.some(({ state }) => state === 'open')) return blocked;

  const wanted = lookUpRelatives(facts, [...blockers.flatMap(({ number }) => number ?? []), ...parentOf(task)]);
  if (wanted) return wanted;
  // Closing an issue also stops its task, and GitHub's button calls that "completed".
  const unmerged = blockers.filter(({ number }) => {
    const other = relatives?.get(number ?? 0)?.task;
    return other && !hasLanded(other) && other.state !== 'answered';
  });
  if (unmerged.length > 0) return askAbout(task, unmerged, 'closed before its work had merged');

  if (held || planIsStopped(facts)) return blocked;
  const hasPlace = !task.origin || (job.kind === 'ship' && job.room);
  return task.state === 'blocked' && hasPlace ? save(carryOn(task)) : undefined;
};

function planIsStopped({ task, relatives }: TaskFacts): boolean {
  return parentOf(task).some((parent) => relatives?.get(parent)?.task.state === 'paused');
}

function parentOf({ origin }: Task): number[] {
  return origin ? [origin.parent] : [];
}

function askAbout(task: Task, blockers: readonly Blocker[], what: string): Effect | undefined {
  const names = listed(blockers.map(({ name }) => name));
  const message = `This task waits for ${names}, which ${blockers.length > 1 ? 'were each' : 'was'} ${what}.`;
  if (task.hold?.message === message) return undefined;
  return save(handOver(task, { reason: 'question', message, awaits: 'blockers' }));
}

/** `/retry` on such a hold goes on without the blockers that are closed. */
export function withoutClosedBlockers(facts: TaskFacts): Task {
  const { task } = facts;
  if (task.hold?.awaits !== 'blockers') return task;
  const closed = blockersOf(facts).filter(({ state }) => state !== 'open');
  return { ...task, waived: [...task.waived, ...closed.map(({ name }) => name)] };
}

export function isWaiting({ state, hold }: Task): boolean {
  return state === 'blocked' || hold?.awaits === 'blockers';
}

/** The order in which waiting tasks are looked at. A plan comes after its tasks, to show what became of them. */
export function byTurn(a: Task, b: Task): number {
  const rank = ({ plan, origin }: Task): number =>
    plan ? PRIORITIES.length : PRIORITIES.indexOf(origin?.priority ?? 'normal');
  return rank(a) - rank(b) || a.issue - b.issue;
}

/** It counts towards `plans.parallel`. */
export function takesAPlace({ origin, state, merge }: Task): boolean {
  return origin !== null && !merge && (state === 'working' || state === 'in-review');
}
