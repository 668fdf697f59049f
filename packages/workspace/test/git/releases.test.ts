import { expect, test } from 'vitest';
import { latestRelease, tagOnce } from '../../src/index.ts';
import { contentsOf, repositoryWith } from '../repository.ts';

test.each([
  ['v1.9.0 v1.10.0 v1.2.0', 'v1.10.0'],
  ['1.10 1.9', '1.10'],
  ['v1.0.0 2.0.0', '2.0.0'],
  ['v1.4.0 v1.4.0-rc.1 v2.0.0-beta.1', 'v1.4.0'],
  ['v1.4.0 v2 web/v3.0.0 yesterday', 'v1.4.0'],
  ['v1.0.0-rc.1 nightly', undefined],
  ['', undefined],
])('of the tags %j, the latest release is %s', async (tags, latest) => {
  const { sh, job } = repositoryWith({});
  sh(`for tag in ${tags}; do git tag $tag; done`);
  expect((await latestRelease(await job()))?.name).toBe(latest);
});

test('an annotated tag gives its commit, which is fetched', async () => {
  const { sh, commit, job } = repositoryWith({ version: 'old' });
  sh('git tag -am Old v1.4');
  const sha = commit({ version: 'released' });
  sh('git tag -am Released v1.4.1');
  commit({ version: 'newer' });

  const git = await job();
  expect(await latestRelease(git)).toEqual({ name: 'v1.4.1', sha });
  expect(await contentsOf(git, sha)).toEqual({ version: 'released' });
});

test('a tag is made once, and never moved', async () => {
  const { base, sh, commit, job } = repositoryWith({});
  const newer = commit({ a: '1' });
  await tagOnce(await job(), { name: 'v1.0.0', sha: base });
  await tagOnce(await job(), { name: 'v1.0.0', sha: base });
  await expect(tagOnce(await job(), { name: 'v1.0.0', sha: newer })).rejects.toThrow('already names');
  expect(sh('git rev-parse v1.0.0')).toBe(base);

  sh(`git tag -am 'By hand' v1.0.1`);
  await tagOnce(await job(), { name: 'v1.0.1', sha: newer });
  expect(sh('git cat-file -t v1.0.1')).toBe('tag');
});
