import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { Exchange } from '../../src/github/index.ts';
import { OPERATIONS } from '../../src/github/rest/router.ts';
import { EVERYTHING, REPO, setUp, startJob } from './harness.ts';
import { described, inspect } from './inspect.ts';

test("every operation has GitHub's own id and route", () => {
  for (const { id, route } of OPERATIONS) expect(described.get(id)?.route, id).toBe(route);
});

test('each operation needs its own permission, whatever else the token has', async () => {
  const { github, people, job } = await setUp();
  people.openIssue({ title: 'Issue' });
  people.commit({ branch: 'work', files: { a: 'a' } });
  people.openPull({ head: 'work', title: 'Pull' });
  const writes = {
    actions: ['POST /actions/workflows/ci.yml/dispatches'],
    checks: ['POST /check-runs'],
    contents: ['PUT /pulls/2/merge', 'POST /dispatches'],
    deployments: ['POST /deployments', 'POST /deployments/1/statuses'],
    issues: [
      'POST /issues/1/comments',
      `PATCH /issues/comments/${people.comment(1, 'Hello')}`,
      'POST /issues/1/labels',
      'DELETE /issues/1/labels/a',
      'PATCH /issues/1',
      'POST /issues',
      'POST /issues/1/sub_issues',
      'POST /issues/1/dependencies/blocked_by',
    ],
    'pull-requests': ['POST /pulls', 'PATCH /pulls/2', 'POST /pulls/2/reviews', 'POST /issues/2/comments'],
  };
  const reads = {
    actions: ['GET /actions/runs', `GET /actions/runs/${job.run.id}`, `GET /actions/runs/${job.run.id}/attempts/1`],
    checks: ['GET /commits/trunk/check-runs'],
    contents: ['GET /branches/trunk'],
    issues: ['GET /issues', 'GET /issues/1', 'GET /issues/1/comments'],
    'pull-requests': ['GET /issues/2', 'GET /issues/2/comments'],
    statuses: ['GET /commits/trunk/status'],
  };
  for (const [level, table] of [['read', writes] as const, ['none', reads] as const]) {
    for (const [scope, routes] of Object.entries(table)) {
      const { api } = await startJob(github, { ...EVERYTHING, [scope]: level });
      for (const route of routes) {
        const request = api.request(route.replace(' ', ' /repos/rehearsal/app'));
        await expect(request, route).rejects.toMatchObject({ status: 403 });
      }
    }
  }
});

test('a token dies with its job, and the log says whose it was', async () => {
  const { github, state } = await setUp();
  const job = await startJob(github, {});
  await job.api.repos.get(REPO);
  await expect(job.api.repos.get({ ...REPO, repo: 'other' })).rejects.toMatchObject({ status: 404 });
  job.finish('success');
  await expect(job.api.repos.get(REPO)).rejects.toMatchObject({ status: 401 });
  expect(state.requests).toMatchObject([
    { operation: 'repos/get', path: '/repos/rehearsal/app', status: 200, job: { runId: job.run.id, name: 'work' } },
    { status: 404 },
    { status: 401, job: null },
  ]);
});

test('jobs share one hourly quota for REST and another for GraphQL', async () => {
  const { github, api } = await setUp({ rateLimit: 2 });
  const other = await startJob(github);
  const ask = () => api.graphql('{ __typename }');
  const { headers } = await api.repos.get(REPO);
  expect(headers).toMatchObject({ 'x-ratelimit-limit': '2', 'x-ratelimit-remaining': '1' });
  await other.api.repos.get(REPO);
  const exhausted = { status: 403, response: { headers: { 'x-ratelimit-remaining': '0' } } };
  await expect(api.repos.get(REPO)).rejects.toMatchObject(exhausted);

  await ask();
  await ask();
  await expect(ask()).rejects.toMatchObject({ errors: [{ type: 'RATE_LIMITED' }] });

  using _ = vi.spyOn(Date, 'now').mockReturnValue(Number(headers['x-ratelimit-reset']) * 1000);
  expect((await api.repos.get(REPO)).status).toBe(200);
});

test('following Link headers gives every item once, whatever the page size', async () => {
  const { job, api } = await setUp();
  const names = Array.from({ length: 104 }, (_, index) => `job ${index}`);
  for (const name of names) job.run.skipJob(name);
  const query = { ...REPO, ref: job.sha };

  expect((await api.checks.listForRef(query)).data.check_runs).toHaveLength(30);
  expect((await api.checks.listForRef({ ...query, per_page: 500 })).data.check_runs).toHaveLength(100);
  const property = fc.asyncProperty(fc.integer({ min: 15, max: 120 }), async (per_page) => {
    const checks = await api.paginate(api.checks.listForRef, { ...query, per_page });
    expect(checks.map(({ name }) => name).reverse()).toEqual(['work', ...names]);
  });
  await fc.assert(property, { seed: 1, numRuns: 3, examples: [[35]] });
});

test('an interceptor can fail a request, or lose only its answer', async () => {
  const { github, people, state, api } = await setUp();
  const comment = { ...REPO, issue_number: people.openIssue({ title: 'Issue' }) };
  const send = (body: string) => api.issues.createComment({ ...comment, body });
  github.intercept('issues/create-comment', () => ({ status: 429, headers: { 'retry-after': '1' } }), { times: 1 });
  const remove = github.intercept('issues/create-comment', async () => ({ status: 502, afterEffect: true }));

  await expect(send('refused')).rejects.toMatchObject({ status: 429, response: { headers: { 'retry-after': '1' } } });
  await expect(send('lost')).rejects.toMatchObject({ status: 502 });
  remove();
  await send('fine');
  expect(state.issues[0]?.comments.map(({ body }) => body)).toEqual(['lost', 'fine']);
});

test('what is not implemented fails loudly, and inspect objects to it at the end', async () => {
  const { github, people, api } = await setUp();
  const issue_number = people.openIssue({ title: 'Issue' });
  const loud = (what: string) => ({ status: 501, message: expect.stringContaining(what) });

  await expect(api.repos.listTags(REPO)).rejects.toMatchObject(loud('GET /repos/rehearsal/app/tags'));
  await expect(api.issues.update({ ...REPO, issue_number, milestone: 1 })).rejects.toMatchObject(loud('milestone'));
  await expect(api.actions.listWorkflowRunsForRepo({ ...REPO, actor: 'a' })).rejects.toMatchObject(loud('actor'));
  await expect(github.close()).rejects.toThrow(/tags.*\n.*milestone.*\n.*actor/);
});

test.each([
  ['{', 400],
  ['"text"', 422],
  ['x'.repeat(11 * 1024 * 1024), 413],
])('bad body %# gets a refusal', async (body, status) => {
  const { github, job } = await setUp();
  const headers = { authorization: `Bearer ${job.token}` };
  const response = await fetch(`${github.urls.api}/repos/rehearsal/app/pulls`, { method: 'POST', headers, body });
  expect(response.status).toBe(status);
});

test('inspect refuses requests and answers that are off the schema', () => {
  const request = { operation: 'pulls/merge', method: 'PUT', path: '/merge', params: {}, query: {}, body: {} };
  const response = { status: 200, body: { sha: 'a', merged: true, message: 'Merged' } };
  const inspecting = (change: Partial<Exchange>) => () => inspect({ request, response, ...change });

  expect(inspecting({})).not.toThrow();
  expect(inspecting({ request: { ...request, body: { merge_method: 'ff' } } })).toThrow('merge_method');
  expect(inspecting({ request: { ...request, query: { force: '1' } } })).toThrow('force');
  expect(inspecting({ response: { status: 200, body: { sha: 'a' } } })).toThrow('merged');
  expect(inspecting({ response: { ...response, status: 201 } })).toThrow('201');
});
