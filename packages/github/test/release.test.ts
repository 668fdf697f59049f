import { objectionToCommit } from '@slipway/core';
import { expect, test } from 'vitest';
import { repositoryWith } from '../../workspace/test/repository.ts';
import { readLineage } from '../src/release/gate.ts';

test("the gate sees git's own history: reverts, older releases, changed workflows and other branches", async () => {
  const { base, sh, commit, job, advance } = repositoryWith({ '.github/workflows/ci.yml': 'old' });
  const good = commit({ '.github/workflows/ci.yml': 'new' });
  const bad = commit({ bug: '1' });
  const withBad = advance(2);
  const mended = sh(`git revert --no-edit ${bad} > /dev/null; git rev-parse HEAD`);
  const tip = commit({ '.github/workflows/more.yml': 'added later' });
  const aside = commit({ a: '1' }, 'git checkout -qb side');
  const objection = async (sha: string, released?: string) => {
    const last = released ? { name: 'v1.0.0', sha: released } : null;
    return objectionToCommit({ sha, failed: null, last, ...(await readLineage(await job(tip, sha), sha, tip)) });
  };

  expect(await objection(good, base)).toBeNull();
  expect(await objection(mended, good)).toBeNull();
  expect(await objection(withBad)).toContain('reverted');
  expect(await objection(good, mended)).toContain('never goes backwards');
  expect(await objection(base)).toContain('ci.yml');
  expect(await objection(aside)).toContain('no longer on the default branch');
});
