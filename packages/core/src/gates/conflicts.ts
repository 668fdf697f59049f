/** A conflict with the default branch goes to the agent that may write the files. */
import type { Refusal } from '../task/evidence.ts';
import { forMending, MAX_CONFLICTS } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { listed } from '../text/lists.ts';

/** What git writes after the marks that open and close a conflict. No honest file has these lines. */
export const CONFLICT_SIDES = { ours: 'slipway/this-task', theirs: 'slipway/default-branch' };

export interface Conflicts {
  /** In the test-writer's files. */
  tests: readonly string[];
  others: readonly string[];
}

export function mayResolve({ conflicts, revert }: Task): boolean {
  return revert === null && conflicts < MAX_CONFLICTS;
}

/** The work has the default branch in it, and git's marks where the two disagree. */
export function inConflict(task: Task, { tests, others }: Conflicts): Task {
  const about = (paths: readonly string[]): string =>
    `The default branch has moved on, and conflicts with this task in ${listed(paths)}. Git has marked each place. Keep what both sides meant, and remove the marks. A file without marks was deleted or moved on one side.`;
  const rewrite = tests.length > 0 ? [task.rewrite ?? [], about(tests)].flat().join('\n\n') : task.rewrite;
  const why =
    others.length > 0
      ? about(others)
      : 'The default branch has moved on, and the tests were mended to fit it. See that they pass.';
  return forMending({ ...task, rewrite, conflicts: task.conflicts + 1 }, { cause: 'conflict', why, log: '' });
}

/** Marks in a file that no test reads would pass every other gate. */
export function conflictRefusal(marked: readonly string[]): Refusal | null {
  return marked.length > 0
    ? { gate: 'conflict', why: `Git's conflict marks are still in ${listed(marked)}.`, log: '' }
    : null;
}
