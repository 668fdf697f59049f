import { expect, test } from 'vitest';
import type { WorkflowEvent } from '../../src/platform.ts';
import { CI, eventNames, lastEvent, REPO, setUp } from './harness.ts';

const NEW_PULL = { ...REPO, head: 'work', base: 'trunk', title: 'Work' };

/** Connects just enough of a driver to make a run of each dispatch of ci.yml. */
async function withDriver() {
  const world = await setUp();
  const triggered: WorkflowEvent[] = [];
  const dispatched: { event: WorkflowEvent; finish(conclusion: 'success'): void }[] = [];
  world.github.connect({
    trigger: (event) => triggered.push(event),
    async dispatch(file, event) {
      if (file !== 'ci.yml') return { status: 404, message: 'Not Found' };
      const run = world.github.createRun(CI, event);
      dispatched.push({ event, finish: run.finish });
      return { runId: run.id };
    },
  });
  return { ...world, triggered, dispatched };
}

test("a job's pull request gets a held run, listed under its head until a person approves", async () => {
  const { github, people, api } = await setUp();
  const head_sha = people.commit({ branch: 'work', files: { a: 'a' } });
  await api.pulls.create(NEW_PULL);
  const run = github.createRun(CI, lastEvent(github));
  const listed = async () => (await api.actions.listWorkflowRunsForRepo({ ...REPO, head_sha })).data.workflow_runs;

  expect(await Promise.race([run.released, Promise.resolve('waiting')])).toBe('waiting');
  expect(await listed()).toMatchObject([{ id: run.id, conclusion: 'action_required', head_branch: 'work' }]);
  expect(people.approveRuns()).toBe(1);
  await run.released;
  expect(await listed()).toMatchObject([{ status: 'queued', conclusion: null, pull_requests: [{ number: 1 }] }]);

  run.start();
  run.startJob('test', {}).finish('failure');
  run.skipJob('deploy');
  run.finish('failure');
  expect((await api.checks.listForRef({ ...REPO, ref: head_sha })).data.check_runs).toMatchObject([
    { name: 'deploy', conclusion: 'skipped' },
    { name: 'test', conclusion: 'failure', app: { id: 15_368 }, details_url: expect.stringContaining(`${run.id}`) },
  ]);
  const workflow_run = { name: 'CI', conclusion: 'failure', head_branch: 'work', head_sha };
  expect(lastEvent(github)).toMatchObject({ name: 'workflow_run', ref: 'refs/heads/trunk', payload: { workflow_run } });
});

test("runs are not held for a person's pull request, or with tokensStartWorkflows", async () => {
  const { github, people, api } = await setUp({ tokensStartWorkflows: true });
  people.commit({ branch: 'work', files: { a: 'a' } });
  await api.pulls.create(NEW_PULL);
  expect(github.createRun(CI, lastEvent(github)).held).toBe(false);

  const plain = await setUp();
  plain.people.commit({ branch: 'work', files: { a: 'a' } });
  plain.people.openPull(NEW_PULL);
  expect(plain.github.createRun(CI, lastEvent(plain.github)).held).toBe(false);
});

test('[skip ci] on the head commit starts no push or pull_request run', async () => {
  const { github, people } = await setUp();
  people.commit({ branch: 'work', files: { a: 'a' }, message: 'Draft\n\n[skip ci]' });
  people.openPull(NEW_PULL);
  expect(github.events).toEqual([]);
  people.commit({ branch: 'work', files: { 'é\n.txt': 'b', a: null } });
  expect(eventNames(github)).toEqual(['push', 'pull_request.synchronize']);
  expect(github.events[0]).toMatchObject({ ref: 'refs/heads/work', changedPaths: ['a', 'é\n.txt'] });
});

test('each attempt of a run keeps its own result', async () => {
  const { job, api } = await setUp();
  const run = { ...REPO, run_id: job.run.id };
  job.run.finish('cancelled');
  expect(job.run.start()).toBe(2);

  expect((await api.actions.getWorkflowRun(run)).data).toMatchObject({ run_attempt: 2, status: 'in_progress' });
  const attempt = (attempt_number: number) => api.actions.getWorkflowRunAttempt({ ...run, attempt_number });
  expect((await attempt(1)).data).toMatchObject({ run_attempt: 1, status: 'completed', conclusion: 'cancelled' });
  await expect(attempt(3)).rejects.toMatchObject({ status: 404 });
  await expect(api.actions.getWorkflowRun({ ...REPO, run_id: 1 })).rejects.toMatchObject({ status: 404 });
});

test("a dispatch starts a run, whose end fires workflow_run only if it was a person's", async () => {
  const { people, job, api, triggered, dispatched } = await withDriver();
  const request = { ...REPO, workflow_id: 'ci.yml', ref: 'trunk', inputs: { issue: '1' } };

  expect((await api.actions.createWorkflowDispatch(request)).status).toBe(204);
  const detailed = await api.actions.createWorkflowDispatch({ ...request, return_run_details: true });
  expect(detailed).toMatchObject({ status: 200, data: { workflow_run_id: expect.any(Number) } });
  const id = await people.dispatch('ci.yml');
  for (const { finish } of dispatched) finish('success');

  expect(dispatched[0]?.event).toMatchObject({ sha: job.sha, payload: { inputs: { issue: '1' } } });
  expect(triggered).toMatchObject([{ name: 'workflow_run', payload: { workflow_run: { id } } }]);
});

test('a dispatch needs a workflow, a branch, and at most 25 inputs', async () => {
  const { job, api } = await withDriver();
  const send = (change: object) =>
    api.actions.createWorkflowDispatch({ ...REPO, workflow_id: 'ci.yml', ref: 'trunk', ...change });
  const inputs = Object.fromEntries(Array.from({ length: 26 }, (_, index) => [`input${index}`, '']));

  await expect(send({ workflow_id: 'other.yml' })).rejects.toMatchObject({ status: 404 });
  for (const change of [{ ref: job.sha }, { inputs }, { inputs: { large: 'x'.repeat(65_536) } }]) {
    await expect(send(change)).rejects.toMatchObject({ status: 422 });
  }
});

test('a chain of workflow_run events ends after three', async () => {
  const { github, job } = await setUp();
  job.run.finish('success');
  for (let round = 0; round < 5; round++) github.createRun(CI, lastEvent(github)).finish('success');
  expect(eventNames(github)).toEqual(Array(3).fill('workflow_run.completed'));
});
