import { expect, test } from 'vitest';
import { judgeChecks } from '../src/gates/checks.ts';
import { isDue } from '../src/gates/due-workflows.ts';
import type { CheckState, Checks, PullTrigger } from '../src/index.ts';
import { checks, configWith } from './support/facts.ts';

const EVENT = { action: 'opened', base: 'trunk', paths: ['src/a.js', 'README.md'] } as const;
const results = (states: Record<string, CheckState>) =>
  Object.entries(states).map(([name, state]) => ({ name, state }));
const run = (state: CheckState, event = 'pull_request') => ({ runs: [{ path: 'ci.yml', event, state }] });
const due = { triggers: [{ path: 'ci.yml' }] };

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
])('%s', (_, over, merge, state) => {
  expect(judgeChecks(checks(over), EVENT, configWith(`merge: { ${merge} }`).merge).state).toBe(state);
});

test.each<[Omit<PullTrigger, 'path'>, boolean]>([
  [{ types: ['labeled'] }, false],
  [{ types: ['opened'], branches: ['tr*'] }, true],
  [{ branches: ['**', '!trunk'] }, false],
  [{ 'branches-ignore': ['trunk'] }, false],
  [{ 'paths-ignore': ['**.md'] }, true],
  [{ 'paths-ignore': ['**.md', 'src/**'] }, false],
  [{ paths: ['*.md', '!README.md'] }, false],
  [{ paths: ['*.md', '!README.md', 'README*'] }, true],
])('a workflow with %j is due: %s', (filters, expected) => {
  expect(isDue({ path: 'ci.yml', ...filters }, EVENT)).toBe(expected);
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
  const matches = (path: string) => isDue({ path: 'ci.yml', paths: [pattern] }, { ...EVENT, paths: [path] });
  expect([...yes, ...no].filter(matches)).toEqual(yes);
});
