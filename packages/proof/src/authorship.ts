import { caseFinder, casesOf, hiddenRefusal, listed, type Refusal, testPathMatcher } from '@slipway/core';
import { changesBetween, heldBackFiles, removalOf, type StageJob } from '@slipway/workspace';
import { examine } from './examine.ts';
import type { Prover } from './prover.ts';

/**
 * The builder may add tests, but the others must not need them. A test file of its own could patch the product as it
 * loads, or pass under the name of a test that no longer runs.
 */
export async function authorshipRefusal(job: StageJob, prover: Prover): Promise<Refusal | null> {
  const { git, config, task } = job;
  const isTest = testPathMatcher(config);
  const own = (await changesBetween(git, task.work.tests, task.work.head)).filter(({ path }) => isTest(path));
  // The first tests of a blank repository have no others beside them.
  if (own.length === 0 || (task.seed?.foundation && !task.tests)) return null;

  const { run, refusal } = await examine(job, prover, 'without-own', [
    ...own.map(removalOf),
    ...(await heldBackFiles(git, task)),
  ]);
  const find = caseFinder(casesOf(run));
  if (!refusal && (task.tests?.names ?? []).every((name) => find(name).length > 0)) return null;
  const files = listed(own.map(({ path }) => path));
  const why = `The other tests run and pass only beside the builder's own test files: ${files}. Move what the product needs out of them. If a named test is in no other file, say that it is wrong.`;
  return hiddenRefusal(run, refusal?.gate ?? 'named-tests', why);
}
