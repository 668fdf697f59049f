import { expect, test } from 'vitest';
import { advance, nextStage, renewalRefusal, type StageResult, verifyBlocks } from '../src/index.ts';
import { checks, facts, handingIn, publishing, readyToMerge } from './support/facts.ts';
import { settle } from './support/settle.ts';
import {
  briefed,
  built,
  declared,
  freshTask,
  HEAD,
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

test.each([
  [HIDING, 'held-back'],
  [{ ...HIDING, heldBack: ['test/more.js', 'test/new.js'] }, 'canary'],
  [{ heldBack: ['test/more.js', 'test/new.js'], canary: { path: 'test/other.js', text: 'y' } }, undefined],
])('the tests that follow exposed ones: %j', (now, gate) => {
  expect(renewalRefusal(declared({ ...now, seen: SEEN }), declared(HIDING))?.gate).toBe(gate);
});

test('the evidence claims no secrecy for tests that were not renewed', () => {
  const shown = verifyBlocks(verification(), passedTask({ tests: declared({ ...HIDING, seen: SEEN }) })).join();
  expect(shown).toMatch(/may have seen every held-back test.*may have seen the canary/);
  expect(shown).not.toContain('never saw');
});
