import type { PullView } from '../display/pull.ts';
import type { PullEvent } from '../gates/due-workflows.ts';
import type { Deployment } from '../task/evidence.ts';
import type { Task } from '../task/record.ts';
import type { Policy, Pull, TaskFacts } from './facts.ts';

/** Asks for a fact that was not read up front. */
export type LookUp =
  | { type: 'look-up'; what: 'writers'; logins: readonly string[] }
  | { type: 'look-up'; what: 'claim'; run: number }
  | { type: 'look-up'; what: 'change'; task: Task }
  | { type: 'look-up'; what: 'checks'; task: Task; event: PullEvent }
  | { type: 'look-up'; what: 'merge'; sha: string; verified: string };

/** Writes the record. What else it names happens in the same atomic push, or not at all. */
export interface Save {
  type: 'save';
  task: Task;
  /** Puts the work on the task's branch. A draft gets one more commit, which starts no CI. */
  push?: 'passed' | 'draft';
  deleteBranch?: boolean;
}

export type Effect =
  | LookUp
  | Save
  /** Brings the default branch and other people's commits into the work, then saves. */
  | { type: 'catch-up'; task: Task }
  | { type: 'archive' }
  | { type: 'turn-away'; why: string }
  | { type: 'show-pull'; view: PullView }
  | { type: 'merge'; pull: Pull; sha: string; title: string; message: string }
  | { type: 'close-issue' }
  | { type: 'deploy'; sha: string }
  | { type: 'record-deployment'; deployment: Deployment; url: string | undefined }
  | { type: 'comment'; id: number | undefined; body: string }
  | { type: 'add-label' | 'remove-label'; label: string }
  | { type: 'start-task' | 'start-ship' };

/** Returns nothing when it has nothing to do. */
export type Rule = (facts: TaskFacts, policy: Policy) => Effect | undefined;

export function save(task: Task): Save {
  return { type: 'save', task };
}
