/** The ref that holds what all tasks share. */
import { parseShared, SHARED_FILE, SHARED_REF, type Shared } from '@slipway/core';
import { commitTree, fetchCommits, type Git, listRemote, type RefUpdate, readText } from '@slipway/workspace';

export async function readShared(git: Git): Promise<Shared> {
  return sharedAt(git, (await listRemote(git, [SHARED_REF])).refs.get(SHARED_REF) ?? null);
}

export async function sharedAt(git: Git, commit: string | null): Promise<Shared> {
  if (commit) await fetchCommits(git, [commit]);
  return parseShared(commit && (await readText(git, `${commit}:${SHARED_FILE}`)));
}

/** Pushing the update that this returns is the compare-and-swap. */
export async function commitShared(git: Git, from: string | null, shared: Shared): Promise<RefUpdate> {
  const blob = await git.text(['hash-object', '-w', '--stdin'], { input: `${JSON.stringify(shared, null, 2)}\n` });
  const tree = await git.text(['mktree'], { input: `100644 blob ${blob}\t${SHARED_FILE}\n` });
  return { ref: SHARED_REF, from, to: await commitTree(git, tree, from ? [from] : [], 'shared') };
}
