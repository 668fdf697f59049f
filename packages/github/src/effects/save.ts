/** The effects that write to the ledger. */
import {
  areasOf,
  caughtUp,
  type Facts,
  listed,
  named,
  type Policy,
  type Save,
  type Task,
  testPathMatcher,
  type Work,
} from '@slipway/core';
import {
  type CaughtUp,
  changesBetween,
  commitTree,
  type Git,
  mergeBase,
  mergeBranch,
  patchId,
  pushAtomically,
} from '@slipway/workspace';
import { archiving, commitTask, loadWork } from '../ledger.ts';
import { Setback } from './setback.ts';

export async function save(git: Git, facts: Facts, effect: Save): Promise<Partial<Facts>> {
  const task = { ...effect.task, updatedAt: facts.now };
  const { commit, updates } = await commitTask(git, facts, task);
  const branches = new Map(facts.branches);
  const ref = `refs/heads/${task.branch}`;
  const tip = branches.get(task.branch) ?? null;

  if (effect.push) {
    await loadWork(git, facts);
    const { head } = task.work;
    const to = effect.push === 'passed' ? head : await commitTree(git, head, [head], 'Hand the work over [skip ci]');
    // The lease is on a commit that the work contains, so this can only add to the branch.
    updates.push({ ref, from: tip && (facts.task?.pushed ?? null), to });
    branches.set(task.branch, to);
  }
  if (effect.deleteBranch) {
    updates.push({ ref, from: tip, to: null });
    branches.delete(task.branch);
  }

  const refusal = await pushAtomically(git, updates);
  if (refusal !== null) throw new Setback(refusal, effect.push || effect.deleteBranch ? 'push' : undefined);
  return { task, branches, ledger: { commit, archived: false } };
}

export async function archive(
  git: Git,
  { issue, ledger }: { issue: number; ledger: Facts['ledger'] },
): Promise<Partial<Facts>> {
  if (!ledger) return {};
  const refusal = await pushAtomically(git, archiving(issue, ledger.commit));
  if (refusal !== null) throw new Setback(refusal);
  return { ledger: { ...ledger, archived: true } };
}

export async function catchUp(git: Git, facts: Facts, { config }: Policy, task: Task): Promise<Partial<Facts>> {
  await loadWork(git, facts);
  const { base } = facts;
  const settled = (result: CaughtUp, other: string): Work => {
    if ('work' in result) return result.work;
    const remedy = `Merge ${named(base.branch)} into ${named(task.branch)}, settle the conflict and push.`;
    throw new Setback(`The work conflicts with ${other} in ${listed(result.conflicts)}. ${remedy}`, 'catch-up');
  };

  let { work, pushed } = task;
  const tip = facts.branches.get(task.branch);
  if (pushed && tip && tip !== pushed) {
    const isTest = config ? testPathMatcher(config) : (): boolean => false;
    work = settled(await mergeBranch(git, work, { pushed, tip, base: base.sha }, isTest), 'new commits on its branch');
    pushed = tip;
  }
  work = settled(await mergeBase(git, work, base.sha), 'the default branch');
  // Someone else's commits may reach into an area that needs another runner.
  const areas = config
    ? areasOf(config, task.areas, await changesBetween(git, work.base, work.head)).map(({ name }) => name)
    : task.areas;
  const samePatch = task.review !== null && (await patchId(git, task.work)) === (await patchId(git, work));
  return save(git, facts, { type: 'save', task: caughtUp({ ...task, pushed, areas }, work, samePatch) });
}
