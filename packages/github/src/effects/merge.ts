/** The effects that put a pull request on the default branch. With an App, the merge starts the repository's `push` workflows. */
import { setTimeout } from 'node:timers/promises';
import { type Effect, type Facts, messageOf, type Pull } from '@slipway/core';
import { listRemote } from '@slipway/workspace';
import { asApp } from '../job/app.ts';
import { type Control, ONCE, statusOf } from '../job/control.ts';
import { refusedWith, Setback } from './setback.ts';

const ENQUEUE =
  'mutation ($id: ID!, $sha: GitObjectID!) { enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $sha }) { clientMutationId } }';
const DEQUEUE = 'mutation ($id: ID!) { dequeuePullRequest(input: { id: $id }) { clientMutationId } }';

/** GitHub takes a moment to see that a pull request can merge, after a push or a new status. */
const NOT_YET = /try the merge again|not mergeable|is expected|in progress/i;
const PAUSES = [1000, 4000, 10_000];

export async function merge(
  control: Control,
  facts: Facts,
  { pull, sha, title, message }: Extract<Effect, { type: 'merge' }>,
): Promise<Partial<Facts>> {
  const request = {
    ...control.repo,
    ...ONCE,
    pull_number: pull.number,
    sha,
    commit_title: title,
    commit_message: message,
  };
  const attempt = async (method: 'squash' | 'merge', pauses: readonly number[]): Promise<string> => {
    const { api } = await readyToMerge(control, facts);
    try {
      return (await api.pulls.merge({ ...request, merge_method: method })).data.sha;
    } catch (error) {
      const why = statusOf(error) === 405 ? messageOf(error) : '';
      if (method === 'squash' && /squash/i.test(why)) return attempt('merge', pauses);
      const [pause, ...later] = pauses;
      if (pause === undefined || !NOT_YET.test(why)) return refusedWith([403, 405, 409, 422], 'merge')(error);
      await setTimeout(pause);
      return attempt(method, later);
    }
  };
  const merged = await attempt('squash', PAUSES);
  // This machine's clock may be behind GitHub's.
  const at = [facts.now, facts.task?.labelling.at ?? ''].sort().at(-1) ?? facts.now;
  return { pull: { ...pull, open: false, head: sha, closedAt: at, merge: { sha: merged, at } } };
}

export async function enqueue(control: Control, facts: Facts, pull: Pull, sha: string): Promise<void> {
  const { api } = await readyToMerge(control, facts);
  await api.graphql(ENQUEUE, { ...ONCE, id: pull.id, sha }).catch((error: unknown) => {
    // GraphQL refuses with a list of errors, and no status.
    const refused = error instanceof Error && 'errors' in error && !/rate limit/i.test(error.message);
    throw refused ? new Setback(error.message, 'merge') : error;
  });
}

export async function dequeue(control: Control, pull: Pull): Promise<void> {
  await (await asApp(control)).api.graphql(DEQUEUE, { ...ONCE, id: pull.id });
}

/** `sha` pins the head, and nothing pins the base. Looking last leaves the least time for it to move. */
async function readyToMerge(control: Control, facts: Facts): Promise<Control> {
  const merger = await asApp(control).catch(refusedWith([], 'merge'));
  const { base } = await listRemote(control.git, []);
  if (base.sha !== facts.base.sha) throw new Setback('The default branch has moved.');
  return merger;
}
