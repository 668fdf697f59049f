/** Brings newer commits into a task's work. Its commits are only ever added to, so no push needs force. */
import type { Work } from '@slipway/core';
import { decodePath, type Git } from './git.ts';
import { fetchHistory } from './remote.ts';
import { changesBetween, commitTree, overlay, treeOf } from './trees.ts';

export type CaughtUp = { work: Work } | { conflicts: string[] };

/** Puts the work on top of a newer commit of the default branch. */
export async function mergeBase(git: Git, work: Work, base: string): Promise<CaughtUp> {
  if (base === work.base) return { work };
  if (work.head === work.base) return { work: { base, tests: base, head: base } };
  const message = 'Merge the default branch';
  const headTree = await mergeTrees(git, work.base, work.head, base);
  if (Array.isArray(headTree)) return { conflicts: headTree };
  const testsTree = await mergeTrees(git, work.base, work.tests, base);
  if (Array.isArray(testsTree)) return { conflicts: testsTree };

  const tests = work.tests === work.base ? base : await commitTree(git, testsTree, [work.tests, base], message);
  const head = work.head === work.tests ? tests : await commitTree(git, headTree, [work.head, tests], message);
  return { work: { base, tests, head } };
}

export interface Branch {
  /** The newest commit that both the branch and the work contain. */
  pushed: string;
  tip: string;
  /** The default branch's tip. */
  base: string;
}

/** Takes in what others have pushed to the task's branch. What they did to a test stands, and is locked as it is. */
export async function mergeBranch(
  git: Git,
  work: Work,
  branch: Branch,
  isTest: (path: string) => boolean,
): Promise<CaughtUp> {
  const message = 'Merge the branch';
  await fetchHistory(git, [branch.tip]);
  if (await isEmptyCommit(git, branch.tip, branch.pushed)) {
    return { work: { ...work, head: await commitTree(git, work.head, [work.head, branch.tip], message) } };
  }

  const tree = await mergeTrees(git, branch.pushed, work.head, branch.tip);
  if (Array.isArray(tree)) return { conflicts: tree };
  // They may have merged the default branch, to settle a conflict. Only its history can tell how far.
  await fetchHistory(git, [branch.base, branch.tip], true);
  const joined = await commitTree(git, tree, [work.head, branch.tip], message);
  const base = await git.text(['merge-base', joined, branch.base]);

  const theirs = await changesBetween(git, branch.pushed, branch.tip);
  const written = await changesBetween(git, work.base, work.tests);
  const locked = new Set([...written, ...theirs.filter(({ path }) => isTest(path))].map(({ raw }) => raw));
  const testFiles = (await changesBetween(git, base, tree)).filter(({ raw }) => locked.has(raw));
  const tests = await commitTree(git, await overlay(git, base, testFiles), [work.tests, base], message);
  return { work: { base, tests, head: await commitTree(git, tree, [work.head, branch.tip, tests], message) } };
}

/** Equal trees are not enough: a merge that settles a conflict in the branch's favour changes no file either. */
async function isEmptyCommit(git: Git, commit: string, parent: string): Promise<boolean> {
  const parents = await git.text(['rev-parse', `${commit}^@`]);
  return parents === parent && (await treeOf(git, commit)) === (await treeOf(git, parent));
}

/** Returns the merged tree, or the paths that conflict. */
async function mergeTrees(git: Git, common: string, ours: string, theirs: string): Promise<string | string[]> {
  // The history that would lead git to the common commit has not been fetched, so it gets a made-up one.
  const root = await commitTree(git, common, [], 'common');
  const sides = [await commitTree(git, ours, [root], 'ours'), await commitTree(git, theirs, [root], 'theirs')];
  const { code, out } = await git.run(['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ...sides], {
    accept: [1],
  });
  const [tree = '', ...conflicts] = out.toString('latin1').split('\0').filter(Boolean);
  return code === 0 ? tree : conflicts.map(decodePath);
}
