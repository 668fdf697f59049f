import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseWorkflow } from '../../src/driver/syntax/parse.ts';
import { matchesFilter } from '../../src/driver/syntax/patterns.ts';
import { listensTo } from '../../src/driver/syntax/triggers.ts';
import { bench, job, printedBy } from './bench.ts';

const jobs = { idle: job(['true'], { if: false }) };
const pull = (action: string, ref = 'main') => ({ payload: { action, pull_request: { base: { ref } } } });
const ran = (name: string, head_branch = 'main') => ({ payload: { workflow_run: { name, head_branch } } });

test.each([
  ['push', 'push', {}, true],
  [['issues', 'status'], 'push', {}, false],
  [{ status: null }, 'status', {}, true],
  [{ issues: { types: ['labeled'] } }, 'issues', { payload: { action: 'labeled' } }, true],
  [{ issues: { types: 'labeled' } }, 'issues', { payload: { action: 'opened' } }, false],
  ['pull_request', 'pull_request', pull('synchronize'), true],
  ['pull_request', 'pull_request', pull('closed'), false],
  [{ pull_request: { branches: ['main'] } }, 'pull_request', pull('opened', 'next'), false],
  [{ pull_request: { paths: ['src/**'] } }, 'pull_request', { ...pull('opened'), changedPaths: ['a.md'] }, false],
  [{ push: { branches: ['main'] } }, 'push', {}, true],
  [{ push: { 'branches-ignore': ['ma*'] } }, 'push', {}, false],
  [{ push: { branches: ['**'] } }, 'push', { ref: 'refs/tags/v1' }, false],
  [{ push: { tags: ['v*'] } }, 'push', {}, false],
  [{ push: { tags: ['v*'], paths: ['src/**'] } }, 'push', { ref: 'refs/tags/v1', changedPaths: [] }, true],
  [{ push: { paths: ['src/**', '!**.md'] } }, 'push', { changedPaths: ['src/a.md'] }, false],
  [{ push: { 'paths-ignore': ['**.md'] } }, 'push', { changedPaths: ['a.md', 'a.js'] }, true],
  [{ push: { 'paths-ignore': ['**.md'] } }, 'push', { changedPaths: ['a.md'] }, false],
  [{ workflow_run: { workflows: ['CI'] } }, 'workflow_run', ran('CI'), true],
  [{ workflow_run: { workflows: ['CI'] } }, 'workflow_run', ran('Lint'), false],
  [{ workflow_run: { workflows: ['CI'], branches: ['main'] } }, 'workflow_run', ran('CI', 'next'), false],
  [{ repository_dispatch: { types: ['a'] } }, 'repository_dispatch', { payload: { action: 'a' } }, true],
  [{ repository_dispatch: { types: ['a'] } }, 'repository_dispatch', { payload: { action: 'b' } }, false],
  [{ schedule: [{ cron: '1 * * * *' }] }, 'schedule', {}, true],
  [{ schedule: [{ cron: '1 * * * *' }] }, 'schedule', { payload: { schedule: '2 * * * *' } }, false],
])('on %j, %s with %j: %s', (on, name, more, expected) => {
  const event = { name, payload: {}, actor: 'maintainer', ref: 'refs/heads/main', sha: '', ...more };
  expect(listensTo(parseWorkflow('ci.yml', stringify({ on, jobs })), event)).toBe(expected);
});

test('a workflow with a schedule of its own starts only for its cron line', async () => {
  const files = { 'poll.yml': { on: { schedule: [{ cron: '7 * * * *' }] }, jobs } };
  const { fire, driver } = bench(files, { ownSchedule: ['.github/workflows/poll.yml'] });
  await fire('schedule');
  expect(driver.runs).toHaveLength(0);
  await fire('schedule', { payload: { schedule: '7 * * * *' } });
  expect(driver.runs).toHaveLength(1);
});

describe('filter patterns', () => {
  test.each([
    ['feature/*', 'feature/a', 'feature/a/b'],
    ['docs/**/*.md', 'docs/a.md', 'docs/a.mdx'],
    ['**/README.md', 'README.md', 'NOT-README.md'],
    ['*.jsx?', 'a.js', 'a.jsxx'],
    ['v[12].[0-9]+', 'v1.10', 'v3.1'],
    ['a\\*', 'a*', 'ab'],
  ])('%s fits %s and not %s', (pattern, yes, no) => {
    expect([yes, no].map((name) => matchesFilter([pattern], name))).toEqual([true, false]);
  });

  test('an escaped name fits itself alone, and the last word wins, whatever came before', async () => {
    const property = fc.property(fc.string({ minLength: 1 }), fc.string(), (name, other) => {
      const pattern = name.replace(/[*?+[!\\]/g, '\\$&');
      expect(matchesFilter([pattern], other)).toBe(name === other);
      expect(matchesFilter([pattern, other, `!${pattern}`], name)).toBe(false);
      expect(matchesFilter([other, '!**', pattern], name)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test("workflows are read at the event's commit", async () => {
  const { commit, fire } = bench({ 'ci.yml': { name: 'Old', on: 'push', jobs } });
  const sha = commit({ 'ci.yml': { name: 'New', on: 'push', jobs }, 'deep/no.yml': { on: 'push', jobs } });
  const runs = [...(await fire('push')), ...(await fire('push', { sha }))];
  expect(runs.map((run) => run.workflow.name)).toEqual(['Old', 'New']);
});

test('the overlay replaces a committed file, and `only` spares it', async () => {
  const committed = { name: 'Committed', on: 'push', jobs };
  const overlay = { '.github/workflows/a.yml': stringify({ ...committed, name: 'Laid over' }) };
  const files = { 'a.yml': committed, 'b.yml': committed, 'c.yml': committed };
  const runs = await bench(files, { overlay, only: (path) => path.endsWith('c.yml') }).fire();
  expect(runs.map((run) => run.workflow)).toEqual([
    { path: '.github/workflows/a.yml', name: 'Laid over' },
    { path: '.github/workflows/c.yml', name: 'Committed' },
  ]);
});

test('a file with a BOM and CRLF reads like a clean one', async () => {
  const text = stringify({ on: 'push', jobs: { a: job(['echo one\necho ${{ github.actor }}\n']) } });
  const [run] = await bench({ 'ci.yml': `\uFEFF${text.replaceAll('\n', '\r\n')}` }).fire();
  expect(printedBy(run.jobs[0])).toEqual(['one', 'maintainer']);
});

describe('dispatch', () => {
  const inputs = {
    name: { required: true },
    dry: { type: 'boolean', default: true },
    size: { type: 'choice', options: ['s', 'l'], default: 's' },
  };
  const show =
    'echo ${{ inputs.name }} ${{ inputs.dry == true }} ${{ github.event.inputs.dry == true }} ${{ inputs.size }}';
  const files = {
    'go.yml': { on: { workflow_dispatch: { inputs } }, jobs: { show: job([show]) } },
    'ci.yml': { on: 'push', jobs },
  };

  test('types the inputs and fills in defaults', async () => {
    const { dispatch, driver } = bench(files);
    const answer = await dispatch('go.yml', { name: 'x' });
    await driver.rest();
    expect(answer).toEqual({ runId: driver.runs[0].id });
    expect(printedBy(driver.runs[0].jobs[0])).toEqual(['x true false s']);
  });

  test('refuses what GitHub refuses', async () => {
    const { dispatch, driver } = bench(files);
    const refused = (part: string) => ({ status: 422, message: expect.stringContaining(part) });
    expect(await dispatch('none.yml')).toMatchObject({ status: 404 });
    expect(await dispatch('ci.yml')).toEqual(refused('workflow_dispatch'));
    expect(await dispatch('go.yml')).toEqual(refused('Required'));
    expect(await dispatch('go.yml', { name: 'x', other: '1' })).toEqual(refused('other'));
    expect(await dispatch('go.yml', { name: 'x', dry: 'yes' })).toEqual(refused('dry'));
    expect(await dispatch('go.yml', { name: 'x', size: 'm' })).toEqual(refused('size'));
    expect(await dispatch('go.yml', { name: 'x'.repeat(70_000) })).toEqual(refused('too large'));
    await expect(driver.schedule('go.yml')).rejects.toThrow('does not listen to `schedule`');
    expect(driver.runs).toEqual([]);
  });
});
