/** What the tests did before the change, so that a change answers for what it breaks and for nothing else. */
import type { Baseline, TestCase } from '../../task/evidence.ts';
import { beyond, casesOf, hasFailed, type TestRun } from './run.ts';

/** For the base, and for a change that fails only tests which the base passed. */
export const MAX_TEST_ATTEMPTS = 3;

export function baselineFrom({ sha, commands }: Pick<Baseline, 'sha' | 'commands'>, run: TestRun): Baseline {
  const cases = casesOf(run).map(
    ({ name, suites, className, status }): TestCase => ({ name, suites, className, status }),
  );
  return { sha, commands, cases: 'cases' in run.report ? cases : null, rewrites: [...run.rewrote], runs: 1 };
}

/** After one more run on the base: a test that passes once passes, and a name that does not come again is left out. */
export function steadied(baseline: Baseline, run: TestRun): Baseline {
  const again = baselineFrom(baseline, run);
  const runs = baseline.runs + 1;
  if (!baseline.cases || !again.cases) return { ...(again.cases ? again : baseline), runs };
  const gone = new Set(beyond(baseline.cases, again.cases));
  const unpassed = (cases: readonly TestCase[]): TestCase[] => cases.filter(({ status }) => status !== 'passed');
  const flaky = new Set(beyond(unpassed(baseline.cases), unpassed(again.cases)).filter(hasFailed));
  const cases = baseline.cases.filter((test) => !gone.has(test));
  return { ...baseline, runs, cases: cases.map((test) => (flaky.has(test) ? { ...test, status: 'passed' } : test)) };
}

export function isSettled({ cases, runs }: Baseline): boolean {
  return runs >= MAX_TEST_ATTEMPTS || (cases !== null && !cases.some(hasFailed));
}
