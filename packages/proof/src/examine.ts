import {
  type Attempt,
  casesOf,
  type Expectation,
  MAX_TEST_ATTEMPTS,
  mayBeFlaky,
  namesOf,
  newFailures,
  type Refusal,
  type TestRun,
  testRefusal,
} from '@slipway/core';
import { type Entry, type StageJob, say } from '@slipway/workspace';
import { baselineOf, judgeSurely } from './baseline.ts';
import type { Prover } from './prover.ts';

export interface Examination {
  /** The last attempt. */
  run: TestRun;
  expected: Expectation;
  refusal: Refusal | null;
  flaky: string[];
}

/** Runs the tests and judges them. If only old tests fail, it runs them again, a fixed number of times. */
export async function examine(
  job: StageJob,
  prover: Prover,
  kind: Attempt['files'],
  files: readonly Entry[] = [],
): Promise<Examination> {
  const { tests, merge, revert } = job.task;
  const expected = { tests, baseline: await baselineOf(job), merged: merge !== null, reverts: Boolean(revert) };
  const flaky: string[] = [];

  let run = await prover.tests(kind, files);
  for (let attempt = 2; attempt <= MAX_TEST_ATTEMPTS && mayBeFlaky(run, expected); attempt += 1) {
    flaky.push(...namesOf(newFailures(run, expected)));
    say(`Only old tests failed, and they may be flaky. Attempt ${attempt} of ${MAX_TEST_ATTEMPTS}.`);
    run = await prover.tests(kind, files);
  }

  const refusal = await judgeSurely(job, (baseline) => testRefusal(run, { ...expected, baseline }));
  const retried = namesOf(casesOf(run).filter(({ retried }) => retried));
  return { run, expected, refusal, flaky: refusal ? [] : [...flaky, ...retried] };
}
