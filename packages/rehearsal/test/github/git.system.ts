import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CI, commit, eventNames, git, LINES, lastEvent, scratch, setUp, startJob } from './harness.ts';

test('git needs the token of a running job, with the right permission', async () => {
  const { github, job } = await setUp();
  const reader = await startJob(github, { contents: 'read' });
  const blind = await startJob(github, { issues: 'write' });
  const clone = await reader.clone();

  await expect(git(scratch(), 'ls-remote', job.url)).rejects.toThrow('could not read Username');
  await expect(blind.clone()).rejects.toThrow('not found');
  await expect(git(clone, 'ls-remote', `${job.url}-other`)).rejects.toThrow('not found');
  await expect(git(clone, 'push', 'origin', 'HEAD:refs/heads/work')).rejects.toThrow('403');
  reader.finish('success');
  await expect(git(clone, 'fetch')).rejects.toThrow('could not read Username');
});

test('fetches an old commit by its id, shallowly, and blobs on demand', async () => {
  const { people, job } = await setUp();
  const middle = people.commit({ files: { 'lines.txt': 'middle' } });
  people.commit({ files: { 'lines.txt': 'newest' } });

  const shallow = await job.clone('--depth=1');
  await git(shallow, 'fetch', '--depth=1', 'origin', middle);
  expect(await git(shallow, 'rev-list', middle)).toBe(middle);

  const partial = await job.clone('--filter=blob:none', '--no-checkout');
  expect(await git(partial, 'rev-list', '--objects', '--missing=print', 'HEAD')).toMatch(/^\?/m);
  await git(partial, 'checkout', job.sha);
  expect(readFileSync(join(partial, 'lines.txt'), 'utf8')).toBe(LINES);
});

test('an atomic push moves a branch and a custom ref together, or neither', async () => {
  const { github, job } = await setUp();
  const [winner, loser] = [await job.clone(), await job.clone()];
  const won = await commit(winner, { large: randomBytes(2_000_000) });
  await commit(loser, { small: 'small' });

  await git(winner, 'push', '--atomic', 'origin', 'HEAD:refs/heads/one', 'HEAD:refs/slipway/tasks/1');
  const losing = git(loser, 'push', '--atomic', 'origin', 'HEAD:refs/heads/two', 'HEAD:refs/slipway/tasks/1');

  await expect(losing).rejects.toThrow('atomic push failed');
  const refs = await git(github.repository.gitDir, 'for-each-ref', `--points-at=${won}`, '--format=%(refname)');
  expect(refs).toBe('refs/heads/one\nrefs/slipway/tasks/1');
  expect(await git(loser, 'ls-remote', 'origin', 'two')).toBe('');
  expect(github.events).toEqual([]);
});

test.each([
  ['changes one', CI.path, 'refs/heads/work'],
  ['adds one', '.github/workflows/été.yml', 'refs/heads/work'],
  ['adds one under a custom ref', '.github/workflows/new.yml', 'refs/slipway/tasks/1'],
])('workflow files: a push that %s is refused, even if a later commit undoes it', async (_, path, ref) => {
  const { job } = await setUp();
  const clone = await job.clone();
  await commit(clone, { [path]: 'on: issues\n' });
  await expect(git(clone, 'push', 'origin', `HEAD:${ref}`)).rejects.toThrow('without `workflows` permission');
  await git(clone, 'revert', '--no-edit', 'HEAD');
  await expect(git(clone, 'push', '--atomic', 'origin', `HEAD:${ref}`, `${job.sha}:refs/heads/fine`)).rejects.toThrow();
  expect(await git(clone, 'ls-remote', 'origin', ref, 'fine')).toBe('');
});

test("a new branch with an outdated workflow file is refused until it takes in the base's", async () => {
  const { people, job } = await setUp();
  const clone = await job.clone();
  await commit(clone, { 'work.txt': 'work' });
  people.commit({ files: { [CI.path]: 'on: pull_request\n' } });

  await expect(git(clone, 'push', 'origin', 'HEAD:refs/heads/work')).rejects.toThrow(CI.path);
  await git(clone, 'pull', '--no-rebase', '--no-edit');
  await git(clone, 'push', 'origin', 'HEAD:refs/heads/work');
});

test("a push cannot write a protected branch or a pull request's refs", async () => {
  const { people, job } = await setUp();
  people.requireChecks(['test']);
  const clone = await job.clone();
  await commit(clone, { 'work.txt': 'work' });
  await expect(git(clone, 'push', 'origin', 'trunk')).rejects.toThrow('GH006');
  await expect(git(clone, 'push', 'origin', 'HEAD:refs/pull/1/head')).rejects.toThrow('hidden ref');
});

test('a pull request follows its branch, and closes when the branch is deleted', async () => {
  const { github, people, state, job } = await setUp();
  const before = people.commit({ branch: 'work', files: { 'a.txt': 'a' } });
  people.openPull({ head: 'work', title: 'Work' });
  const clone = await job.clone('--branch=work');
  const after = await commit(clone, { 'b.txt': 'b' });
  const seen = github.events.length;

  await git(clone, 'push');
  expect(state.pulls[0]?.head.sha).toBe(after);
  expect(await git(clone, 'ls-remote', 'origin', 'refs/pull/1/head')).toContain(after);
  expect(lastEvent(github)).toMatchObject({ payload: { before, after }, changedPaths: ['a.txt', 'b.txt'] });

  await git(clone, 'push', 'origin', ':work');
  expect(state.pulls[0]?.state).toBe('closed');
  expect(eventNames(github, seen)).toEqual(['pull_request.synchronize']);
});

test('an interceptor sees each git command once, and can fail it or get in first', async () => {
  const { github, people, job } = await setUp();
  const seen: string[] = [];
  github.intercept('git/fetch', () => ({ status: 503 }), { times: 1 });
  github.intercept('git/fetch', ({ operation }) => seen.push(operation));
  github.intercept('git/push', ({ operation }) => seen.push(operation));
  github.intercept('git/push', () => people.commit({ files: { 'first.txt': 'first' } }), { times: 1 });

  await expect(job.clone()).rejects.toThrow('503');
  const clone = await job.clone();
  await commit(clone, { large: randomBytes(2_000_000) });
  await expect(git(clone, 'push')).rejects.toThrow('remote rejected');
  expect(seen).toEqual(['git/fetch', 'git/push']);
});
