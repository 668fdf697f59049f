import { expect, test } from 'vitest';
import { MENDED, PLANTED } from './planted.ts';
import { range, simulate } from './simulate.ts';

test.each(PLANTED)('$bug breaks "$invariant"', async ({ edits, invariant, theme }) => {
  const { failures } = await simulate({ edits, theme, seeds: range(1, 1000), stopAt: invariant });
  expect(failures.at(-1)?.invariant).toBe(invariant);
});

test('no script of a mended bug breaks an invariant', async () => {
  const { scripts } = await simulate({ scripts: MENDED.map(({ script }) => script) });
  expect(scripts.map(({ violation }) => violation)).toEqual(MENDED.map(() => null));
});

test.each(MENDED)('$bug would break "$invariant" again', async ({ edits, invariant, script }) => {
  const { scripts } = await simulate({ edits, scripts: [script] });
  expect(scripts[0].violation?.invariant).toBe(invariant);
});

test('a bug that no longer fits the source is not passed over', async () => {
  const edits = [['packages/core/src/decide/merge.ts', 'no such text', '']];
  await expect(simulate({ edits })).rejects.toThrow('must have this once');
});
