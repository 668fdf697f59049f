import type { PullRequest } from '../records.ts';
import { found, invalid } from '../refusal.ts';
import type { World } from '../world.ts';
import { advanceQueue } from './queue.ts';
import { announce } from './thread-events.ts';
import { addToTimeline, newThread } from './threads.ts';

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body?: string;
  draft?: boolean;
  /** The fork that has the head branch, and that branch's tip. */
  fork?: { owner: string; sha: string };
}

export function findPull(world: World, number: number): PullRequest {
  return found(world.records.pulls.find((pull) => pull.number === number));
}

export function openPulls(world: World): PullRequest[] {
  return world.records.pulls.filter((pull) => pull.state === 'open');
}

export function openPull(
  world: World,
  { head, base, title, body = '', draft = false, fork }: NewPull,
  by: string,
): PullRequest {
  const headSha = fork?.sha ?? world.git.tip(head);
  const baseSha = world.git.tip(base);
  if (!headSha) throw invalid('head', `There is no branch named ${head}`);
  if (!baseSha) throw invalid('base', `There is no branch named ${base}`);
  const owner = fork?.owner ?? null;
  if (openPulls(world).some((pull) => pull.fork === owner && pull.head.ref === head && pull.base.ref === base)) {
    throw invalid('head', `A pull request already exists for ${owner ?? world.repository.owner}:${head}.`);
  }
  if (!world.git.mergeBase(baseSha, headSha)) throw invalid('head', `${head} has no history in common with ${base}`);
  if (world.git.contains(baseSha, headSha)) throw invalid('head', `No commits between ${base} and ${head}`);

  const pull: PullRequest = {
    ...newThread(world, title, body, by),
    draft,
    head: { ref: head, sha: headSha },
    base: { ref: base, sha: baseSha },
    merged: null,
    reviews: [],
    threads: [],
    fork: owner,
  };
  world.records.pulls.push(pull);
  world.git.setRef(`refs/pull/${pull.number}/head`, headSha);
  announce(world, pull, 'opened', by);
  return pull;
}

/** A fork's branch may have any name, and is never the repository's. */
export function hasHead(pull: PullRequest, branch: string): boolean {
  return pull.fork === null && pull.head.ref === branch;
}

export function followHead(world: World, pull: PullRequest, after: string, by: string): void {
  const before = pull.head.sha;
  pull.head.sha = after;
  pull.base.sha = world.git.tip(pull.base.ref) ?? pull.base.sha;
  pull.updatedAt = world.clock.tick();
  world.git.setRef(`refs/pull/${pull.number}/head`, after);
  announce(world, pull, 'synchronize', by, { before, after });
}

export function setDraft(world: World, pull: PullRequest, draft: boolean, by: string): void {
  if (pull.state === 'closed') throw invalid('state', 'The pull request is closed.');
  if (pull.draft === draft) return;
  pull.draft = draft;
  addToTimeline(world, pull, { kind: draft ? 'convert_to_draft' : 'ready_for_review' }, by);
  announce(world, pull, draft ? 'converted_to_draft' : 'ready_for_review', by);
  advanceQueue(world);
}
