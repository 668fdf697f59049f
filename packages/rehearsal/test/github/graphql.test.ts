import { expect, test } from 'vitest';
import { threadsQuery } from '../../../github/src/facts/thread-query.ts';
import { REPO, setUp, startJob } from './harness.ts';

const THREAD_QUERY = threadsQuery([1]);
const THREAD = { ...REPO, branch1: 'work' };

interface Thread {
  repository: {
    issue: { comments: { pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: { body: string }[] } };
  };
}

test("answers Slipway's query for a thread", async () => {
  const { people, state, api } = await setUp();
  people.openIssue({ title: 'Issue', body: 'Ask', labels: ['agent'], by: 'outsider' });
  people.editIssue(1, { title: 'Renamed' });
  people.closeIssue(1);
  const { data: comment } = await api.issues.createComment({ ...REPO, issue_number: 1, body: 'Status' });
  people.commit({ branch: 'other', files: { a: 'a' } });
  people.openPull({ head: 'other', title: 'Other' });
  const headRefOid = people.commit({ branch: 'work', files: { b: 'b' } });
  const oid = people.mergePull(people.openPull({ head: 'work', title: 'Work' }));

  const labelled = {
    __typename: 'LabeledEvent',
    label: { name: 'agent' },
    actor: { __typename: 'User', login: 'outsider' },
    createdAt: state.issues[0]?.timeline[0]?.createdAt,
  };
  const author = { __typename: 'Bot', login: 'github-actions' };
  expect(await api.graphql(THREAD_QUERY, THREAD)).toMatchObject({
    repository: {
      issue1: {
        title: 'Renamed',
        state: 'CLOSED',
        lastEditedAt: null,
        labels: { nodes: [{ name: 'agent' }] },
        timelineItems: { nodes: [labelled, { __typename: 'RenamedTitleEvent' }] },
        comments: { nodes: [{ fullDatabaseId: String(comment.id), author }] },
      },
      pulls1: { nodes: [{ number: 3, state: 'MERGED', headRefOid, mergeCommit: { oid } }] },
    },
  });
});

test('pages forwards by cursor, and takes `last` from the end', async () => {
  const { people, api } = await setUp();
  people.openIssue({ title: 'Issue' });
  const bodies = Array.from({ length: 101 }, (_, index) => `Comment ${index}`);
  for (const body of bodies) await api.issues.createComment({ ...REPO, issue_number: 1, body });
  const page = async (query: string, variables = {}) =>
    (await api.graphql<Thread>(query, variables)).repository.issue.comments;

  const fields = '{ pageInfo { hasNextPage endCursor } nodes { body } }';
  const first = await page(inIssue(`comments(first: 100) ${fields}`));
  const second = await page(inIssue(`comments(first: 100, after: "${first.pageInfo.endCursor}") ${fields}`));
  const last = await page(inIssue('comments(last: 2) { nodes { body } }'));

  expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
  expect([...first.nodes, ...second.nodes].map(({ body }) => body)).toEqual(bodies);
  expect(last.nodes.map(({ body }) => body)).toEqual(bodies.slice(-2));
});

test('turns a pull request into a draft and back, with the permission to', async () => {
  const { github, people, state, api } = await setUp();
  people.commit({ branch: 'work', files: { a: 'a' } });
  const { data } = await api.pulls.create({ ...REPO, head: 'work', base: 'trunk', title: 'Work' });
  const mutate = (name: string, client = api) =>
    client.graphql(`mutation($id: ID!) { ${name}(input: { pullRequestId: $id }) { pullRequest { isDraft } } }`, {
      id: data.node_id,
    });

  await mutate('convertPullRequestToDraft');
  const reader = await startJob(github, { 'pull-requests': 'read' });
  await expect(mutate('markPullRequestReadyForReview', reader.api)).rejects.toThrow('not accessible');
  expect(state.pulls[0]?.draft).toBe(true);
  await mutate('markPullRequestReadyForReview');
  expect(state.pulls[0]?.draft).toBe(false);
});

test('errors say what is missing or forbidden', async () => {
  const { github, people, api } = await setUp();
  await expect(api.graphql(THREAD_QUERY, THREAD)).rejects.toMatchObject({ errors: [{ type: 'NOT_FOUND' }] });
  people.openIssue({ title: 'Issue' });
  for (const scope of ['issues', 'pull-requests']) {
    const job = await startJob(github, { contents: 'read', [scope]: 'read' });
    await expect(job.api.graphql(THREAD_QUERY, THREAD)).rejects.toMatchObject({ errors: [{ type: 'FORBIDDEN' }] });
  }
});

test("a query that is off GitHub's schema, or beyond the stand-in, fails loudly", async () => {
  const { github, people, api } = await setUp();
  people.openIssue({ title: 'Issue' });
  for (const [fields = '', problem] of [
    ['colour', 'Cannot query field "colour"'],
    ['milestone { title }', 'does not implement Issue.milestone'],
    ['comments(first: 1, orderBy: { field: UPDATED_AT, direction: DESC }) { totalCount }', 'not implement orderBy'],
    ['timelineItems(first: 1, itemTypes: [PINNED_EVENT]) { totalCount }', 'does not implement PINNED_EVENT'],
    ['comments(first: 101) { totalCount }', 'at most 100'],
    ['comments { nodes { body } }', '`first` or `last`'],
  ]) {
    await expect(api.graphql(inIssue(fields))).rejects.toThrow(problem);
  }
  await expect(github.close()).rejects.toThrow('Issue.milestone');
});

test('a query costs a point for each hundred connections, and may not ask for over 500,000 nodes', async () => {
  const { github, api } = await setUp({ rateLimit: 20 });
  const query = `query($size: Int) { repository(owner: "rehearsal", name: "app") { pullRequests(first: $size) { nodes { ...it } } } }
    fragment it on PullRequest { reviewThreads(first: 100) { nodes { comments(first: 100) { totalCount } } } }`;
  await expect(api.graphql(query, { size: 50 })).rejects.toThrow('505050 possible nodes');
  await api.graphql(query, { size: 10 });
  await api.graphql(query, { size: 10 });
  await expect(api.graphql(query, { size: 1 })).rejects.toThrow('rate limit');
  await expect(github.close()).rejects.toThrow('possible nodes');
});

function inIssue(fields: string) {
  return `{ repository(owner: "rehearsal", name: "app") { issue(number: 1) { ${fields} } } }`;
}
