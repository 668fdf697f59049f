import { expect, test } from 'vitest';
import { advance, blocks, hasPassed, nextStage, type StageResult, verifyBlocks } from '../src/index.ts';
import { resumed } from '../src/task/lifecycle.ts';
import { baselineOf, failing } from './support/runs.ts';
import * as a from './support/tasks.ts';

const HIDDEN = { heldBack: ['test/b.js'], canary: { path: 'test/c.js', text: 'wrong' } };
const tested = a.tested(a.TESTS, HIDDEN);
const findingIn = (path: string) => ({ findings: [{ path, line: 1, problem: 'It is off by one.', onDiff: true }] });
const atFault = a.verified({ refusal: { gate: 'canary', why: 'It did not run.', log: '', testsAtFault: true } });

test.each<[string, StageResult[], string]>([
  ["the builder's complaint", [a.disputed('It expects 3.')], 'It expects 3.'],
  ['a hidden test at fault', [a.built(), atFault], 'It did not run.'],
])('%s goes to the test-writer once, then to a person, who can start afresh', (_, complaint, words) => {
  const once = a.taskAfter(a.briefed(), tested, ...complaint);
  expect([once.state, nextStage(once), once.rewrite]).toEqual([
    'working',
    'test-writer',
    expect.stringContaining(words),
  ]);
  expect(nextStage(advance(once, tested))).toBe('builder');

  const twice = [tested, ...complaint].reduce(advance, once);
  expect(twice).toMatchObject({ state: 'needs-human', hold: { message: expect.stringContaining(words) } });
  expect(resumed(twice, a.LABELLING)).toMatchObject({ state: 'working', disputed: false });
});

test.each([
  ['src/greet.js', 'builder'],
  ['test/b.js', 'test-writer'],
])('an approval with a finding in %s is none, and goes to the %s', (path, stage) => {
  const task = a.taskAfter(a.briefed(), tested, a.built(), a.verified(), a.reviewed(findingIn(path)));
  expect([hasPassed(task), task.round, nextStage(task)]).toEqual([false, 2, stage]);
});

test('a new canary is verified, although the commit stays the same', () => {
  const rejected = [a.briefed(), a.tested(), a.built(), a.verified(), a.reviewed({ verdict: 'reject' })];
  expect(nextStage(a.taskAfter(...rejected, a.disputed(), tested, a.built()))).toBe('verify');
});

const UNTESTED = [a.briefed('It changes only docs.'), a.built(), a.verified()];

test('a task that needs no test passes without the test-writer, if the reviewer agrees', () => {
  expect(hasPassed(a.taskAfter(...UNTESTED, a.reviewed()))).toBe(true);
  const task = a.taskAfter(...UNTESTED, a.reviewed({ needsTests: true }));
  expect([hasPassed(task), nextStage(task), task.brief?.untested]).toEqual([false, 'test-writer', null]);
});

const retired = [{ name: 'old', why: 'The ask drops it.' }];
test.each([
  ['no tests', { tests: null }, {}, /no new tests, no held-back tests and no canary/],
  ['nothing hidden', {}, {}, /No tests were held back.*There was no canary/],
  ['hidden tests', { tests: a.declared(HIDDEN) }, {}, /never saw `test\/b.js`\. The canary.*failed as it must/],
  ['a retired test', { tests: a.declared({ retired }) }, {}, /`old`: The ask drops it/],
  ['a failure on the base', { baseline: baselineOf(['a', failing('b')]) }, {}, /not held against it: `b`\./],
  ['a flaky test', {}, { flaky: ['b'] }, /flaky.*: `b`\./],
  ['a refusal', {}, { refusal: a.REFUSAL }, /^(?!.*and pass).*\*\*tests\*\* gate refused.*1 test failed/s],
])('the evidence tells of %s', (_, task, verification, words) => {
  expect(blocks(...verifyBlocks(a.verification(verification), a.passedTask(task)))).toMatch(words);
});

test('the evidence lists every attempt', () => {
  const totals = { passed: 2, failed: 1, skipped: 0 };
  const attempts = [totals, null].map((totals) => ({
    files: 'whole' as const,
    totals,
    failed: totals ? ['b'] : [],
    milliseconds: 1,
  }));
  expect(blocks(...verifyBlocks(a.verification({ attempts }), a.passedTask()))).toMatch(
    /1 failed.*Failed: `b`\n.*no report/,
  );
});
