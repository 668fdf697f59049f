import { expect, test } from 'vitest';
import { failsFirst } from '../../packages/core/src/index.ts';
import { baselineOf, lockOf, openProofSite, Prover } from '../../packages/proof/src/index.ts';
import { TESTS, testFile } from './shop.ts';
import { trial } from './trial.ts';

const NAME = 'taxes an order';

test.each([
  ['a test that accepts the bug is refused', 'assert.equal(withTax(5), 5)', { gate: 'fails-first' }],
  ['a test that skips itself is refused', 't.skip()', { gate: 'fails-first' }],
  ['a test that fails without the change is taken', 'assert.equal(withTax(5), 6)', [NAME]],
])('%s', async (_, body, verdict) => {
  const { job } = await trial({ written: { 'test/tax.test.mjs': testFile(`'${NAME}'`, body) } });
  const baseline = await baselineOf(job);
  await using site = await openProofSite(job, job.task.work);
  const run = await new Prover(job, site, await lockOf(job)).tests('whole');
  expect(failsFirst(run, { ...TESTS, names: [NAME] }, baseline, true)).toMatchObject(verdict);
});
