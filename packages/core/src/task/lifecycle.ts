/** How a task begins, and begins again. */
import type { Facts } from '../decide/facts.ts';
import { carryOn, commitToStage } from './progress.ts';
import { type Ask, FORMAT, type Labelling, type Merge, type Task } from './record.ts';

export const BRANCH_PREFIX = 'slipway/';

export function newTask({ issue, base, now, task, branches }: Facts, labelling: Labelling, ask: Ask): Task {
  return {
    format: FORMAT,
    issue: issue.number,
    state: 'working',
    startedAt: labelling.at,
    updatedAt: now,
    labelling,
    ask,
    claim: null,
    lastRun: null,
    round: 1,
    interruptions: 0,
    hold: null,
    handOvers: task?.handOvers ?? 0,
    brief: null,
    areas: [],
    baseline: null,
    tests: null,
    rewrite: null,
    disputed: false,
    work: { base: base.sha, tests: base.sha, head: base.sha },
    built: false,
    summary: '',
    verification: null,
    review: null,
    branch: branchFor(issue.number, ask.title, branches),
    pushed: null,
    pushes: 0,
    firstSince: null,
    merge: null,
    staged: null,
    spent: [],
  };
}

/** A person has asked again, so the limits start afresh. */
export function resumed(task: Task, labelling: Labelling): Task {
  return carryOn({ ...task, labelling, round: 1, interruptions: 0, disputed: false, staged: null });
}

/** Other merges may have been staged since this one failed, so the newest commit takes its place. */
export function restaged(task: Task, merge: Merge, labelling: Labelling, tip: string): Task {
  const verified = merge.verified && tip === commitToStage(merge);
  const work = { base: tip, tests: tip, head: tip };
  return resumed({ ...task, work, merge: { ...merge, newer: tip, at: labelling.at, verified } }, labelling);
}

/** A conflict in tests that nobody has built on, and that no branch holds, is settled by writing them again. */
export function withoutTests(task: Task, base: string): Task {
  return { ...task, tests: null, work: { base, tests: base, head: base } };
}

/** A different ask goes through every stage again, on top of the work so far. */
export function withAsk(task: Task, ask: Ask, branches: ReadonlyMap<string, string>): Task {
  const branch = task.pushed ? task.branch : branchFor(task.issue, ask.title, branches);
  const rewrite = task.tests && 'The ask, or the comments on it, have changed since these tests were written.';
  return carryOn({ ...task, ask, branch, rewrite, brief: null, built: false, verification: null, review: null });
}

/** Letters and digits of any script, which git and GitHub take as they are. */
export function branchFor(issue: number, title: string, taken: ReadonlyMap<string, string>): string {
  const words = title
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['task'];
  const stem = `${BRANCH_PREFIX}${issue}-${[...words.join('-')].slice(0, 40).join('').replace(/-$/, '')}`;
  let name = stem;
  for (let suffix = 2; taken.has(name); suffix += 1) name = `${stem}-${suffix}`;
  return name;
}

/** The task once `work` contains newer commits. A review carries over while the patch is the same; verify never does. */
export function caughtUp(task: Task, work: Task['work'], samePatch: boolean): Task {
  const carries = samePatch && task.review?.sha === task.work.head;
  return carryOn({ ...task, work, review: carries && task.review ? { ...task.review, sha: work.head } : task.review });
}
