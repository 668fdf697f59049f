import { caseFinder, casesOf, hiddenRefusal, type Refusal, testPathMatcher } from '@slipway/core';
import { changesBetween, heldBackFiles, readTexts, removalOf, type StageJob } from '@slipway/workspace';
import type { Prover } from './prover.ts';

/**
 * A name that the test-writer misspelt counts as failing while its file cannot load, and the builder could then pass
 * it with a test of its own. So a name that the test-writer's files do not spell out must run without the builder's.
 */
export async function authorshipRefusal(job: StageJob, prover: Prover): Promise<Refusal | null> {
  const { git, config, task } = job;
  const { work, tests } = task;
  const isTest = testPathMatcher(config);
  const own = (await changesBetween(git, work.tests, work.head)).filter(({ path }) => isTest(path));
  if (!tests || own.length === 0) return null;

  const texts = [
    ...(await readTexts(git, await changesBetween(git, work.base, work.tests))).values(),
    tests.canary?.text ?? '',
  ];
  const doubtful = tests.names.filter((name) => !texts.some((text) => text.includes(name)));
  if (doubtful.length === 0) return null;

  const run = await prover.tests('without-own', [...own.map(removalOf), ...(await heldBackFiles(git, task))]);
  const find = caseFinder(casesOf(run));
  if (doubtful.every((name) => find(name).length > 0)) return null;
  const why = "A test that the test-writer named is not in its files, and runs only with the builder's own.";
  return { ...hiddenRefusal(run, 'named-tests', why), testsAtFault: true };
}
