import { expect, test } from 'vitest';
import { advance, caughtUp, hasPassed, nextStage, parseTask, resultSchemas } from '../src/index.ts';
import * as a from './support/tasks.ts';

const BUILT = a.ALL_STAGES.slice(0, 3);

test('the stages run in order, and end in review', () => {
  const stages = [0, 1, 2, 3, 4, 5].map((count) => nextStage(a.taskAfter(...a.ALL_STAGES.slice(0, count))));
  expect(stages).toEqual(['triage', 'test-writer', 'builder', 'verify', 'reviewer', null]);
  expect(a.taskAfter(...a.ALL_STAGES).state).toBe('in-review');
});

const met = { met: true, why: '' };
test.each([
  ['a refusal by verify', [a.verified({ refusal: a.REFUSAL })]],
  ['a rejection', [a.verified(), a.reviewed({ verdict: 'reject' })]],
  ['an approval with an unmet line', [a.verified(), a.reviewed({ doneWhen: [{ met: false, why: '' }] })]],
  ['an approval that judges no line', [a.verified(), a.reviewed({ doneWhen: [] })]],
  ['an approval that judges other lines', [a.verified(), a.reviewed({ doneWhen: [met, met] })]],
])('%s starts another round', (_, results) => {
  const task = a.taskAfter(...BUILT, ...results);
  expect([task.round, nextStage(task), hasPassed(task)]).toEqual([2, 'builder', false]);
});

test('the third failed round goes to a person, with the work and the failure', () => {
  const round = [a.built(), a.verified({ refusal: a.REFUSAL })];
  const task = a.taskAfter(a.briefed(), a.tested(), ...round, ...round, ...round);
  expect(task).toMatchObject({ state: 'needs-human', round: 3, hold: { log: 'expected 2' }, work: { head: a.HEAD } });
});

test('a file that the reviewer was not given voids its approval, and is listed', () => {
  const task = a.taskAfter(...BUILT, a.verified(), a.reviewed({ unread: ['src/huge.js'] }));
  expect(hasPassed(task)).toBe(false);
  expect(task.hold).toMatchObject({ reason: 'rule-change', message: expect.stringContaining('src/huge.js') });
});

test.each([
  ['out of its turn', [a.briefed(), a.built()], /out of its turn/],
  ['after a stop', [a.stopped('triage'), a.briefed()], /out of its turn/],
  ['that verifies another commit', [...BUILT, a.verified({ sha: a.OTHER })], /evidence is for/],
  ['that reviews another commit', [...BUILT, a.verified(), a.reviewed({ sha: a.OTHER })], /evidence is for/],
])('a result %s is refused', (_, results, message) => {
  expect(() => a.taskAfter(...results)).toThrow(message);
});

test('a job cannot speak for another stage, move the tests, or have its hold lift itself', () => {
  expect(resultSchemas.builder.safeParse({ ...a.verified(), stage: 'builder' }).success).toBe(false);
  const hold = { reason: 'stuck', message: '', liftsItself: true };
  const forged = { ...a.built(), work: { head: a.HEAD, tests: a.HEAD }, outcome: { kind: 'stopped', hold } };
  const task = advance(a.taskAfter(a.briefed(), a.tested()), resultSchemas.builder.parse(forged));
  expect([task.work.tests, task.hold]).toEqual([a.TESTS, { reason: 'stuck', message: '' }]);
});

test.each([
  [true, null],
  [false, 'reviewer'],
])('newer commits are always verified, and with the same patch (%s) the review carries over', (samePatch, next) => {
  const task = caughtUp(a.passedTask(), { base: a.MERGE, tests: a.TESTS, head: a.OTHER }, samePatch);
  expect(nextStage(task)).toBe('verify');
  expect(nextStage(advance(task, a.verified({ sha: a.OTHER })))).toBe(next);
});

test('a record reads back whole, and one from a newer Slipway is refused', () => {
  expect(parseTask(JSON.stringify(a.mergedTask()))).toEqual(a.mergedTask());
  expect(() => parseTask('{ "format": 1000 }')).toThrow(/newer Slipway/);
});
