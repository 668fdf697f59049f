import { expect, test } from 'vitest';
import { failsFirst, MAX_LOG, testRefusal } from '../src/index.ts';
import { baselineOf, expecting, one, run, unreported } from './support/runs.ts';
import { declared } from './support/tasks.ts';

test.each([
  ['the named test passed', run('passed', one('greets'), one('other', 'skipped')), undefined],
  ['a failure hides behind exit code 0', run('passed', one('greets'), one('other', 'failed')), 'tests'],
  ['the command failed after a green report', run('failed', one('greets')), 'tests'],
  ['time ran out after a green report', run('timeout', one('greets')), 'tests'],
  ['there is no report', unreported('passed'), 'report'],
  ['an early exit reported only the file', run('passed', one('greet.test.js')), 'named-tests'],
  ['a namesake stands in for a skipped test', run('passed', one('greets'), one('greets', 'skipped')), 'named-tests'],
])('when %s', (_, tests, gate) => expect(testRefusal(tests, expecting([], { names: ['greets'] }))?.gate).toBe(gate));

test('a task that needs no test passes in a repository that has none', () => {
  expect(testRefusal(run('passed'), expecting())).toBeNull();
});

test('a run in which nothing passed proves nothing, even with no test named', () => {
  expect(testRefusal(run('passed', one('a', 'skipped')), expecting())?.gate).toBe('report');
});

test.each(['greeting > greets', 'greeting greets', 'app.Hello::greets', 'greeting'])('%s names the test', (name) => {
  expect(testRefusal(run('passed', one('greets')), expecting([], { names: [name] }))).toBeNull();
});

test('a long log is cut, and keeps the failure', () => {
  const log = testRefusal({ ...run('failed', one('greets', 'failed')), log: 'x'.repeat(5e6) }, expecting())?.log;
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
  expect(failsFirst(tests, declared({ names: ['a', 'b'] }), baselineOf(), wrote)).toMatchObject(expected);
});
