/** GitHub signs a commit that it makes for a bot. Made from a whole tree, it keeps every mode, link and submodule. */
import type { Work } from '@slipway/core';
import { fetchHistory, pushAtomically, treeOf } from '@slipway/workspace';
import type { Control } from '../job/control.ts';
import { refusedWith, Setback } from './setback.ts';

/** The same trees in signed commits, on top of the branch's `tip` if it has one. */
export async function signedWork(control: Control, issue: number, work: Work, tip: string | null): Promise<Work> {
  const { git } = control;
  const { base } = work;
  // GitHub needs the trees, and only a ref can bring them.
  const ref = `refs/slipway/signing/${issue}`;
  const refusal = await pushAtomically(git, [{ ref, to: work.head }]);
  if (refusal !== null) throw new Setback(refusal, 'push');

  const earlier = tip ? [tip] : [];
  const tests = work.tests === base ? base : await signed(control, work.tests, [...earlier, base], 'Add the tests');
  const parents = tests === base ? [...earlier, base] : [tests];
  const head = work.head === work.tests ? tests : await signed(control, work.head, parents, 'Make the change');
  await pushAtomically(git, [{ ref, to: null }]);
  return { base, tests, head };
}

export async function signed(
  { api, repo, git }: Control,
  like: string,
  parents: string[],
  message: string,
): Promise<string> {
  const tree = await treeOf(git, like);
  const { data } = await api.git
    .createCommit({ ...repo, tree, parents, message })
    .catch(refusedWith([403, 422], 'push'));
  if (!data.verification.verified)
    throw new Setback(`GitHub did not sign the commit: ${data.verification.reason}`, 'push');
  await fetchHistory(git, [data.sha]);
  if ((await treeOf(git, data.sha)) !== tree)
    throw new Error('GitHub signed another tree than the one that it was given.');
  return data.sha;
}
