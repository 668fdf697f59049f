import { type Comment, type Issue, isStartLabel, type Pull, UserError } from '@slipway/core';
import { z } from 'zod';
import type { Control } from '../job/control.ts';
import { THREAD_QUERY } from './thread-query.ts';

/** Whom GitHub names as the author of what `GITHUB_TOKEN` writes. */
const OUR_LOGIN = 'github-actions';

const time = z.string().transform((text) => new Date(text).toISOString());
/** Null for a deleted account. */
const actor = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((who) => ({ login: who?.login ?? 'ghost', bot: who?.__typename !== 'User' }));
const nodes = <Node>(node: z.ZodType<Node>): z.ZodType<Node[]> =>
  z.object({ nodes: z.array(node) }).transform((list) => list.nodes);

const commentSchema = z
  .object({
    fullDatabaseId: z.coerce.number(),
    body: z.string(),
    createdAt: time,
    lastEditedAt: time.nullable(),
    author: actor,
  })
  .transform(
    ({ fullDatabaseId, body, createdAt, lastEditedAt, author }): Comment => ({
      id: fullDatabaseId,
      author: author.login,
      bot: author.bot,
      ours: author.bot && author.login === OUR_LOGIN,
      body,
      at: lastEditedAt ?? createdAt,
    }),
  );

const eventSchema = z.discriminatedUnion('__typename', [
  z.object({
    __typename: z.literal('LabeledEvent'),
    id: z.string(),
    createdAt: time,
    label: z.object({ name: z.string() }),
    actor,
  }),
  z.object({ __typename: z.literal('RenamedTitleEvent'), createdAt: time }),
]);

const issueSchema = z.object({
  title: z.string(),
  body: z.string(),
  state: z.string(),
  lastEditedAt: time.nullable(),
  labels: nodes(z.object({ name: z.string() })),
  timelineItems: nodes(eventSchema),
  comments: z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(commentSchema),
  }),
});

const pullSchema = z.object({
  id: z.string(),
  number: z.int(),
  body: z.string(),
  state: z.string(),
  isDraft: z.boolean(),
  isCrossRepository: z.boolean(),
  closedAt: time.nullable(),
  baseRefName: z.string(),
  headRefOid: z.string(),
  reviewDecision: z.string().nullable(),
  latestOpinionatedReviews: nodes(z.object({ state: z.string() })).nullable(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
});

const pageSchema = z.object({ repository: z.object({ issue: issueSchema, pullRequests: nodes(pullSchema) }) });
const notFoundSchema = z.object({ errors: z.tuple([z.object({ type: z.literal('NOT_FOUND') })]) });

/** It was deleted or moved, or the number is a pull request's. */
export class NoSuchIssue extends UserError {}

/** GitHub ends a thread at 2,500 comments, which bounds the pages. */
export async function readThread(
  control: Control,
  number: number,
  branch: string,
): Promise<{ issue: Issue; pull: Pull | null }> {
  const read = async (after: string | null): Promise<z.infer<typeof pageSchema>['repository']> => {
    const answer = await control.api
      .graphql(THREAD_QUERY, { ...control.repo, number, branch, after })
      .catch((error: unknown) => {
        throw notFoundSchema.safeParse(error).success
          ? new NoSuchIssue(`There is no issue #${number}. Check the number.`)
          : error;
      });
    return pageSchema.parse(answer).repository;
  };
  const { issue, pullRequests } = await read(null);
  const comments = issue.comments.nodes;
  for (let page = issue.comments; page.pageInfo.hasNextPage; comments.push(...page.nodes)) {
    page = (await read(page.pageInfo.endCursor)).issue.comments;
  }
  // Anyone can give a fork's branch the name of ours.
  const pull = pullRequests.findLast(({ isCrossRepository }) => !isCrossRepository);
  return { issue: issueOf(number, issue, comments), pull: pull ? pullOf(pull) : null };
}

function issueOf(number: number, issue: z.infer<typeof issueSchema>, comments: Comment[]): Issue {
  const labelled = issue.timelineItems
    .filter((event) => 'label' in event)
    .findLast(({ label }) => isStartLabel(label.name));
  const renamed = issue.timelineItems.findLast((event) => !('label' in event));
  return {
    number,
    comments,
    title: issue.title,
    body: issue.body,
    open: issue.state === 'OPEN',
    editedAt: [issue.lastEditedAt, renamed?.createdAt].filter(Boolean).sort().at(-1) ?? null,
    labels: issue.labels.map(({ name }) => name),
    labelling: labelled
      ? { id: labelled.id, by: labelled.actor.login, bot: labelled.actor.bot, at: labelled.createdAt }
      : null,
  };
}

function pullOf(pull: z.infer<typeof pullSchema>): Pull {
  const { id, number, body, closedAt, mergeCommit } = pull;
  // The decision is null unless the branch requires reviews.
  const opinions = [pull.reviewDecision, ...(pull.latestOpinionatedReviews ?? []).map(({ state }) => state)];
  return {
    id,
    number,
    body,
    closedAt,
    open: pull.state === 'OPEN',
    draft: pull.isDraft,
    base: pull.baseRefName,
    head: pull.headRefOid,
    changesRequested: opinions.includes('CHANGES_REQUESTED'),
    merge: mergeCommit && closedAt ? { sha: mergeCommit.oid, at: closedAt } : null,
  };
}
