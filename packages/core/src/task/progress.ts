/** Where a task stands, read from its evidence. Evidence counts only for the commit that it names. */
import type { Review } from './evidence.ts';
import type { Hold, Merge, Stage, Task } from './record.ts';

export const MAX_TRIES = 3;
export const MAX_ROUNDS = 3;

export function holdsClaim({ claim }: Task, run: { id: number; attempt: number }): boolean {
  return claim?.run === run.id && claim.attempt === run.attempt;
}

export function isVerified({ verification, work }: Task): boolean {
  return verification?.sha === work.head && verification.refusal === null;
}

/** An approval that has a finding, or leaves a "Done when" line unmet or unjudged, is none. */
export function approves(review: Review, task: Task): boolean {
  const met = review.doneWhen.filter((line) => line.met).length;
  return (
    review.verdict === 'approve' &&
    !review.needsTests &&
    review.findings.length === 0 &&
    met === review.doneWhen.length &&
    met === task.brief?.doneWhen.length
  );
}

export function isApproved(task: Task): boolean {
  const { review, work } = task;
  return review?.sha === work.head && review.unread.length === 0 && approves(review, task);
}

/** Only such a head may run in the repository's own CI, or merge. */
export function hasPassed(task: Task): boolean {
  return task.built && task.rewrite === null && isVerified(task) && isApproved(task);
}

export function commitToStage(merge: Merge): string {
  return merge.newer ?? merge.sha;
}

export function nextStage(task: Task): Stage | null {
  if (task.merge) return task.merge.verified ? null : 'verify';
  if (!task.brief) return 'triage';
  if (task.rewrite !== null || (!task.tests && task.brief.untested === null)) return 'test-writer';
  if (!task.built) return 'builder';
  if (!isVerified(task)) return 'verify';
  return isApproved(task) ? null : 'reviewer';
}

/** Puts a task in the state that its evidence calls for. */
export function carryOn(task: Task): Task {
  const finished = task.merge ? 'merged' : 'in-review';
  return { ...task, hold: null, state: nextStage(task) ? 'working' : finished };
}

export function handOver(task: Task, hold: Hold): Task {
  return { ...task, state: 'needs-human', hold, handOvers: task.handOvers + 1 };
}
