import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { TestCase, TestRun } from '../src/index.ts';
import {
  failsFirst,
  fitForReview,
  MAX_LOG,
  MAX_REVIEW_DIFF,
  showsCommit,
  showsLine,
  testRefusal,
} from '../src/index.ts';

const one = (name: string, status: TestCase['status'] = 'passed'): TestCase => ({
  name,
  status,
  suites: ['greeting'],
  className: 'app.Hello',
  detail: 'expected 2',
});
const run = (ended: TestRun['ended'], ...cases: TestCase[]): TestRun => ({ ended, log: '', report: { cases } });
const unreported = (ended: TestRun['ended']): TestRun => ({ ended, log: '', report: { problem: 'No report.' } });

test.each([
  ['the named test passed', run('passed', one('greets'), one('other', 'skipped')), undefined],
  ['a failure hides behind exit code 0', run('passed', one('greets'), one('other', 'failed')), 'tests'],
  ['the command failed after a green report', run('failed', one('greets')), 'tests'],
  ['time ran out after a green report', run('timeout', one('greets')), 'tests'],
  ['there is no report', unreported('passed'), 'report'],
  ['an early exit reported only the file', run('passed', one('greet.test.js')), 'named-tests'],
  ['a namesake stands in for a skipped test', run('passed', one('greets'), one('greets', 'skipped')), 'named-tests'],
])('when %s', (_, tests, gate) => expect(testRefusal(tests, ['greets'])?.gate).toBe(gate));

test('a run in which nothing passed proves nothing, even with no test named', () => {
  expect(testRefusal(run('passed', one('a', 'skipped')), [])?.gate).toBe('report');
});

test.each(['greeting > greets', 'greeting greets', 'app.Hello::greets', 'greeting'])('%s names the test', (name) => {
  expect(testRefusal(run('passed', one('greets')), [name])).toBeNull();
});

test('a long log is cut, and keeps the failure', () => {
  const log = testRefusal({ ...run('failed', one('greets', 'failed')), log: 'x'.repeat(5e6) }, [])?.log;
  expect([log?.length, log?.endsWith('FAILED greets\nexpected 2')]).toEqual([MAX_LOG, true]);
});

test.each([
  ['one fails', run('failed', one('a', 'failed'), one('b')), true, ['a']],
  ['their file cannot load', run('failed', one('file', 'failed')), true, ['a', 'b']],
  ['the run times out', unreported('timeout'), true, ['a', 'b']],
  ['both pass already', run('passed', one('a'), one('b')), true, { gate: 'fails-first' }],
  [
    'only another test fails',
    run('failed', one('a'), one('b', 'skipped'), one('c', 'failed')),
    true,
    { gate: 'fails-first' },
  ],
  ['they never ran', run('passed', one('c')), true, { gate: 'named-tests' }],
  ['none was written and the base is broken', run('failed', one('c', 'failed')), false, { gate: 'named-tests' }],
  ['the command writes no report', unreported('passed'), true, { gate: 'report' }],
])('new tests on the base, when %s', (_, tests, wrote, expected) => {
  expect(failsFirst(tests, ['a', 'b'], wrote)).toMatchObject(expected);
});

test('every changed file is either given to the reviewer whole or listed as unread', async () => {
  const sizes = fc.array(fc.option(fc.integer({ min: 0, max: MAX_REVIEW_DIFF / 2 })));
  const property = fc.property(sizes, (lengths) => {
    const patches = lengths.map((size, at) => ({
      path: `${at}`,
      text: size === null ? null : `<${at}>${'x'.repeat(size)}\n`,
    }));
    const { diff, unread } = fitForReview(patches);
    const given = patches.filter(({ path }) => !unread.includes(path));
    return diff.length <= MAX_REVIEW_DIFF && diff === given.map(({ text }) => text ?? 'never loaded').join('');
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a generated giant does not push 300 source files out of the review', () => {
  const sources = Array.from({ length: 300 }, (_, at) => ({ path: `${at}.js`, text: '+a\n' }));
  expect(fitForReview([{ path: 'giant', text: 'x'.repeat(MAX_REVIEW_DIFF) }, ...sources]).unread).toEqual(['giant']);
});

test.each([
  ['a.png', '+\0data', 'a binary file'],
  ['a.png', '+code()', '+code()'],
  ['a.js', '+\0code()', '+<U+0000>code()'],
  ['a.js', '+a\u202e\r\u3164\ufe01b', '+a<U+202e><U+000d><U+3164><U+fe01>b'],
])('%s with %j is shown as %j', (path, line, shown) => {
  expect(fitForReview([{ path, text: `diff\n@@ -0,0 +1 @@\n${line}\n` }]).diff).toContain(shown);
});

test('only a line inside a hunk can take a comment', () => {
  const patch = { path: 'a', text: 'diff\n@@ -1 +2,2 @@\n+@@ -1 +5 @@\n@@ -7 +7 @@\n@@ -9 +8,0 @@\n' };
  expect([1, 2, 3, 4, 5, 6, 7, 8].filter((line) => showsLine(patch, line))).toEqual([2, 3, 7]);
});

const SHA = '0123456789abcdef0123456789abcdef01234567';
test.each([
  [`{"sha":"${SHA}"}`, true],
  ['v1-g0123456789AB', true],
  ['012345', false],
  ['0123456fff', false],
  ['ok', false],
])('the health answer %s shows the commit: %s', (answer, shows) => expect(showsCommit(answer, SHA)).toBe(shows));
