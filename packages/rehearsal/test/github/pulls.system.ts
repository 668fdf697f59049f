import { expect, test } from 'vitest';
import { CI, eventNames, git, LINES, lastEvent, REPO, setUp, startJob } from './harness.ts';

const PULL = { ...REPO, pull_number: 2 };
const NEW_PULL = { ...REPO, head: 'work', base: 'trunk', title: 'Change line 15', body: 'Closes #1' };

/** Issue 1, and a job's pull request 2 that changes one line. */
async function withPull({ draft = false } = {}) {
  const world = await setUp();
  world.people.openIssue({ title: 'Issue' });
  const head = world.people.commit({ branch: 'work', files: { 'lines.txt': LINES.replace('line 15', 'changed') } });
  const { data: pull } = await world.api.pulls.create({ ...NEW_PULL, draft });
  return { ...world, head, pull, dir: world.github.repository.gitDir };
}

test('opens, edits, closes and reopens a pull request', async () => {
  const { github, people, api, head, pull, dir } = await withPull();
  expect(pull).toMatchObject({ number: 2, head: { sha: head }, mergeable: null, changed_files: 1, additions: 1 });
  const opened = lastEvent(github);
  expect(opened).toMatchObject({ name: 'pull_request', ref: 'refs/pull/2/merge', changedPaths: ['lines.txt'] });
  expect(await git(dir, 'rev-parse', `${opened.sha}^2`)).toBe(head);
  const seen = github.events.length;

  const { data: closed } = await api.pulls.update({ ...PULL, title: 'Better', state: 'closed' });
  const newer = people.commit({ branch: 'work', files: { more: 'more' } });
  const { data: reopened } = await api.pulls.update({ ...PULL, state: 'open' });

  expect(closed).toMatchObject({ title: 'Better', state: 'closed', merged: false });
  expect(reopened.head.sha).toBe(newer);
  expect(eventNames(github, seen)).toEqual(['push', 'pull_request.reopened']);
});

test('refuses a pull request that is doubled, empty or without a branch', async () => {
  const { api } = await withPull();
  await expect(api.pulls.create({ ...NEW_PULL, head: 'rehearsal:work' })).rejects.toThrow('already exists');
  await expect(api.pulls.create({ ...NEW_PULL, head: 'trunk' })).rejects.toThrow('No commits between');
  await expect(api.pulls.create({ ...NEW_PULL, head: 'work~0' })).rejects.toMatchObject({ status: 422 });
});

test('a review may comment only on lines that the diff shows, and not approve its own author', async () => {
  const { state, job, api, head } = await withPull();
  const review = (path: string, line: number, commit_id = head) =>
    api.pulls.createReview({ ...PULL, commit_id, event: 'COMMENT', comments: [{ path, line, body: 'Look' }] });

  await review('lines.txt', 12);
  await review('lines.txt', 18);
  await expect(review('lines.txt', 11)).rejects.toThrow('Line could not be resolved');
  await expect(review('lines.txt', 19)).rejects.toThrow('Line could not be resolved');
  await expect(review('*.txt', 15)).rejects.toThrow('Path could not be resolved');
  await expect(review('lines.txt', 15, job.sha)).rejects.toThrow('not part of the pull request');
  await expect(api.pulls.createReview({ ...PULL, event: 'APPROVE' })).rejects.toThrow('your own pull request');
  expect(state.pulls[0]?.reviews).toMatchObject([{ comments: [{ line: 12 }] }, { comments: [{ line: 18 }] }]);
});

test('a squash merge lands on a base that has moved, and closes the issue', async () => {
  const { github, people, state, api, head, dir } = await withPull();
  const base = people.commit({ files: { 'lines.txt': LINES.replace('line 1\n', 'first\n') } });
  const seen = github.events.length;

  const { data } = await api.pulls.merge({ ...PULL, sha: head, merge_method: 'squash' });

  expect(await git(dir, 'log', '-1', '--format=%H %P %s', 'trunk')).toBe(`${data.sha} ${base} Change line 15 (#2)`);
  expect(await git(dir, 'show', 'trunk:lines.txt')).toMatch(/^first\n.*changed/s);
  expect(state.pulls[0]).toMatchObject({ state: 'closed', merged: { sha: data.sha } });
  expect(state.issues[0]).toMatchObject({ state: 'closed', stateReason: 'completed' });
  expect(eventNames(github, seen)).toEqual([]);
  await expect(api.pulls.merge(PULL)).rejects.toMatchObject({ status: 405 });
});

test('a token that may not write issues merges without closing them', async () => {
  const { github, state } = await withPull();
  await (await startJob(github, { contents: 'write' })).api.pulls.merge(PULL);
  expect(state.issues[0]?.state).toBe('open');
});

test("a person's merge fires its events on the base", async () => {
  const { github, people, job, head, dir } = await withPull();
  const seen = github.events.length;
  const sha = people.mergePull(2, { method: 'merge' });

  expect(await git(dir, 'log', '-1', '--format=%P', 'trunk')).toBe(`${job.sha} ${head}`);
  expect(eventNames(github, seen)).toEqual(['pull_request.closed', 'push', 'issues.closed']);
  const pull_request = { merged: true, head: { ref: 'work' } };
  expect(github.events[seen]).toMatchObject({ ref: 'refs/heads/trunk', sha, payload: { pull_request } });
});

test('a push between the check and the merge gives 409', async () => {
  const { github, people, api, head } = await withPull();
  github.intercept('pulls/merge', () => people.commit({ branch: 'work', files: { late: 'late' } }));
  await expect(api.pulls.merge({ ...PULL, sha: head })).rejects.toMatchObject({ status: 409 });
});

test('a draft cannot be merged', async () => {
  const { api } = await withPull({ draft: true });
  await expect(api.pulls.merge(PULL)).rejects.toMatchObject({ status: 405 });
});

test('a conflict stops the merge, and the runs of the pull request', async () => {
  const { github, people, api } = await withPull();
  people.commit({ files: { 'lines.txt': LINES.replace('line 15', 'other') } });
  const seen = github.events.length;
  people.commit({ branch: 'work', files: { more: 'more' } });
  await expect(api.pulls.merge(PULL)).rejects.toMatchObject({ status: 405 });
  expect(eventNames(github, seen)).toEqual(['push']);
});

test.each(['protection', 'ruleset'] as const)('a check that %s requires must pass first', async (through) => {
  const { github, people, api, head } = await withPull();
  const opened = lastEvent(github);
  people.requireChecks(['test'], { through });
  const blocked = () => expect(api.pulls.merge(PULL)).rejects.toMatchObject({ status: 405 });

  const { data: branch } = await api.repos.getBranch({ ...REPO, branch: 'trunk' });
  const { data: rules } = await api.repos.getBranchRules({ ...REPO, branch: 'trunk' });
  const rule = { parameters: { required_status_checks: [{ context: 'test' }] } };
  expect(branch.protection.required_status_checks?.contexts).toEqual(through === 'protection' ? ['test'] : []);
  expect(rules).toMatchObject(through === 'ruleset' ? [rule] : []);

  await blocked();
  const dispatched = await startJob(github, {}, { name: 'workflow_dispatch', sha: head });
  dispatched.run.startJob('test', {}).finish('success');
  await blocked();
  github.createRun(CI, opened).skipJob('test');
  people.postStatus({ ref: head, context: 'TEST', state: 'failure' });
  await blocked();
  people.postStatus({ ref: head, context: 'test', state: 'success' });
  people.postCheckRun({ ref: head, name: 'test', conclusion: 'failure' });
  await blocked();
  people.postCheckRun({ ref: head, name: 'test', conclusion: 'neutral' });
  expect((await api.pulls.merge(PULL)).data.merged).toBe(true);
});
