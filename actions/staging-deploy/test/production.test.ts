import { expect, test } from 'vitest';
import { release } from '../src/production.ts';
import { COMMANDS, configFile, siteWith } from './site.ts';

/** The commands come from the default branch's tip: neither release has any. */
async function releaseBroken(settings = {}, attempt = 1) {
  const { base, commit, runner, env, deploys } = siteWith({});
  const sha = commit({ broken: '' });
  const policy = commit(configFile({ production: { ...COMMANDS, ...settings } }));
  const plan = {
    next: { name: 'v1.1.0', sha },
    last: { name: 'v1.0.0', sha: base },
    policy,
    by: 'maintainer',
    thread: 1,
  };
  const result = await release({ ...(await runner()), run: { id: 1, attempt } }, plan, env);
  return { result, sha, base, deploys: deploys() };
}

test('a release that fails goes back to the previous one, under its version', async () => {
  const { result, sha, base, deploys } = await releaseBroken();
  expect(deploys).toEqual([`${sha} 1.1.0`, `${base} 1.0.0`]);
  expect(result.failure?.why).toContain('`production.timeout`');
  expect(result.rollback).toEqual({ sha: base, answer: base, failure: null });
});

test('`rollback: none` deploys nothing more', async () => {
  const { result, sha, deploys } = await releaseBroken({ rollback: 'none' });
  expect(deploys).toEqual([`${sha} 1.1.0`]);
  expect(result).toMatchObject({ attempted: true, rollback: null });
});

test('a re-run deploys nothing', async () => {
  const { result, deploys } = await releaseBroken({}, 2);
  expect(deploys).toEqual([]);
  expect(result.attempted).toBe(false);
});
