import { type Comment, keyOf, type Post, type Pull, type Talk } from '@slipway/core';
import { z } from 'zod';
import type { Control } from '../job/control.ts';
import { allOf, commentSchema, nodes, pageOf } from './graphql.ts';
import { COMMENT, MORE } from './thread-query.ts';

/** A review that has not been sent is its author's alone. Once it is, it dates from then. */
const sent = z
  .looseObject({ state: z.string(), submittedAt: z.string().nullish() })
  .transform((post) => (post.state === 'PENDING' ? null : { ...post, createdAt: post.submittedAt ?? post.createdAt }))
  .transform((post) => post && commentSchema.parse(post));

const threadSchema = z.object({
  id: z.string(),
  isResolved: z.boolean(),
  path: z.string(),
  line: z.int().nullable(),
  comments: nodes(sent),
});

const FIELDS = {
  comments: COMMENT,
  reviews: `${COMMENT} state submittedAt`,
  reviewThreads: `id isResolved path line comments(last: 100) { nodes { ${COMMENT} state } }`,
};
const QUERY = `
  query Talk($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        ${Object.entries(FIELDS)
          .map(([list, fields]) => `${list}(first: 100) { ${MORE} nodes { ${fields} } }`)
          .join('\n')}
      }
    }
  }`;

const firstPages = z.object({
  comments: pageOf(commentSchema),
  reviews: pageOf(sent),
  reviewThreads: pageOf(threadSchema),
});
const answerSchema = z.object({ repository: z.object({ pullRequest: firstPages }) });

export async function readTalk(control: Control, { number }: Pull): Promise<Talk> {
  const first = answerSchema.parse(await control.api.graphql(QUERY, { ...control.repo, number })).repository
    .pullRequest;
  const list = (name: keyof typeof FIELDS): { path: string[]; fields: string } => ({
    path: [`pullRequest(number: ${number})`, `${name}(first: 100, after: $after)`],
    fields: FIELDS[name],
  });
  const comments = await allOf(control, { ...list('comments'), node: commentSchema }, first.comments);
  const reviews = await allOf(control, { ...list('reviews'), node: sent }, first.reviews);
  const threads = await allOf(control, { ...list('reviewThreads'), node: threadSchema }, first.reviewThreads);

  const post = (comment: Comment, key: string, thread: Post['thread'] = null): Post => ({
    ...comment,
    key,
    on: 'pull',
    thread,
  });
  const posts = [
    ...comments.map((comment) => post(comment, keyOf(comment))),
    ...reviews.flatMap((review) => (review?.body ? post(review, `review-${review.id}`) : [])),
    ...threads.flatMap(({ id, path, line, comments }) =>
      comments.flatMap((comment) => (comment ? post(comment, `line-${comment.id}`, { id, path, line }) : [])),
    ),
  ];
  return { posts, unresolved: threads.filter(({ isResolved }) => !isResolved).map(({ id }) => id) };
}
