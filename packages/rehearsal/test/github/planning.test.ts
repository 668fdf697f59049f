import { expect, test } from 'vitest';
import { eventNames, lastEvent, REPO, setUp } from './harness.ts';

const BOT = 'github-actions[bot]';

/** With that many issues, and the two ways to link them, by number. */
async function withIssues(count: number) {
  const context = await setUp();
  const { people, state, api } = context;
  for (let index = 0; index < count; index++) people.openIssue({ title: 'Issue' });
  const id = (number: number) => [...state.issues, ...state.pulls].find((one) => one.number === number)?.id ?? number;
  const adopt = (issue_number: number, child: number, replace_parent?: boolean) =>
    api.issues.addSubIssue({ ...REPO, issue_number, sub_issue_id: id(child), replace_parent });
  const block = (issue_number: number, blocker: number) =>
    api.issues.addBlockedByDependency({ ...REPO, issue_number, issue_id: id(blocker) });
  return { ...context, adopt, block };
}

const refusal = (reason: string) => ({ status: 422, message: expect.stringContaining(reason) });

test("a job's issue is labelled by its bot and starts no workflow, and a refused one uses no number", async () => {
  const { github, state, api } = await setUp();
  for (const bad of [{ title: ' ' }, { body: 'x'.repeat(65_537) }, { labels: ['x'.repeat(51)] }]) {
    await expect(api.issues.create({ ...REPO, title: 'Part', ...bad })).rejects.toMatchObject({ status: 422 });
  }
  const { data } = await api.issues.create({ ...REPO, title: 'Part', body: 'Ask', labels: ['agent'] });

  expect(data).toMatchObject({ number: 1, body: 'Ask', user: { login: BOT }, labels: [{ name: 'agent' }] });
  expect(data.id).not.toBe(data.number);
  expect((await api.issues.get({ ...REPO, issue_number: 1 })).data).toEqual(data);
  await expect(api.issues.get({ ...REPO, issue_number: 2 })).rejects.toMatchObject({ status: 404 });
  expect(state.issues).toMatchObject([{ parent: null, blockedBy: [], timeline: [{ kind: 'labeled', actor: BOT }] }]);
  expect(eventNames(github)).toEqual([]);
});

test('the list is newest first, holds pull requests, and is filtered and paged', async () => {
  const { people, state, api } = await withIssues(2);
  people.commit({ branch: 'work', files: { a: 'a' } });
  people.openPull({ head: 'work', title: 'Pull' });
  await api.issues.create({ ...REPO, title: 'Part' });
  people.closeIssue(1);
  const list = (query: object) => api.paginate(api.issues.listForRepo, { ...REPO, ...query });
  const numbers = async (query: object) => (await list(query)).map(({ number }) => number);

  expect((await list({})).map((issue) => 'pull_request' in issue)).toEqual([false, true, false]);
  expect(await numbers({ state: 'all', per_page: 3 })).toEqual([4, 3, 2, 1]);
  expect(await numbers({ state: 'closed' })).toEqual([1]);
  expect(await numbers({ creator: BOT })).toEqual([4]);
  expect(await numbers({ creator: 'github-actions' })).toEqual([]);
  expect(await numbers({ state: 'all', since: state.pulls[0]?.updatedAt })).toEqual([4, 1]);
  await expect(list({ state: 'merged' })).rejects.toMatchObject(refusal('state'));
  await expect(list({ since: 'yesterday' })).rejects.toMatchObject(refusal('since'));
});

test('links show in the records, in GraphQL and in payloads, also once an issue is closed', async () => {
  const { github, people, state, api, adopt, block } = await withIssues(4);
  for (const child of [2, 3, 4]) await adopt(1, child);
  await block(4, 2);
  people.blockBy(4, 3);
  people.closeIssue(2, { reason: 'not_planned' });
  people.closeIssue(3, { reason: 'duplicate' });
  const summary = { blocked_by: 0, total_blocked_by: 0, blocking: 1, total_blocking: 1 };
  expect(lastEvent(github).payload.issue).toMatchObject({ issue_dependencies_summary: summary });
  expect(eventNames(github, 4)).toEqual(['issues.closed', 'issues.closed']);
  expect(state.issues[3]).toMatchObject({ parent: 1, blockedBy: [2, 3] });

  const answer = await api.graphql(`{ repository(owner: "rehearsal", name: "app") { issue(number: 4) {
    fullDatabaseId stateReason parent { number parent { number } }
    blockedBy(first: 50) { nodes { number state stateReason repository { nameWithOwner } } } } } }`);
  const closed = { state: 'CLOSED', repository: { nameWithOwner: 'rehearsal/app' } };
  const nodes = [
    { number: 3, stateReason: 'DUPLICATE', ...closed },
    { number: 2, stateReason: 'NOT_PLANNED', ...closed },
  ];
  const own = { fullDatabaseId: String(state.issues[3]?.id), stateReason: null };
  expect(answer).toEqual({
    repository: { issue: { ...own, parent: { number: 1, parent: null }, blockedBy: { nodes } } },
  });

  const get = async (issue_number: number) => (await api.issues.get({ ...REPO, issue_number })).data;
  expect((await get(1)).sub_issues_summary).toEqual({ total: 3, completed: 2, percent_completed: 66 });
  expect((await get(4)).issue_dependencies_summary).toMatchObject({ blocked_by: 0, total_blocked_by: 2 });
});

test('a link that GitHub would refuse changes nothing', async () => {
  const { people, state, api, adopt, block } = await withIssues(4);
  people.commit({ branch: 'work', files: { a: 'a' } });
  const pull = people.openPull({ head: 'work', title: 'Pull' });
  for (const link of [adopt, block]) for (const number of [1, 2]) await link(number, number + 1);
  const before = structuredClone(state.issues);

  await expect(adopt(1, 2)).rejects.toMatchObject(refusal('duplicate'));
  await expect(adopt(4, 2)).rejects.toMatchObject(refusal('one parent'));
  await expect(block(1, 2)).rejects.toMatchObject(refusal('already'));
  for (const link of [adopt, block]) {
    await expect(link(4, 4)).rejects.toMatchObject(refusal('itself'));
    await expect(link(3, 1)).rejects.toMatchObject(refusal('itself'));
    await expect(link(4, pull)).rejects.toMatchObject(refusal('issues'));
    await expect(link(pull, 4)).rejects.toMatchObject(refusal('issues'));
  }
  const first = { ...REPO, issue_number: 1 };
  await expect(api.issues.addSubIssue({ ...first, sub_issue_id: 4 })).rejects.toMatchObject({ status: 404 });
  await expect(api.issues.addBlockedByDependency({ ...first, issue_id: 4 })).rejects.toMatchObject({ status: 404 });
  expect(state.issues).toEqual(before);

  await adopt(4, 2, true);
  expect(state.issues[1]?.parent).toBe(4);
});

test('an issue has at most 100 sub-issues in 8 levels, and 50 dependencies each way', async () => {
  const { people, state, adopt, block } = await withIssues(109);
  // Set directly, since a hundred requests take seconds.
  for (const child of state.issues.slice(1, 100)) Object.assign(child, { parent: 1 });
  await adopt(1, 101);
  await expect(adopt(1, 102)).rejects.toMatchObject(refusal('100'));
  for (let parent = 102; parent < 108; parent++) await adopt(parent, parent + 1);
  await expect(adopt(108, 1)).rejects.toMatchObject(refusal('8 levels'));
  await adopt(108, 109);

  for (let other = 3; other <= 52; other++) {
    people.blockBy(1, other);
    people.blockBy(other, 2);
  }
  await expect(block(1, 53)).rejects.toMatchObject(refusal('50'));
  await expect(block(53, 2)).rejects.toMatchObject(refusal('50'));
});

test('blocking and unblocking take triage access', async () => {
  const { people, state } = await withIssues(2);
  people.add('reader', { role: 'read' });
  expect(() => people.blockBy(1, 2, { by: 'reader' })).toThrow('triage access');
  people.blockBy(1, 2, { by: 'outsider' });
  expect(() => people.unblock(1, 2, { by: 'reader' })).toThrow('triage access');
  people.unblock(1, 2);
  expect(state.issues[0]?.blockedBy).toEqual([]);
  expect(() => people.unblock(1, 2)).toThrow('not blocked');
});
