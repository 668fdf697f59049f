import { expect, test } from 'vitest';
import { lostAgents } from '../src/job/needs.ts';

test.each([
  ['builder', 'failure', {}, 1],
  ['builder-2', 'cancelled', { unspent: 'false' }, 1],
  ['builder', 'failure', { unspent: 'true' }, 0],
  ['builder', 'failure', { unspent: 'false', handoff: '1:a' }, 0],
  ['builder', 'skipped', {}, 0],
  ['verify', 'failure', {}, 0],
])('%s ends in %s with %j', (job, result, outputs, lost) => {
  expect(lostAgents({ [job]: { result, outputs } })).toBe(lost);
});
