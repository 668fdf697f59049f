import { expect, onTestFinished, test } from 'vitest';
import { startDriver } from '../../src/driver/index.ts';
import { commit, eventNames, git, REPO, scratch, setUp } from './harness.ts';

const WORK = `on: workflow_dispatch
concurrency: one
jobs:
  build:
    runs-on: \${{ fromJSON('["self-hosted", "Mac"]') }}
    steps: [{ name: Test, run: echo broken; exit 3 }, { run: echo never }]
  record:
    needs: build
    if: always()
    runs-on: ubuntu-latest
    steps: [{ run: 'true' }]`;
const CI = 'on: pull_request\njobs: { test: { runs-on: ubuntu-latest, steps: [{ run: exit 0 }] } }';

async function withDriver(options = {}) {
  const world = await setUp(options);
  const overlay = { '.github/workflows/work.yml': WORK, '.github/workflows/ci.yml': CI };
  const machineEnv = { PATH: process.env.PATH };
  const driver = startDriver({
    host: world.github,
    dir: scratch(),
    toolCache: scratch(),
    repositories: {},
    overlay,
    machineEnv,
  });
  onTestFinished(() => driver.close());
  const jobsOf = async (run_id) => (await world.api.actions.listJobsForWorkflowRun({ ...REPO, run_id })).data.jobs;
  const runOf = async (run_id) => (await world.api.actions.getWorkflowRun({ ...REPO, run_id })).data;
  return { ...world, driver, jobsOf, runOf };
}

test('a job stays queued while its runner is offline, and a cancel still runs what says always()', async () => {
  const { github, people, api, driver, jobsOf, runOf } = await withDriver();
  driver.setOffline(['mac']);
  const [first, second] = [await people.dispatch('work.yml'), await people.dispatch('work.yml')];
  await driver.rest();
  github.age(90);

  const [waiting] = await jobsOf(first);
  expect(waiting).toMatchObject({ status: 'queued', labels: ['self-hosted', 'Mac'], runner_name: null, steps: [] });
  expect(Date.now() - Date.parse(waiting.created_at)).toBeGreaterThan(89 * 60_000);
  expect([(await runOf(first)).status, (await runOf(second)).status]).toEqual(['queued', 'pending']);

  await api.actions.cancelWorkflowRun({ ...REPO, run_id: first });
  await driver.rest();
  expect(await jobsOf(first)).toMatchObject([
    { conclusion: 'cancelled', runner_name: null },
    { conclusion: 'success' },
  ]);
  await expect(api.actions.cancelWorkflowRun({ ...REPO, run_id: first })).rejects.toMatchObject({ status: 409 });
  await expect(api.actions.downloadJobLogsForWorkflowRun({ ...REPO, job_id: waiting.id })).rejects.toThrow('Not Found');

  driver.setOffline([]);
  await driver.rest();
  const [build] = await jobsOf(second);
  expect(build.steps.slice(1, -1)).toMatchObject([{ name: 'Test', conclusion: 'failure' }, { conclusion: 'skipped' }]);
  const log = await api.actions.downloadJobLogsForWorkflowRun({ ...REPO, job_id: build.id });
  expect(log.data).toMatch(/^\d{4}-\S+\.\d{7}Z broken\n\S+ ##\[error\]Process completed with exit code 3\.$/m);
  github.advanceClock(2);
  expect((await fetch(log.url)).status).toBe(403);
});

test.each([
  [false, 'action_required'],
  [true, 'success'],
])('with tokensApproveRuns %s, a held run that a job approves ends as %s', async (tokensApproveRuns, conclusion) => {
  const { people, state, api, driver, runOf } = await withDriver({ tokensApproveRuns });
  people.commit({ branch: 'work', files: { a: 'a' } });
  await api.pulls.create({ ...REPO, head: 'work', base: 'trunk', title: 'Work' });
  await driver.rest();
  const run_id = state.runs.at(-1).id;
  const answer = await api.actions.approveWorkflowRun({ ...REPO, run_id }).catch((error) => error);
  await driver.rest();
  expect([answer.status, (await runOf(run_id)).conclusion]).toEqual([tokensApproveRuns ? 201 : 403, conclusion]);
});

test('asking again with the ETag costs nothing until the run changes', async () => {
  const { job, api } = await setUp({ rateLimit: 3 });
  const run = { ...REPO, run_id: job.run.id };
  const headers = { 'if-none-match': (await api.actions.getWorkflowRun(run)).headers.etag };
  for (let round = 0; round < 5; round++) {
    await expect(api.actions.getWorkflowRun({ ...run, headers })).rejects.toMatchObject({ status: 304 });
  }
  job.run.finish('success');
  expect((await api.actions.getWorkflowRun({ ...run, headers })).headers['x-ratelimit-remaining']).toBe('1');
});

test("a job's status shows in the combined status, and fires nothing", async () => {
  const { github, job, api } = await setUp();
  const status = { context: 'test', state: 'success', description: 'Mirrored', target_url: 'https://example.test/1' };
  await api.repos.createCommitStatus({ ...REPO, sha: job.sha, ...status });
  for (const fault of [{ description: 'x'.repeat(141) }, { sha: 'trunk' }, { target_url: 'nowhere' }]) {
    const refused = api.repos.createCommitStatus({ ...REPO, sha: job.sha, ...status, ...fault });
    await expect(refused).rejects.toMatchObject({ status: 422 });
  }
  const { data } = await api.repos.getCombinedStatusForRef({ ...REPO, ref: job.sha });
  expect(data).toMatchObject({ state: 'success', statuses: [status] });
  expect(eventNames(github)).toEqual([]);
});

test('a commit made through the API needs its tree on the server, and is signed unless it names someone', async () => {
  const { github, job, api } = await setUp();
  const clone = await job.clone();
  const pushed = await commit(clone, { a: 'a' });
  const draft = { ...REPO, message: 'Work', tree: await git(clone, 'rev-parse', 'HEAD^{tree}'), parents: [job.sha] };
  await expect(api.git.createCommit(draft)).rejects.toThrow('Tree SHA does not exist');
  await git(clone, 'push', 'origin', 'HEAD:refs/heads/work');
  await expect(api.git.createCommit({ ...draft, parents: [draft.tree] })).rejects.toThrow('Parent SHA');

  const { data: signed } = await api.git.createCommit(draft);
  const { data: named } = await api.git.createCommit({ ...draft, author: { name: 'A', email: 'a@example.test' } });
  expect([signed.verification.verified, named.verification.verified, github.isSigned(pushed)]).toEqual([
    true,
    false,
    false,
  ]);
  await git(clone, 'fetch', 'origin', signed.sha);
  expect(await git(clone, 'diff', pushed, signed.sha)).toBe('');
});
