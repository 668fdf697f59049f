/** Reads the JSON report of Playwright's test runner. */
import { stripVTControlCharacters } from 'node:util';
import type { Size } from '@slipway/core';

export interface Outcome {
  /** From the checkout's root. */
  file: string;
  subject: string;
  size: Size;
  status: 'passed' | 'failed' | 'skipped';
  error: string;
}

export interface Report {
  outcomes: Outcome[];
  /** Those that belong to no test, such as a file that does not load. */
  errors: string[];
}

interface Suite {
  title: string;
  suites?: Suite[];
  specs: { title: string; tests: Test[] }[];
}

interface Test {
  projectName: Size;
  expectedStatus: string;
  results: { status: string; error?: Thrown }[];
}

interface Thrown {
  message?: string;
  value?: string;
}

export function parseReport(json: string): Report {
  const { suites, errors }: { suites: Suite[]; errors: Thrown[] } = JSON.parse(json);
  return { outcomes: suites.flatMap((file) => outcomesIn(file, file.title, [])), errors: errors.map(textOf) };
}

function outcomesIn({ specs, suites = [] }: Suite, file: string, titles: readonly string[]): Outcome[] {
  const own = specs.flatMap(({ title, tests }) =>
    tests.map((test) => ({ file, subject: [...titles, title].join(' › '), size: test.projectName, ...endOf(test) })),
  );
  return [...own, ...suites.flatMap((suite) => outcomesIn(suite, file, [...titles, suite.title]))];
}

/** Playwright is content with a failure that was announced, or that a retry made good. */
function endOf({ expectedStatus, results }: Test): Pick<Outcome, 'status' | 'error'> {
  if (results.every(({ status }) => status === 'skipped')) return { status: 'skipped', error: '' };
  const failed = results.find(({ status }) => status !== 'passed');
  if (failed) return { status: 'failed', error: textOf(failed.error ?? { message: failed.status }) };
  if (expectedStatus !== 'passed') return { status: 'failed', error: 'It is marked with test.fail.' };
  return { status: 'passed', error: '' };
}

function textOf({ message, value }: Thrown): string {
  return stripVTControlCharacters(message ?? value ?? '');
}
