import type { PullRequest } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import type { World } from '../world.ts';
import { branchMoved } from './branches.ts';
import { passesRequirement } from './checks.ts';
import { rulesFor } from './rules.ts';
import { addToTimeline, closeThread } from './threads.ts';

const CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+#(\d+)\b/gi;

export interface Merge {
  by: string;
  method: 'squash' | 'merge';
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
  const head = found(git.tip(pull.head.ref));
  const before = found(git.tip(pull.base.ref));
  if (merge.sha !== undefined && merge.sha !== head) {
    throw new Refusal(409, 'Head branch was modified. Review and try the merge again.');
  }
  const tree = git.mergedTree(before, head);
  if (!tree) throw new Refusal(405, 'Pull Request has merge conflicts');
  const unmet = rulesFor(world, pull.base.ref).checks.find((name) => !passesRequirement(world, head, name));
  if (unmet) throw new Refusal(405, `Required status check "${unmet}" is expected.`);

  const message = commitMessage(world, pull, merge);
  const parents = merge.method === 'squash' ? [before] : [before, head];
  const author = merge.method === 'squash' ? pull.author : merge.by;
  const after = git.commit({ tree, parents, message, author, date: world.clock.tick() });
  git.setRef(`refs/heads/${pull.base.ref}`, after, before);
  pull.merged = { sha: after, by: merge.by };
  addToTimeline(world, pull, { kind: 'merged' }, merge.by);
  closeThread(world, pull, merge.by);
  branchMoved(world, { branch: pull.base.ref, before, after, by: merge.by });

  if (merge.closesIssues && pull.base.ref === git.defaultBranch) {
    const numbers = [...`${pull.body}\n${message}`.matchAll(CLOSES)].map(([, number]) => Number(number));
    for (const issue of world.records.issues) {
      if (numbers.includes(issue.number)) closeThread(world, issue, merge.by);
    }
  }
  return after;
}

/** By default a squash repeats the branch's messages, and with them any `[skip ci]` or `Closes #n`. */
function commitMessage(world: World, pull: PullRequest, { method, title, message }: Merge): string {
  if (method === 'merge') {
    const source = `${world.repository.owner}/${pull.head.ref}`;
    return `${title ?? `Merge pull request #${pull.number} from ${source}`}\n\n${message ?? pull.title}`;
  }
  const commits = world.git.commitsBetween(pull.base.sha, pull.head.sha).reverse();
  const body = message ?? commits.map((sha) => `* ${world.git.read(sha).message}`).join('\n\n');
  return `${title ?? `${pull.title} (#${pull.number})`}\n\n${body}`;
}
