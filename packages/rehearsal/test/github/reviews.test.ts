import { expect, test } from 'vitest';
import { eventNames, LINES, lastEvent, setUp, startJob } from './harness.ts';

const REPOSITORY = 'repository(owner: "rehearsal", name: "app")';
const WORDS = 'fullDatabaseId body state createdAt lastEditedAt author { login }';
const REVIEWS = `{ ${REPOSITORY} { pullRequest(number: 1) {
  reviewDecision isMergeQueueEnabled isInMergeQueue mergeQueueEntry { headCommit { oid } }
  reviews(last: 9) { totalCount nodes { id submittedAt ${WORDS} } }
  reviewThreads(first: 9) { nodes { id isResolved path line comments(first: 9) { totalCount nodes { ${WORDS} } } } }
} } }`;

async function withPull() {
  const world = await setUp();
  world.people.add('author', { role: 'write' });
  world.people.commit({ branch: 'work', files: { 'lines.txt': LINES.replace('line 9\n', 'nine\n') } });
  world.people.openPull({ head: 'work', title: 'Work', body: 'Why', by: 'author' });
  const read = async () => (await world.api.graphql(REVIEWS)).repository.pullRequest;
  return { ...world, read };
}

test('one request reads several issues, and a missing one spoils only its alias', async () => {
  const { people, api } = await setUp();
  for (const labels of [['agent'], ['Other'], [], ['agent']]) people.openIssue({ title: 'Issue', labels });
  people.closeIssue(4);
  people.protect({ signatures: true, through: 'ruleset' });
  people.allowMergeMethods(['merge']);
  const query = `fragment it on Issue { number } { ${REPOSITORY} {
    a: issue(number: 1) { ...it } b: issue(number: 9) { ...it } squashMergeAllowed mergeCommitAllowed
    issues(labels: ["agent", "other"], states: OPEN, first: 9) { nodes { ...it } } mergeQueue { entries(first: 1) { totalCount } }
    defaultBranchRef { refUpdateRule { requiresSignatures } rules(first: 9) { nodes { type } } } } }`;

  await expect(api.graphql(query)).rejects.toMatchObject({
    errors: [{ type: 'NOT_FOUND', path: ['repository', 'b'] }],
    data: {
      repository: {
        a: { number: 1 },
        b: null,
        squashMergeAllowed: false,
        mergeCommitAllowed: true,
        issues: { nodes: [{ number: 1 }, { number: 2 }] },
        mergeQueue: null,
        defaultBranchRef: { refUpdateRule: null, rules: { nodes: [{ type: 'REQUIRED_SIGNATURES' }] } },
      },
    },
  });
});

test("people's comments and reviews fire their events, on the merge ref, unless there is a conflict", async () => {
  const { github, people } = await withPull();
  people.comment(1, 'Hello');
  expect(lastEvent(github).payload.issue).toMatchObject({ body: 'Why', pull_request: {} });

  const seen = github.events.length;
  const first = people.commentOnLine(1, { path: 'lines.txt', line: 9, body: 'Why?' });
  people.reply(first, 'Because', { by: 'author' });
  people.resolveThread(first);
  const pair = ['pull_request_review.submitted', 'pull_request_review_comment.created'];
  expect(eventNames(github, seen)).toEqual([...pair, ...pair]);
  expect(lastEvent(github)).toMatchObject({
    ref: 'refs/pull/1/merge',
    payload: { comment: { in_reply_to_id: first } },
  });

  people.commit({ files: { 'lines.txt': 'rewritten' } });
  people.review(1, 'APPROVE');
  expect(lastEvent(github).name).toBe('push');
});

test('a job replies in a review of its own, and resolves only if it could push', async () => {
  const { github, people, api, read } = await withPull();
  people.commentOnLine(1, { path: 'lines.txt', line: 9, body: 'Why?' });
  people.commentOnLine(1, { path: 'lines.txt', line: 11, body: 'And?' });
  const { id } = (await read()).reviewThreads.nodes[0];
  const resolve = `mutation { resolveReviewThread(input: { threadId: "${id}" }) { thread { isResolved } } }`;
  const weak = await startJob(github, { 'pull-requests': 'write', contents: 'read' });
  const seen = github.events.length;

  await weak.api.graphql(
    `mutation { addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: "${id}", body: "So" }) { comment { id } } }`,
  );
  await expect(weak.api.graphql(resolve)).rejects.toThrow('not accessible');
  await api.graphql(resolve);
  expect(eventNames(github, seen)).toEqual([]);
  people.commit({ branch: 'work', files: { 'lines.txt': `new\n${LINES.replace('line 9\n', 'IX\n')}` } });

  expect(await read()).toMatchObject({
    reviews: { nodes: [{}, {}, { body: '', state: 'COMMENTED', author: { login: 'github-actions' } }] },
    reviewThreads: {
      nodes: [
        { isResolved: true, line: null, comments: { nodes: [{ body: 'Why?' }, { body: 'So' }] } },
        { isResolved: false, line: 12 },
      ],
    },
  });
});

test('there is a review decision only where a review is required, and only writers count', async () => {
  const { people, read } = await withPull();
  people.review(1, 'APPROVE', { by: 'outsider' });
  expect((await read()).reviewDecision).toBeNull();
  people.protect({ approvals: 1 });
  expect((await read()).reviewDecision).toBe('REVIEW_REQUIRED');
  people.review(1, 'REQUEST_CHANGES', { body: 'No' });
  people.review(1, 'COMMENT', { body: 'Still no' });
  expect((await read()).reviewDecision).toBe('CHANGES_REQUESTED');
  people.review(1, 'APPROVE');
  expect((await read()).reviewDecision).toBe('APPROVED');
});
