import { Postponed } from '@slipway/core';
import { expect, test } from 'vitest';
import { explainFailure } from '../../../../packages/agents/src/engine/failures.ts';
import { failureOf } from '../../src/advice/failure.ts';

const LIMITS = { timeoutMs: 600_000, idleMs: 600_000 };

test.each([
  [explainFailure('crashed', 'Zanzibar', 'Codex', LIMITS), 'program failed'],
  [explainFailure('invalid-answer', 'Zanzibar\nZanzibar', 'Codex', LIMITS), 'not in the form'],
  [explainFailure('timeout', 'Zanzibar', 'Codex', LIMITS), '10 minutes'],
  [new SyntaxError('"Zanzibar" is not valid JSON'), 'SyntaxError'],
  ['Zanzibar', 'does not know'],
  [new DOMException('Zanzibar', 'TimeoutError'), 'ran out of time'],
  [new Postponed('run'), '`budget.run`'],
  [new Postponed('share'), '`budget.day`'],
])("%s is told in Slipway's words alone", (error, words) => {
  expect(failureOf(error)).toContain(words);
  expect(failureOf(error)).not.toContain('Zanzibar');
});
