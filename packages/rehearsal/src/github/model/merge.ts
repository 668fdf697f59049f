import type { MergeMethod, PullRequest } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import type { World } from '../world.ts';
import { branchMoved, type Move } from './branches.ts';
import { unmetRule } from './requirements.ts';
import { rulesFor } from './rules.ts';
import { addToTimeline, closeThread } from './threads.ts';

const CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+#(\d+)\b/gi;

export interface Merge {
  by: string;
  method: MergeMethod;
  /** Whether whoever merges may write issues. Without that, `Closes #n` does nothing. */
  closesIssues: boolean;
  /** What the head must be. */
  sha?: string;
  title?: string;
  message?: string;
}

/** Returns the commit that the base now points to. */
export function mergePull(world: World, pull: PullRequest, merge: Merge): string {
  const { git } = world;
  if (pull.state === 'closed') throw new Refusal(405, 'Pull Request is not mergeable');
  if (pull.draft) throw new Refusal(405, 'Pull Request is still a draft');
  const head = pull.fork ? pull.head.sha : found(git.tip(pull.head.ref));
  const before = found(git.tip(pull.base.ref));
  if (merge.sha !== undefined && merge.sha !== head) {
    throw new Refusal(409, 'Head branch was modified. Review and try the merge again.');
  }
  if (!world.mergeMethods.includes(merge.method)) {
    const name = merge.method === 'squash' ? 'Squash merges' : 'Merge commits';
    throw new Refusal(405, `${name} are not allowed on this repository.`);
  }
  const tree = git.mergedTree(before, head);
  if (!tree) throw new Refusal(405, 'Pull Request has merge conflicts');
  if (rulesFor(world, pull.base.ref).mergeQueue) throw new Refusal(405, 'Changes must be made through the merge queue');
  const unmet = unmetRule(world, pull);
  if (unmet) throw new Refusal(405, unmet);

  const after = mergeCommit(world, pull, { tree, base: before }, merge);
  land(world, pull, { before, after, by: merge.by, closesIssues: merge.closesIssues });
  return after;
}

export function mergeCommit(
  world: World,
  pull: PullRequest,
  { tree, base }: { tree: string; base: string },
  merge: Omit<Merge, 'closesIssues'>,
): string {
  const message = commitMessage(world, pull, merge);
  const parents = merge.method === 'squash' ? [base] : [base, pull.head.sha];
  const author = merge.method === 'squash' ? pull.author : merge.by;
  return world.git.commit({ tree, parents, message, author, date: world.clock.tick() });
}

export function land(
  world: World,
  pull: PullRequest,
  { before, after, by, closesIssues }: Omit<Move, 'branch'> & Pick<Merge, 'closesIssues'>,
): void {
  const { git } = world;
  git.setRef(`refs/heads/${pull.base.ref}`, after, before);
  pull.merged = { sha: after, by };
  addToTimeline(world, pull, { kind: 'merged' }, by);
  closeThread(world, pull, by);
  branchMoved(world, { branch: pull.base.ref, before, after, by });

  if (!closesIssues || pull.base.ref !== git.defaultBranch) return;
  const numbers = [...`${pull.body}\n${git.read(after).message}`.matchAll(CLOSES)].map(([, number]) => Number(number));
  for (const issue of world.records.issues) {
    if (numbers.includes(issue.number)) closeThread(world, issue, by);
  }
}

/** By default a squash repeats the branch's messages, and with them any `[skip ci]` or `Closes #n`. */
function commitMessage(
  world: World,
  pull: PullRequest,
  { method, title, message }: Omit<Merge, 'closesIssues'>,
): string {
  if (method === 'merge') {
    const source = `${pull.fork ?? world.repository.owner}/${pull.head.ref}`;
    return `${title ?? `Merge pull request #${pull.number} from ${source}`}\n\n${message ?? pull.title}`;
  }
  const commits = world.git.commitsBetween(pull.base.sha, pull.head.sha).reverse();
  const body = message ?? commits.map((sha) => `* ${world.git.read(sha).message}`).join('\n\n');
  return `${title ?? `${pull.title} (#${pull.number})`}\n\n${body}`;
}
