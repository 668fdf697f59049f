import { expect, test } from 'vitest';
import { commit, eventNames, git, lastEvent, REPO, setUp, startJob } from './harness.ts';

async function withPulls(...branches: string[]) {
  const world = await setUp();
  const { people, api } = world;
  const pulls = [];
  for (const head of branches) {
    people.commit({ branch: head, files: { [head]: head } });
    pulls.push((await api.pulls.create({ ...REPO, head, base: 'trunk', title: head })).data);
  }
  const merge = () => api.pulls.merge({ ...REPO, pull_number: 1, merge_method: 'squash' });
  const refused = (text) =>
    expect(merge()).rejects.toMatchObject({ status: 405, message: expect.stringContaining(text) });
  const pass = (ref, state = 'success') => people.postStatus({ ref, context: 'test', state });
  return { ...world, pulls, merge, refused, pass };
}

test.each(['protection', 'ruleset'])('each rule holds a merge back until it is met, through %s', async (through) => {
  const { people, job, api, merge, refused, pass } = await withPulls('work');
  people.protect({ through, checks: ['test'], upToDate: true, signatures: true, approvals: 1, resolvedThreads: true });
  const base = people.commit({ files: { later: 'later' } });
  const question = people.commentOnLine(1, { path: 'work', line: 1, body: 'Why?' });
  expect((await api.repos.getBranchRules({ ...REPO, branch: 'trunk' })).data).toHaveLength(
    through === 'ruleset' ? 3 : 0,
  );
  pass('work');
  await refused('"test" is expected');

  const clone = await job.clone('--branch=work');
  await git(clone, 'merge', '--no-edit', 'origin/trunk');
  await git(clone, 'push');
  pass('work');
  await refused('signatures');

  const tree = await git(clone, 'rev-parse', 'HEAD^{tree}');
  const { data: signed } = await api.git.createCommit({ ...REPO, message: 'Work', tree, parents: [base] });
  await git(clone, 'fetch', 'origin', signed.sha);
  await git(clone, 'push', '--force', 'origin', `${signed.sha}:refs/heads/work`);
  pass('work');
  await refused('approving review');
  people.review(1, 'REQUEST_CHANGES', { body: 'No' });
  await refused('requesting changes');
  people.review(1, 'APPROVE');
  await refused('conversation');
  people.resolveThread(question);
  people.allowMergeMethods(['merge']);
  await refused('Squash merges are not allowed');
  people.allowMergeMethods(['squash']);
  expect((await merge()).data.merged).toBe(true);
});

test("a job's token queues in silence, and a group lands or is ejected by its checks", async () => {
  const { github, people, state, api, pulls, refused, pass } = await withPulls('one', 'two');
  people.protect({ mergeQueue: true, checks: ['test'], through: 'ruleset' });
  const enqueue = ({ node_id, head }, oid = head.sha) =>
    api.graphql(
      `mutation { enqueuePullRequest(input: { pullRequestId: "${node_id}", expectedHeadOid: "${oid}" }) { mergeQueueEntry { position } } }`,
    );
  await expect(enqueue(pulls[0])).rejects.toThrow('"test" is expected');
  for (const { head } of pulls) pass(head.sha);
  await refused('merge queue');
  await expect(enqueue(pulls[0], pulls[1].head.sha)).rejects.toThrow('modified');

  const seen = github.events.length;
  for (const pull of pulls) await enqueue(pull);
  await expect(enqueue(pulls[0])).rejects.toThrow('already');
  const { sha } = state.queue[0].group;
  await api.repos.createCommitStatus({ ...REPO, sha, context: 'test', state: 'success' });
  expect(state.pulls[0].merged.sha).toBe(sha);
  expect(state.queue).toMatchObject([{ number: 2, group: { base: sha } }]);
  await api.repos.createCommitStatus({ ...REPO, sha: state.queue[0].group.sha, context: 'test', state: 'failure' });
  expect([state.queue, state.pulls[1].state, eventNames(github, seen)]).toEqual([[], 'open', []]);

  people.enqueue(2);
  await api.graphql(`mutation { dequeuePullRequest(input: { id: "${pulls[1].node_id}" }) { mergeQueueEntry { id } } }`);
  expect(state.queue).toEqual([]);
});

test("a person's entry fires merge_group, follows the base, and leaves at a push", async () => {
  const { github, people, state } = await withPulls('one');
  people.protect({ mergeQueue: true });
  people.enqueue(1);
  const base = people.commit({ files: { later: 'later' } });
  expect(lastEvent(github)).toMatchObject({ name: 'merge_group', payload: { merge_group: { base_sha: base } } });
  people.commit({ branch: 'one', files: { more: 'more' } });
  expect([eventNames(github).at(-1), people.runQueue()]).toEqual(['pull_request.dequeued', undefined]);
  people.enqueue(1);
  expect([people.runQueue(), state.pulls[0].state]).toEqual([1, 'closed']);
  expect(await git(github.repository.gitDir, 'branch', '--list', 'gh-*')).toBe('');
});

test("a fork's pull request can bear any branch's name, and its runs can only read", async () => {
  const { github, people, state, job, api } = await setUp();
  people.openForkPull({ head: 'work', title: 'From afar', files: { theirs: 'theirs' } });
  const { sha } = state.pulls[0].head;
  const forked = await startJob(github, { 'pull-requests': 'write' }, lastEvent(github));
  await expect(forked.api.issues.createComment({ ...REPO, issue_number: 1, body: 'Hi' })).rejects.toThrow(
    'not accessible',
  );

  const clone = await job.clone();
  const own = await commit(clone, { ours: 'ours' });
  await git(clone, 'push', 'origin', 'HEAD:refs/heads/work');
  await api.pulls.create({ ...REPO, head: 'work', base: 'trunk', title: 'Ours' });
  const { repository } = await api.graphql(
    '{ repository(owner: "rehearsal", name: "app") { pullRequests(headRefName: "work", first: 9) { nodes { isCrossRepository headRefOid } } } }',
  );
  expect(repository.pullRequests.nodes).toEqual([
    { isCrossRepository: true, headRefOid: sha },
    { isCrossRepository: false, headRefOid: own },
  ]);
});
