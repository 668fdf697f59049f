import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@slipway/core';
import { expect, test } from 'vitest';
import { startGitHub } from '../../src/github/index.ts';
import { commit, git, makeSource, scratch, setUp } from './harness.ts';

function snapshot(dir: string) {
  return readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((path) => {
    const { size, mtimeMs, nlink } = statSync(join(dir, path));
    return { path, size, mtimeMs, nlink };
  });
}

test('copies only the current commit and its history, and never touches the source', async () => {
  const source = await makeSource();
  await git(source, 'branch', 'other');
  await git(source, 'tag', 'v1');
  writeFileSync(join(source, 'lines.txt'), 'not committed');
  const head = await git(source, 'rev-parse', 'HEAD');
  const before = snapshot(source);

  const { github, people } = await setUp({ source });
  const refs = await git(github.repository.gitDir, 'for-each-ref', '--format=%(objectname) %(refname)');
  people.commit({ files: { 'new.txt': 'new' } });

  expect(refs).toBe(`${head} refs/heads/trunk`);
  expect(github.repository.defaultBranch).toBe('trunk');
  expect(snapshot(source)).toEqual(before);
});

test('a shallow source can be cloned and pushed to', async () => {
  const origin = await makeSource();
  const head = await commit(origin, { 'second.txt': '2' });
  const source = scratch();
  await git(source, 'clone', '--depth=1', `file://${origin}`, '.');

  const { github, job } = await setUp({ source });
  const clone = await job.clone();
  const pushed = await commit(clone, { 'third.txt': '3' });
  await git(clone, 'push', 'origin', 'HEAD:refs/heads/work');

  expect(await git(github.repository.gitDir, 'rev-list', 'work')).toBe(`${pushed}\n${head}`);
});

test.each([
  [['-b', 'feat/機能#1'], 'feat/機能#1'],
  [['--detach'], 'main'],
])('a worktree made with %j gives the default branch %s', async (args, branch) => {
  const source = join(scratch(), 'tree');
  await git(await makeSource(), 'worktree', 'add', ...args, source);
  const sha = await commit(source, { 'here.txt': 'only in the worktree' });

  const { api } = await setUp({ source, repository: { owner: 'acme', name: 'shop' } });

  const repo = { owner: 'Acme', repo: 'shop' };
  expect((await api.repos.get(repo)).data).toMatchObject({ full_name: 'acme/shop', default_branch: branch });
  expect((await api.repos.getBranch({ ...repo, branch })).data.commit.sha).toBe(sha);
});

test('a source without a commit is refused with the remedy', async () => {
  const source = scratch();
  await git(source, 'init');
  const starting = startGitHub({ dir: scratch(), source });
  await expect(starting).rejects.toThrow(UserError);
  await expect(starting).rejects.toThrow('at least one commit');
});
