import { expect, test } from 'vitest';
import { git, REPO, setUp } from './harness.ts';

test('by default a deployment demands green checks, takes in the default branch and targets production', async () => {
  const { github, people, state, job, api } = await setUp();
  const deploy = (ref: string, change = {}) => api.repos.createDeployment({ ...REPO, ref, ...change });
  await expect(deploy(job.sha)).rejects.toThrow('status checks failed');
  await expect(deploy(job.sha, { required_contexts: ['missing'] })).rejects.toThrow('status checks failed');

  people.commit({ branch: 'work', files: { a: 'a' } });
  const tip = people.commit({ files: { b: 'b' } });
  await expect(deploy(job.sha, { required_contexts: [] })).rejects.toThrow('Conflict merging');
  expect((await deploy('work')).status).toBe(202);
  expect(await git(github.repository.gitDir, 'rev-parse', 'work^2')).toBe(tip);
  expect(state.deployments).toEqual([]);

  expect((await deploy('trunk')).data).toMatchObject({ sha: tip, environment: 'production' });
});

test('records a deployment of an older commit, and a success retires the one before', async () => {
  const { people, state, job, api } = await setUp();
  const tip = people.commit({ files: { b: 'b' } });
  async function stage(ref: string, description: string) {
    const settings = { environment: 'staging', auto_merge: false, required_contexts: [] };
    const { data } = await api.repos.createDeployment({ ...REPO, ref, ...settings });
    const status = { state: 'success', description, environment_url: 'https://example.test/' } as const;
    await api.repos.createDeploymentStatus({ ...REPO, deployment_id: 'id' in data ? data.id : 0, ...status });
  }

  await stage(job.sha, 'x'.repeat(140));
  await stage(tip, '');
  await expect(stage(tip, 'x'.repeat(141))).rejects.toMatchObject({ status: 422 });
  expect(state.deployments).toMatchObject([
    { sha: job.sha, statuses: [{ state: 'success' }, { state: 'inactive' }] },
    { sha: tip, statuses: [{ state: 'success', environmentUrl: 'https://example.test/' }] },
    { statuses: [] },
  ]);
});
