/** Runs of the test command, and what is expected of them. */
import { baselineFrom, type Expectation, type ReportedCase, type TestRun, type Tests } from '../../src/index.ts';
import { BASE, declared } from './tasks.ts';

export const one = (name: string, status: ReportedCase['status'] = 'passed'): ReportedCase => ({
  name,
  status,
  suites: ['greeting'],
  className: 'app.Hello',
  detail: 'expected 2',
});
export const failing = (name: string) => one(name, 'failed');
export const skipped = (name: string) => one(name, 'skipped');
export const retried = (name: string): ReportedCase => ({ ...one(name), retried: true });

export const run = (ended: TestRun['ended'], ...cases: ReportedCase[]): TestRun => ({
  ended,
  log: '',
  report: { cases },
  rewrote: [],
});
export const unreported = (ended: TestRun['ended']): TestRun => ({ ...run(ended), report: { problem: 'No report.' } });

/** A run whose exit code agrees with its report. A plain name is a test that passed. */
export type Cases = (string | ReportedCase)[];
export function runOf(written: Cases): TestRun {
  const cases = written.map((test) => (typeof test === 'string' ? one(test) : test));
  return run(cases.some(({ status }) => status === 'failed') ? 'failed' : 'passed', ...cases);
}

export const ON_BASE = { sha: BASE, commands: ['npm test'] };
export const baselineOf = (cases: Cases = []) => baselineFrom(ON_BASE, runOf(cases));
export const expecting = (before: Cases = [], tests?: Partial<Tests>): Expectation => ({
  tests: tests ? declared(tests) : null,
  baseline: baselineOf(before),
  merged: false,
});
