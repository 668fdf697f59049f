import { type Comment, type Facts, type Issue, isStartLabel, type Pull, START_LABEL, UserError } from '@slipway/core';
import { z } from 'zod';
import type { Control } from '../job/control.ts';
import { actor, allOf, commentSchema, nodes, pageOf, time } from './graphql.ts';
import { blockerOf, blockerSchema } from './relations.ts';
import { COMMENT, threadsQuery } from './thread-query.ts';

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
  fullDatabaseId: z.coerce.number(),
  parent: z.object({ number: z.int() }).nullable(),
  blockedBy: nodes(blockerSchema),
  title: z.string(),
  body: z.string(),
  state: z.string(),
  lastEditedAt: time.nullable(),
  labels: nodes(z.object({ name: z.string() })),
  timelineItems: nodes(eventSchema),
  comments: pageOf(commentSchema),
});

const latest = z
  .object({ totalCount: z.int(), nodes: z.array(z.object({ id: z.string() })) })
  .transform(({ totalCount, nodes }) => (totalCount > 0 ? `${totalCount} ${nodes[0]?.id}` : ''));
const commit = z.object({ oid: z.string() }).nullable();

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
  comments: latest,
  reviews: latest,
  isMergeQueueEnabled: z.boolean(),
  isInMergeQueue: z.boolean(),
  mergeQueueEntry: z.object({ headCommit: commit }).nullable(),
  mergeCommit: commit,
});

const repositorySchema = z.looseObject({
  defaultBranchRef: z
    .object({
      refUpdateRule: z.object({ requiresSignatures: z.boolean() }).nullable(),
      rules: nodes(z.object({ type: z.string() })).nullable(),
    })
    .nullable(),
  isPrivate: z.boolean(),
  mergeQueue: z.object({ entries: z.object({ totalCount: z.int() }).nullable() }).nullable(),
});

const answerSchema = z.object({ repository: repositorySchema });
const maybeIssueSchema = issueSchema.nullable();
const pullsSchema = nodes(pullSchema);

/** GitHub answers the rest of a query that names a missing issue, or something that the token may not read. */
const partialSchema = z.object({
  data: z.object({ repository: z.looseObject({}) }),
  errors: z.array(
    z.union([
      z.object({ type: z.literal('NOT_FOUND'), path: z.tuple([z.string(), z.string().startsWith('issue')]) }),
      z.object({
        type: z.literal('FORBIDDEN'),
        path: z.tuple([z.string(), z.literal('defaultBranchRef')], z.unknown()),
      }),
      z.object({ path: z.tuple([z.string(), z.string(), z.literal('parent')], z.unknown()) }),
      z.object({ path: z.tuple([z.string(), z.string(), z.literal('blockedBy'), z.literal('nodes'), z.int()]) }),
    ]),
  ),
});

/** It was deleted or moved, or the number is a pull request's. */
export class NoSuchIssue extends UserError {}

export type Thread = Pick<Facts, 'issue' | 'pull' | 'settings'>;

/** Takes each issue with its task's branch, and asks once for all. What is returned finishes the reading of one. */
export async function readThreads(
  control: Control,
  branches: ReadonlyMap<number, string>,
): Promise<(number: number, task: Facts['task']) => Promise<Thread>> {
  const variables = Object.fromEntries([...branches].map(([issue, branch]) => [`branch${issue}`, branch]));
  const answer = await control.api
    .graphql(threadsQuery([...branches.keys()]), { ...control.repo, ...variables })
    .catch((error: unknown) => partialSchema.safeParse(error).data?.data ?? Promise.reject(error));
  const { repository } = answerSchema.parse(answer);
  const { refUpdateRule, rules } = repository.defaultBranchRef ?? {};
  const settings = {
    isPrivate: repository.isPrivate,
    signatures: Boolean(refUpdateRule?.requiresSignatures || rules?.some(({ type }) => type === 'REQUIRED_SIGNATURES')),
    queueLength: repository.mergeQueue?.entries?.totalCount ?? 0,
    app: control.app !== null,
  };

  return async (number, task) => {
    const issue = maybeIssueSchema.parse(repository[`issue${number}`]);
    if (!issue) throw new NoSuchIssue(`There is no issue #${number}. Check the number.`);
    // GitHub ends a thread at 2,500 comments, which bounds the pages.
    const path = [`issue(number: ${number})`, 'comments(first: 100, after: $after)'];
    const comments = await allOf(control, { path, fields: COMMENT, node: commentSchema }, issue.comments);
    // Anyone can give a fork's branch the name of ours.
    const own = pullsSchema.parse(repository[`pulls${number}`]).filter(({ isCrossRepository }) => !isCrossRepository);
    const pulls = own.map(pullOf);
    // A job with old facts may have opened another just after the merge, which must not hide it.
    const merged = pulls.findLast(
      (pull) => task && pull.merge && pull.number > task.pastPull && pull.merge.at >= task.startedAt,
    );
    return { issue: issueOf(control, number, issue, comments), pull: merged ?? pulls.at(-1) ?? null, settings };
  };
}

/** The open issues that have the label, whether or not they have become tasks. */
export function readLabelled(control: Control): Promise<number[]> {
  const path = [`issues(labels: ["${START_LABEL}"], states: OPEN, first: 100, after: $after)`];
  return allOf(control, {
    path,
    fields: 'number',
    node: z.object({ number: z.int() }).transform(({ number }) => number),
  });
}

function issueOf(control: Control, number: number, issue: z.infer<typeof issueSchema>, comments: Comment[]): Issue {
  const labelled = issue.timelineItems
    .filter((event) => 'label' in event)
    .findLast(({ label }) => isStartLabel(label.name));
  const renamed = issue.timelineItems.findLast((event) => !('label' in event));
  return {
    id: issue.fullDatabaseId,
    number,
    comments,
    parent: issue.parent?.number ?? null,
    blockers: issue.blockedBy.map((blocker) => blockerOf(control, blocker)),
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
    lacksReview: pull.reviewDecision === 'REVIEW_REQUIRED',
    talk: pull.comments || pull.reviews ? `${pull.comments}, ${pull.reviews}` : '',
    queue: pull.isMergeQueueEnabled
      ? { entered: pull.isInMergeQueue, commit: pull.mergeQueueEntry?.headCommit?.oid ?? null }
      : null,
    merge: mergeCommit && closedAt ? { sha: mergeCommit.oid, at: closedAt } : null,
  };
}
