import type { Baseline, Refusal, Tests } from '../../task/evidence.ts';
import { listed } from '../../text/lists.ts';
import { accountingRefusal } from './judge.ts';
import { caseFinder } from './names.ts';
import { beyond, casesOf, hasFailed, refusalOf, type TestRun } from './run.ts';

/**
 * The gate on new tests, run without the change: returns the named tests that fail there. A test whose file cannot
 * load is missing from the report, and counts as failing if the run broke in a way that the base's did not.
 */
export function failsFirst(run: TestRun, tests: Tests, baseline: Baseline, wroteTests: boolean): string[] | Refusal {
  const { names } = tests;
  if (names.length === 0) return refusalOf(run, 'fails-first', 'No test was named.');
  if ('problem' in run.report) {
    return run.ended === 'passed' || !wroteTests ? refusalOf(run, 'report', run.report.problem) : [...names];
  }

  const find = caseFinder(run.report.cases);
  const missing = names.filter((name) => find(name).length === 0);
  if (missing.length > 0 && !(wroteTests && broke(run, baseline))) {
    return refusalOf(run, 'named-tests', `The report has no test of these names: ${listed(missing)}.`);
  }
  const failing = names.filter((name) => find(name).length === 0 || find(name).some(hasFailed));
  if (failing.length === 0) {
    return refusalOf(
      run,
      'fails-first',
      'None of the named tests fails without the change, so they would prove nothing.',
    );
  }
  // While a file cannot load, its old tests are missing for that reason alone.
  const lost = missing.length === 0 && accountingRefusal(run, { tests, baseline, merged: false });
  return lost ? { ...lost, why: `${lost.why} Put them back, or list them under \`retired\`.` } : failing;
}

function broke(run: TestRun, baseline: Baseline): boolean {
  const failed = casesOf(run).filter(hasFailed);
  if (failed.length === 0) return run.ended !== 'passed';
  return run.ended === 'timeout' || beyond(failed, (baseline.cases ?? []).filter(hasFailed)).length > 0;
}
