import { expect, test } from 'vitest';
import { PLANTED } from './planted.ts';
import { range, simulate } from './simulate.ts';

test.each(PLANTED)('$bug breaks "$invariant"', async ({ edits, invariant }) => {
  const { failures } = await simulate({ edits, seeds: range(1, 1000), stopAt: invariant });
  expect(failures.at(-1)?.invariant).toBe(invariant);
});

test('a bug that no longer fits the source is not passed over', async () => {
  const edits = [['packages/core/src/decide/merge.ts', 'no such text', '']];
  await expect(simulate({ edits })).rejects.toThrow('must have this once');
});
