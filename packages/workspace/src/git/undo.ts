import type { Work } from '@slipway/core';
import type { CaughtUp } from './catch-up.ts';
import type { Git } from './git.ts';
import { mergeTrees } from './merge-trees.ts';
import { fetchCommits } from './remote.ts';
import { changesBetween, commitChanges, overlay } from './trees.ts';

/** Work on top of `base` that takes back what a merge did. The files that `isTest` picks make up its tests. */
export async function undoMerge(
  git: Git,
  merge: { sha: string; before: string },
  base: string,
  isTest: (path: string) => boolean,
): Promise<CaughtUp> {
  await fetchCommits(git, [merge.sha, merge.before, base]);
  const { tree, conflicts } = await mergeTrees(git, merge.sha, merge.before, base);
  if (conflicts.length > 0) return { conflicts };
  const message = `Revert ${merge.sha}`;
  const testFiles = (await changesBetween(git, base, tree)).filter(({ path }) => isTest(path));
  const tests = await commitChanges(git, await overlay(git, base, testFiles), base, message);
  const work: Work = { base, tests, head: await commitChanges(git, tree, tests, message) };
  return { work };
}
