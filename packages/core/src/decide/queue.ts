/** GitHub's merge queue. A task enters it alone, so that what the queue merges is the tree that was verified. */
import { pullView } from '../display/pull.ts';
import { carryOn, handOver, hasPassed } from '../task/progress.ts';
import { type Effect, type Rule, save, waitFor } from './effects.ts';
import type { Pull, TaskFacts } from './facts.ts';
import { awaitsMerge, openPull } from './publish.ts';
import { openThreads } from './talk.ts';

export function enqueue({ task, settings, done }: TaskFacts, pull: Pull): Effect | undefined {
  if (!settings.app) {
    const message =
      'The branch has a merge queue, which stalls on what `GITHUB_TOKEN` puts into it. Give Slipway a GitHub App, or add the pull request to the queue yourself.';
    return waitFor(task, 'permission', message);
  }
  return settings.queueLength === 0 && !done.has('enqueue') && !done.has('dequeue')
    ? { type: 'enqueue', pull, sha: task.work.head }
    : undefined;
}

/** Without an App, or for a task that is not ready, a person has put it there. That is their merge. */
export const noteQueued: Rule = (facts) => {
  const { task, settings, now } = facts;
  const ours = settings.app && awaitsMerge(task) && hasPassed(task);
  return ours && task.queued === null && openPull(facts)?.queue?.entered
    ? save(carryOn({ ...task, queued: task.work.head, firstSince: now }))
    : undefined;
};

export const followQueue: Rule = (facts) => {
  const { task, merged, done } = facts;
  const pull = openPull(facts);
  const { head } = task.work;
  if (!pull?.queue || task.merge || task.queued === null) return undefined;
  const wanted = task.state === 'in-review' && hasPassed(task) && !pull.changesRequested;

  if (!pull.queue.entered) {
    if (task.queued !== head || !wanted || done.has('dequeue')) return save({ ...task, queued: null });
    const message =
      "The pull request left the merge queue without merging. Its page says why, and links to the queue's checks.";
    return save(handOver({ ...task, queued: null }, { reason: 'stuck', message }));
  }
  if (done.has('dequeue')) return undefined;
  if (!wanted || task.queued !== head) return { type: 'dequeue', pull };
  const threads = openThreads(facts, pull);
  if (typeof threads !== 'number') return threads;
  if (threads > 0) return { type: 'dequeue', pull };

  const { commit } = pull.queue;
  // The queue may merge the moment that it has these checks, so what is owed to people is posted first.
  if (!commit || done.has('vouch') || task.replies.length > 0) return undefined;
  if (merged?.sha !== commit) return { type: 'look-up', what: 'merge', sha: commit, verified: head };
  return merged.asVerified
    ? { type: 'vouch', sha: commit, checks: pullView(facts, commit).checks }
    : { type: 'dequeue', pull };
};
