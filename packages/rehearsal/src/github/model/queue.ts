/** The default branch's merge queue. It builds one group at a time, of one pull request. */
import type { PullRequest, QueueEntry } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { simpleCommitShape } from '../shapes/commit.ts';
import type { World } from '../world.ts';
import { failsRequirement, passesRequirement } from './checks.ts';
import { fire, isMuted } from './events.ts';
import { land, mergeCommit } from './merge.ts';
import { findPull } from './pulls.ts';
import { unmetRule } from './requirements.ts';
import { rulesFor } from './rules.ts';
import { announce } from './thread-events.ts';

/** The entry has no group yet: call `advanceQueue` next. */
export function enqueue(world: World, pull: PullRequest, by: string, expectedHead = pull.head.sha): QueueEntry {
  const refusal = whyNotQueued(world, pull, expectedHead);
  if (refusal) throw new Refusal(422, refusal);
  const { number, head } = pull;
  const entry = { id: world.nextId(), number, sha: head.sha, by, createdAt: world.clock.tick(), group: null };
  world.records.queue.push(entry);
  announce(world, pull, 'enqueued', by);
  return entry;
}

export function dequeue(world: World, pull: PullRequest, by: string): QueueEntry {
  const entry = world.records.queue.find(({ number }) => number === pull.number);
  if (!entry) throw new Refusal(422, 'Pull request is not in the merge queue');
  eject(world, entry, 'MANUAL', by);
  advanceQueue(world);
  return entry;
}

/** Does whatever is due. With no check required, a group waits for `endGroup`, so that a test can see it wait. */
export function advanceQueue(world: World): void {
  const { queue } = world.records;
  for (const entry of [...queue]) {
    const pull = findPull(world, entry.number);
    if (pull.state === 'closed' || pull.draft || pull.head.sha !== entry.sha) eject(world, entry, 'MANUAL');
  }
  const [first] = queue;
  if (!first) return;
  const { group } = first;
  if (group?.base !== world.git.defaultTip()) {
    buildGroup(world, first);
    return;
  }
  const { checks } = rulesFor(world, world.git.defaultBranch);
  if (checks.some((name) => failsRequirement(world, group.sha, name))) endGroup(world, 'failure');
  else if (checks.length > 0 && checks.every((name) => passesRequirement(world, group.sha, name))) {
    endGroup(world, 'success');
  }
}

/** Lands or ejects the first in line, and returns its number. */
export function endGroup(world: World, result: 'success' | 'failure'): number | undefined {
  const [first] = world.records.queue;
  if (!first?.group) return undefined;
  const { group, by, number } = first;
  if (result === 'failure') eject(world, first, 'CI_FAILURE');
  else {
    remove(world, first);
    // What a job's token left to GitHub to merge later closes no issue.
    land(world, findPull(world, number), {
      before: group.base,
      after: group.sha,
      by,
      closesIssues: !isMuted(world, by),
    });
  }
  advanceQueue(world);
  return number;
}

function whyNotQueued(world: World, pull: PullRequest, expectedHead: string): string | undefined {
  const { git, records } = world;
  if (!rulesFor(world, pull.base.ref).mergeQueue) return `No merge queue found for branch '${pull.base.ref}'`;
  if (pull.state === 'closed') return 'Pull request is closed';
  if (pull.draft) return 'Pull request is in draft';
  if (expectedHead !== pull.head.sha) return 'Head branch was modified. Review and try the merge again.';
  if (records.queue.some(({ number }) => number === pull.number)) return 'Pull request is already in the queue';
  if (!git.mergedTree(git.defaultTip(), pull.head.sha)) return 'Pull request has merge conflicts';
  return unmetRule(world, pull);
}

function buildGroup(world: World, entry: QueueEntry): void {
  const { git } = world;
  const base = git.defaultTip();
  const tree = git.mergedTree(base, entry.sha);
  if (!tree) {
    eject(world, entry, 'MERGE_CONFLICT');
    advanceQueue(world);
    return;
  }
  const method = world.mergeMethods.includes('squash') ? 'squash' : 'merge';
  const sha = mergeCommit(world, findPull(world, entry.number), { tree, base }, { method, by: entry.by });
  const ref = `refs/heads/gh-readonly-queue/${git.defaultBranch}/pr-${entry.number}-${base}`;
  if (entry.group) git.deleteRef(entry.group.ref);
  git.setRef(ref, sha);
  entry.group = { sha, base, ref };
  const merge_group = {
    head_sha: sha,
    head_ref: ref,
    base_sha: base,
    base_ref: `refs/heads/${git.defaultBranch}`,
    head_commit: simpleCommitShape(world, sha),
  };
  fire(world, { name: 'merge_group', actor: entry.by, ref, sha, payload: { action: 'checks_requested', merge_group } });
}

/** What the queue does by itself is put down to whoever queued the entry, so a job's token hears nothing of it. */
function eject(world: World, entry: QueueEntry, reason: string, by = entry.by): void {
  remove(world, entry);
  announce(world, findPull(world, entry.number), 'dequeued', by, { reason });
}

function remove({ records: { queue }, git }: World, entry: QueueEntry): void {
  queue.splice(queue.indexOf(entry), 1);
  if (entry.group) git.deleteRef(entry.group.ref);
}
