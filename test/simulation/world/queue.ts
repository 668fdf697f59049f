/** GitHub's merge queue, on a branch that requires Slipway's verify check. */
import { beforeQueueMerge } from '../invariants/evidence.ts';
import { after } from './clock.ts';
import { emit } from './events.ts';
import { mergedTree, mergePull, squash } from './pulls.ts';
import { APP, between, HOUR, note, SECOND, tally, world } from './world.ts';

export const entryOf = (pull) => world.queue.find((entry) => entry.pull === pull);

export function enterQueue(pull) {
  const entry = { pull, commit: null };
  world.queue.push(entry);
  rebuildQueue();
  after(HOUR, () => world.queue.includes(entry) && dequeue(pull));
}

export function leaveQueue(pull) {
  if (!entryOf(pull)) return;
  world.queue = world.queue.filter((entry) => entry.pull !== pull);
  rebuildQueue();
}

export function dequeue(pull) {
  note(`#${pull.number} leaves the queue`);
  leaveQueue(pull);
  emit({ name: 'pull_request', pull, by: APP, ref: `refs/pull/${pull.number}/merge` });
}

export function rebuildQueue() {
  const [entry] = world.queue;
  if (!entry) return;
  entry.commit = null;
  after(between(SECOND, 20 * SECOND), () => {
    if (world.queue[0] !== entry || entry.commit) return;
    if (!mergedTree(entry.pull.head)) return dequeue(entry.pull);
    entry.commit = squash(entry.pull);
    emit({ name: 'merge_group', by: APP, ref: 'refs/heads/gh-readonly-queue/main/group' });
  });
}

export function onCheckPassed(sha, name) {
  if (name !== 'Slipway verify' || world.queue[0]?.commit !== sha) return;
  after(between(SECOND, 60 * SECOND), () => {
    const [entry] = world.queue;
    if (entry?.commit !== sha) return;
    tally('merges by the queue');
    beforeQueueMerge(entry.pull, sha);
    mergePull(entry.pull, APP, sha);
  });
}
