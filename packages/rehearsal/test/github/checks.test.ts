import { expect, test } from 'vitest';
import { eventNames, lastEvent, REPO, setUp } from './harness.ts';

test('a job posts check runs, of which the list shows the newest by default', async () => {
  const { github, job, api } = await setUp();
  const check = {
    ...REPO,
    name: 'verify',
    head_sha: job.sha,
    output: { title: 'Verify', summary: 'x'.repeat(65_535) },
  };
  await api.checks.create({ ...check, conclusion: 'failure' });
  await api.checks.create({ ...check, status: 'completed', conclusion: 'success' });
  const list = async (filter?: 'all') =>
    (await api.checks.listForRef({ ...REPO, ref: 'trunk', check_name: 'verify', filter })).data;

  expect(await list()).toMatchObject({ total_count: 1, check_runs: [{ status: 'completed', conclusion: 'success' }] });
  expect(await list('all')).toMatchObject({ total_count: 2 });
  expect(github.events).toEqual([]);
  for (const change of [
    { output: { title: 'Verify', summary: 'x'.repeat(65_536) } },
    { head_sha: 'f'.repeat(40) },
    { status: 'completed' as const },
  ]) {
    await expect(api.checks.create({ ...check, ...change })).rejects.toMatchObject({ status: 422 });
  }
});

test('an outside check suite fires once its last check has ended', async () => {
  const { github, people, state } = await setUp();
  const head_sha = people.commit({ branch: 'slipway/1', files: { a: 'a' } });
  people.postCheckRun({ ref: 'slipway/1', name: 'slow' });
  people.postCheckRun({ ref: head_sha, name: 'quick', conclusion: 'failure' });
  expect(eventNames(github)).toEqual(['push']);

  people.postCheckRun({ ref: head_sha, name: 'slow', conclusion: 'success' });
  const check_suite = { head_branch: 'slipway/1', head_sha, conclusion: 'failure' };
  expect(lastEvent(github)).toMatchObject({ name: 'check_suite', ref: 'refs/heads/trunk', payload: { check_suite } });
  expect(state.checkRuns.filter(({ sha }) => sha === head_sha)).toHaveLength(2);
});

test('the combined status is pending without any, and follows the newest of each context', async () => {
  const { github, people, api } = await setUp();
  const ref = 'slipway/1';
  people.commit({ branch: ref, files: { a: 'a' } });
  const combined = async () => (await api.repos.getCombinedStatusForRef({ ...REPO, ref })).data;

  expect(await combined()).toMatchObject({ state: 'pending', total_count: 0 });
  people.postStatus({ ref, context: 'ci', state: 'error' });
  expect(await combined()).toMatchObject({ state: 'failure' });
  people.postStatus({ ref, context: 'CI', state: 'success' });
  expect(await combined()).toMatchObject({ state: 'success', total_count: 1 });
  expect(lastEvent(github)).toMatchObject({ name: 'status', payload: { state: 'success', branches: [{ name: ref }] } });
});
