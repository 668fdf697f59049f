import { expect, test } from 'vitest';
import { advance, nextStage, parseTask, renewalRefusal, type StageResult, verifyBlocks } from '../src/index.ts';
import { checks, facts, handingIn, publishing, readyToMerge } from './support/facts.ts';
import { settle } from './support/settle.ts';
import {
  briefed,
  built,
  declared,
  deployed,
  freshTask,
  HEAD,
  mergedTask,
  passedTask,
  REFUSAL,
  reviewed,
  spent,
  TESTS,
  taskAfter,
  tested,
  verification,
  verified,
} from './support/tasks.ts';

const HIDING = { heldBack: ['test/more.js'], canary: { path: 'test/wrong.js', text: 'x' } };
const SEEN = ['test/more.js', 'test/wrong.js'];

test.each([
  ['a public repository', false, HIDING, 'test-writer'],
  ['a private repository', true, HIDING, 'builder'],
  ['a public repository, with nothing hidden', false, {}, 'builder'],
])('work that goes back after its push, in %s', (_, isPrivate, hidden, stage) => {
  const results = [briefed(), tested(TESTS, hidden), built(), verified(), reviewed()];
  const settings = { ...facts().settings, isPrivate };
  const { task } = settle({ ...handingIn(freshTask(), publishing(results)), settings });
  expect(task).toMatchObject({ state: 'in-review', pushed: HEAD });
  expect(nextStage({ ...task, built: false })).toBe(stage);
});

test("CI's log reaches the builder only after the test-writer", () => {
  const red = checks({ results: [{ name: 'build', state: 'failed', source: 'run' }] });
  const { task } = settle(readyToMerge({ task: passedTask({ tests: declared(HIDING) }) }), { checks: red });
  expect([task.mend?.log, nextStage(task)]).toEqual(['expected 2', 'test-writer']);
});

test('so does the refusal of a proof without the sandbox', () => {
  const hostProof = { sha: HEAD, steps: [], proofs: [], refusal: REFUSAL };
  const refused: StageResult = { stage: 'host-proof', spent, outcome: { kind: 'host-proved', hostProof } };
  const task = taskAfter(briefed(), tested(TESTS, HIDING), { ...built(), onHost: true }, refused);
  expect(nextStage(task)).toBe('test-writer');
  const renewed = advance(task, tested(TESTS, HIDING));
  expect([nextStage(renewed), renewed.hostProof?.refusal]).toEqual(['builder', REFUSAL]);
});

test('a proof without the sandbox that passes may have left them on the machine', () => {
  const hostProof = { sha: HEAD, steps: [], proofs: [], refusal: null };
  const passed: StageResult = { stage: 'host-proof', spent, outcome: { kind: 'host-proved', hostProof } };
  const results = [briefed(), tested(TESTS, HIDING), { ...built(), onHost: true }, passed];
  expect(nextStage(taskAfter(...results, verified({ refusal: REFUSAL })))).toBe('test-writer');
});

test("staging's log reaches the builder only after the test-writer", () => {
  const { merge } = mergedTask();
  const deployment = deployed({ failure: { why: 'It is down.', log: 'AAAA' } });
  const revert = { of: { ...merge, sha: TESTS }, deployment, tests: declared(HIDING) };
  const { task } = settle(facts({ job: { kind: 'record', deployment: deployed() }, task: mergedTask({ revert }) }));
  expect([task.hold?.reason, nextStage(task)]).toEqual(['rolled-back', 'test-writer']);
});

test('a pushed task of an earlier format counts as exposed', () => {
  const { exposed: _, ...old } = { ...passedTask({ tests: declared(HIDING) }), format: 3 };
  const exposure = [old, { ...old, pushed: null }].map((task) => parseTask(JSON.stringify(task)).exposed);
  expect(exposure).toEqual([true, false]);
});

const RENEWED = {
  names: ['greets', 'greets others'],
  heldBack: ['test/more.js', 'test/new.js'],
  canary: { path: 'test/other.js', text: 'y' },
  seen: [...SEEN, 'test/shown.js'],
};

test.each([
  ['new tests and a new canary', {}, undefined],
  ['no new file', { heldBack: HIDING.heldBack }, 'held-back'],
  ['a renamed file', { heldBack: ['test/new.js'] }, 'held-back'],
  ['a copied file', { names: ['greets'] }, 'held-back'],
  ['a file that was shown before', { heldBack: ['test/more.js', 'test/shown.js'] }, 'held-back'],
  ['the same canary', { canary: HIDING.canary }, 'canary'],
  ['a renamed canary', { canary: { ...RENEWED.canary, text: 'x' } }, 'canary'],
  ['no canary', { canary: null }, 'canary'],
])('after exposed tests: %s', (_, over, gate) => {
  const task = passedTask({ exposed: true, tests: declared(HIDING) });
  expect(renewalRefusal(declared({ ...RENEWED, ...over }), task)?.gate).toBe(gate);
});

test('the evidence claims no secrecy for tests that were not renewed', () => {
  const shown = verifyBlocks(verification(), passedTask({ tests: declared({ ...HIDING, seen: SEEN }) })).join();
  expect(shown).toMatch(/may have seen every held-back test.*may have seen the canary/);
  expect(shown).not.toContain('never saw');
});
