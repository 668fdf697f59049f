/** The effects on what people have said. */
import type { Facts, Place } from '@slipway/core';
import { type Control, ONCE } from '../job/control.ts';
import { comment } from './issue.ts';

const REPLY =
  'mutation ($id: ID!, $body: String!) { addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { clientMutationId } }';
const RESOLVE = 'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { clientMutationId } }';

export async function reply(control: Control, facts: Facts, to: Place, body: string): Promise<Partial<Facts>> {
  const { api, repo } = control;
  const { pull, talk, now } = facts;
  if (to.on === 'issue' || !pull || !talk) return { issue: await comment(control, facts, undefined, body) };
  if (to.thread) await api.graphql(REPLY, { ...ONCE, id: to.thread.id, body });
  else await api.issues.createComment({ ...repo, ...ONCE, issue_number: pull.number, body });
  const written = { ...to, key: `reply-${to.key}`, author: '', bot: true, ours: true, edited: false, body, at: now };
  return { talk: { ...talk, posts: [...talk.posts, written] } };
}

export async function resolveThread({ api }: Control, { talk }: Facts, id: string): Promise<Partial<Facts>> {
  await api.graphql(RESOLVE, { id });
  return { talk: talk && { ...talk, unresolved: talk.unresolved.filter((other) => other !== id) } };
}
