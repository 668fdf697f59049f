import type { Refusal, Verification } from '../task/evidence.ts';
import { count } from '../text/amounts.ts';
import { endOf, startOf } from '../text/clip.ts';
import { listed } from '../text/lists.ts';

export interface TestCase {
  name: string;
  /** Outermost first. */
  suites: readonly string[];
  className: string;
  status: 'passed' | 'failed' | 'skipped';
  /** Why it failed. */
  detail: string;
  /** The runner itself ran it again after a failure. */
  retried?: true;
}

/** What Slipway saw when it ran the test command. */
export interface TestRun {
  ended: 'passed' | 'failed' | 'timeout';
  log: string;
  report: { cases: readonly TestCase[] } | { problem: string };
}

export const MAX_LOG = 12_000;

/** Leaves out what runners spell differently: line breaks, spacing, and what goes between a suite and its test. */
function key(name: string): string {
  return name
    .normalize()
    .replaceAll('\n', '')
    .replaceAll(/(?:[\s>›.#]|::)+/g, ' ')
    .trim();
}

/** Finds the cases that a name stands for. A test that has subtests is reported as a suite, and stands for them all. */
export function caseFinder(cases: readonly TestCase[]): (name: string) => TestCase[] {
  const byKey = new Map<string, TestCase[]>();
  for (const test of cases) {
    const { name, suites, className } = test;
    const spellings = [
      name,
      `${className} ${name}`,
      ...suites,
      ...suites.map((_, at) => [...suites.slice(at), name].join(' ')),
    ];
    for (const spelling of new Set(spellings.map(key))) {
      if (!byKey.get(spelling)?.push(test)) byKey.set(spelling, [test]);
    }
  }
  return (name) => byKey.get(key(name)) ?? [];
}

export function totalsOf({ report }: TestRun): Verification['totals'] {
  if ('problem' in report) return null;
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of report.cases) totals[status] += 1;
  return totals;
}

/** The gate on finished work. An exit code of 0 is not enough: the report must show each named test passing. */
export function testRefusal(run: TestRun, names: readonly string[]): Refusal | null {
  const refuse = (gate: Refusal['gate'], why: string): Refusal => ({ gate, why, log: logOf(run) });
  if (run.ended === 'timeout') return refuse('tests', 'The tests did not end within `tests.timeout`.');

  const failed = 'cases' in run.report ? run.report.cases.filter(({ status }) => status === 'failed') : [];
  if (failed.length > 0) {
    return refuse('tests', `${count(failed.length, 'test')} failed: ${listed(failed.map(({ name }) => name))}.`);
  }
  if (run.ended === 'failed') return refuse('tests', 'The test command failed.');
  if ('problem' in run.report) return refuse('report', run.report.problem);

  const find = caseFinder(run.report.cases);
  const missing = names.filter((name) => find(name).length === 0);
  if (missing.length > 0) return refuse('named-tests', `These tests must pass, but did not run: ${listed(missing)}.`);
  const skipped = names.filter((name) => find(name).some(({ status }) => status !== 'passed'));
  if (skipped.length > 0) return refuse('named-tests', `These tests must pass, but were skipped: ${listed(skipped)}.`);
  return totalsOf(run)?.passed ? null : refuse('report', 'The report shows no test that passed.');
}

/**
 * The gate on new tests, run without the change: returns the named tests that fail there. A test whose file cannot
 * load is missing from the report, and counts as failing if the run did.
 */
export function failsFirst(run: TestRun, names: readonly string[], wroteTests: boolean): string[] | Refusal {
  const refuse = (gate: Refusal['gate'], why: string): Refusal => ({ gate, why, log: logOf(run) });
  if (names.length === 0) return refuse('fails-first', 'No test was named.');
  if ('problem' in run.report)
    return run.ended === 'passed' || !wroteTests ? refuse('report', run.report.problem) : [...names];

  const find = caseFinder(run.report.cases);
  const broke = run.ended !== 'passed' || run.report.cases.some(({ status }) => status === 'failed');
  const missing = names.filter((name) => find(name).length === 0);
  if (!(broke && wroteTests) && missing.length > 0) {
    return refuse('named-tests', `The report has no test of these names: ${listed(missing)}.`);
  }
  const failing = names.filter(
    (name) => find(name).length === 0 || find(name).some(({ status }) => status === 'failed'),
  );
  if (failing.length > 0) return failing;
  return refuse('fails-first', 'None of the named tests fails without the change, so they would prove nothing.');
}

/** A runner that writes a report often prints little, so the failures come from the report. */
function logOf({ log, report }: TestRun): string {
  const failed = 'cases' in report ? report.cases.filter(({ status }) => status === 'failed').slice(0, 20) : [];
  const failures = failed.map(({ name, detail }) => startOf(`FAILED ${name}\n${detail}`, 1500)).join('\n\n');
  return endOf(`${log.trimEnd()}\n\n${startOf(failures, MAX_LOG / 2)}`.trim(), MAX_LOG);
}
