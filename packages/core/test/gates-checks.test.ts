import { expect, test } from 'vitest';
import { judgeChecks, mirrorsDue } from '../src/gates/checks.ts';
import { isDue, mindsTheEvent, startsOnlyTrusted } from '../src/gates/due-workflows.ts';
import type { CheckResult, CheckState, Checks, Trigger, Workflow } from '../src/index.ts';
import { checks, configWith } from './support/facts.ts';

const EVENT = { action: 'opened', base: 'trunk', paths: ['src/a.js', 'README.md'] } as const;
const results = (states: Record<string, CheckState>, source: CheckResult['source'] = 'job') =>
  Object.entries(states).map(([name, state]) => ({ name, state, source }));
const run = (state: CheckState, event = 'pull_request') => ({
  runs: [{ id: 1, path: 'ci.yml', event, state, silent: false }],
});
const workflow = (over: Partial<Workflow> = {}): Workflow => ({
  path: 'ci.yml',
  pull: {},
  pullTarget: null,
  push: null,
  dispatchable: false,
  writes: false,
  minds: false,
  ...over,
});
const due = { workflows: [workflow()] };
const heldAnd = (state: CheckState) => ({
  ...due,
  runs: [...run('held').runs, ...run(state, 'workflow_dispatch').runs],
});

test.each<[string, Partial<Checks>, string, string]>([
  ['no checks, and none due', {}, '', 'passed'],
  [
    'a job skipped after a failure',
    { results: results({ build: 'failed', test: 'skipped' }) },
    'maySkip: test',
    'failed',
  ],
  ['a skipped required check', { results: results({ test: 'skipped' }), required: ['test'] }, '', 'skipped'],
  ['a skip that the config names', { results: results({ Docs: 'skipped' }) }, 'maySkip: docs', 'passed'],
  ['a failure where only a skip is allowed', { results: results({ docs: 'failed' }) }, 'maySkip: docs', 'failed'],
  ['a pending check that nothing requires', { results: results({ a: 'passed', b: 'pending' }) }, '', 'pending'],
  ['a required check that has not begun', { required: ['test'] }, '', 'pending'],
  ['a configured check that has not begun', {}, 'checks: test', 'pending'],
  ['a configured check that has passed', { results: results({ Test: 'passed' }) }, 'checks: test', 'passed'],
  ['a due workflow that has not begun', due, '', 'pending'],
  ['a due workflow that ran for another event', { ...due, ...run('passed', 'push') }, '', 'pending'],
  ['a workflow with jobs yet to begin', { ...run('pending'), results: results({ a: 'passed' }) }, '', 'pending'],
  ['a workflow that awaits approval', { ...due, ...run('held') }, '', 'held'],
  ['a due workflow that has passed', { ...due, ...run('passed') }, '', 'passed'],
  [
    'a held run that Slipway will dispatch',
    { workflows: [workflow({ dispatchable: true })], ...run('held') },
    '',
    'pending',
  ],
  [
    'a held run whose token may write',
    { workflows: [workflow({ dispatchable: true, writes: true })], ...run('held') },
    '',
    'held',
  ],
  [
    'the same, where the config trusts it',
    { workflows: [workflow({ dispatchable: true, writes: true })], ...run('held') },
    'trustCi: true',
    'pending',
  ],
  [
    'a held run that a dispatch would change',
    { workflows: [workflow({ dispatchable: true, minds: true })], ...run('held') },
    '',
    'held',
  ],
  ['a held run whose dispatched twin passed', heldAnd('passed'), '', 'passed'],
  ['a held run whose dispatched twin failed', heldAnd('failed'), '', 'failed'],
  [
    'a required check that only a mirror vouches for',
    { results: results({ test: 'passed' }, 'mirror'), required: ['test'] },
    '',
    'pending',
  ],
])('%s', (_, over, merge, state) => {
  expect(judgeChecks(checks(over), EVENT, configWith(`merge: { ${merge} }`).merge).state).toBe(state);
});

test.each<[Trigger, boolean]>([
  [{ types: ['labeled'] }, false],
  [{ types: ['opened'], branches: ['tr*'] }, true],
  [{ branches: ['**', '!trunk'] }, false],
  [{ 'branches-ignore': ['trunk'] }, false],
  [{ 'paths-ignore': ['**.md'] }, true],
  [{ 'paths-ignore': ['**.md', 'src/**'] }, false],
  [{ paths: ['*.md', '!README.md'] }, false],
  [{ paths: ['*.md', '!README.md', 'README*'] }, true],
])('a workflow with %j is due: %s', (filters, expected) => {
  expect(isDue(filters, EVENT)).toBe(expected);
});

test.each([
  ['*', ['README.md', '.env'], ['docs/a.md']],
  ['**', ['a/b\n/c'], []],
  ['*.jsx?', ['page.js', 'page.jsx'], ['page.jsxx', 'pagexjs']],
  ['**.js', ['index.js', 'src/js/app.js'], ['a.json']],
  ['docs/*', ['docs/a.md'], ['docs/a/b.md']],
  ['docs/**/*.md', ['docs/a.md', 'docs/a/b/c.md'], ['a/docs/a.md']],
  ['**/docs/**', ['docs/a', 'a/docs/b/c'], ['mydocs/a']],
  ['**/*src/**', ['a/src/a.js', 'my-src/a/b.js'], ['srcs/a']],
  ['**/migrate-*.sql', ['migrate-1.sql', 'db/a/migrate-v1.sql'], ['db/migrate-a/b.sql']],
  ['v[12].[0-9]+.[0-9]+', ['v1.10.1', 'v2.0.0'], ['v3.0.0', 'v1..0']],
  ['c\\+\\+/(🎉)', ['c++/(🎉)'], ['cc/🎉']],
  ['[z-a]', [], ['m']],
  ['**a**a**a**a**a**a**b', ['aaaaaab'], ['a'.repeat(4000)]],
])('the filter %s matches as on GitHub', (pattern, yes, no) => {
  const matches = (path: string) => isDue({ paths: [pattern] }, { ...EVENT, paths: [path] });
  expect([...yes, ...no].filter(matches)).toEqual(yes);
});

const dispatched = (state: CheckState) => results({ test: state }, 'dispatched');

test.each<[string, CheckResult[], string[]]>([
  ['a job that passed', dispatched('passed'), ['passed']],
  ['a job that is still running', dispatched('pending'), []],
  ['a skipped job', dispatched('skipped'), ['failed']],
  ['a skip that the config names', results({ docs: 'skipped' }, 'dispatched'), ['passed']],
  ['two jobs of one name, of which one failed', [...dispatched('passed'), ...dispatched('failed')], ['failed']],
  ['a job that is run again', [...dispatched('pending'), ...results({ test: 'passed' }, 'mirror')], ['pending']],
  ['a job that is shown already', [...dispatched('passed'), ...results({ Test: 'passed' }, 'mirror')], []],
  ["a name that has someone else's status", [...dispatched('passed'), ...results({ test: 'failed' }, 'status')], []],
  ["a job of the pull request's own run", results({ test: 'passed' }), []],
])('the status for %s', (_, results, states) => {
  const due = mirrorsDue(checks({ results }), configWith('merge: { maySkip: docs }').merge);
  expect(due.map(({ state }) => state)).toEqual(states);
});

test.each<[Partial<Workflow>, boolean]>([
  [{ pull: {} }, false],
  [{ pull: { paths: ['other/**'] } }, false],
  [{ pull: { types: ['closed'] } }, true],
  [{ pullTarget: {} }, false],
  [{ push: {} }, false],
  [{ push: { branches: ['trunk'] } }, true],
])('beside a workflow that may write and has %j, the App may push: %s', (over, safe) => {
  const workflows = [workflow({ pull: null, writes: true, ...over })];
  expect(startsOnlyTrusted(workflows, EVENT, 'slipway/1-a', configWith().merge)).toBe(safe);
});

test.each([
  [{ if: "github.event_name != 'pull_request'" }, true],
  [{ steps: [{ if: "github.event_name == 'pull_request'" }] }, true],
  [{ if: '!github.event.pull_request' }, true],
  [{ if: "github.event_name == 'push'" }, false],
  [{ concurrency: { group: 'github.head_ref' } }, false],
])('the job %j differs when it is dispatched: %s', (job, differs) => {
  expect(mindsTheEvent({ job })).toBe(differs);
});
