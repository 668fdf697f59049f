/**
 * The gates on held-back tests and the canary. A report may name no files, so their cases are those that appear when
 * their files are added. The code under test can read those files and print what it likes, so the builder is told
 * nothing from these runs but which of the test-writer's own names failed.
 */
import type { Refusal, Tests } from '../../task/evidence.ts';
import { count } from '../../text/amounts.ts';
import { listed } from '../../text/lists.ts';
import { type Expectation, newFailures } from './judge.ts';
import { caseFinder } from './names.ts';
import { beyond, casesOf, hasFailed, type ReportedCase, refusalOf, standsForFile, type TestRun } from './run.ts';

export interface HiddenRuns {
  /** What the builder could see. */
  shown: TestRun;
  /** That and the held-back tests: the tree that would merge. */
  whole: TestRun;
  /** That and the canary. */
  withCanary: TestRun | null;
}

const CANARY_PASSED =
  'A test that asserts a wrong value did not fail. Something in the change interferes with the tests, their assertions or their report.';
const RUN_STOPPED =
  "With a failing test among them, this task's other tests did not pass. If the runner stops at the first failure, turn that off in `tests.run`.";

export function hiddenRefusal(run: TestRun, gate: Refusal['gate'], why: string): Refusal {
  return { ...refusalOf(run, gate, why), logIsHidden: true };
}

/** Rewords the refusal of a run that held the held-back tests. */
export function heldBackFailure(run: TestRun, expected: Expectation): Refusal {
  const failed = newFailures(run, expected);
  const find = caseFinder(failed);
  const names = expected.tests?.names.filter((name) => find(name).length > 0) ?? [];
  const which = names.length > 0 ? `These failed: ${listed(names)}.` : `${count(failed.length, 'test')} failed.`;
  const why = `The change passes the tests that the builder sees, but not those held back from it, which try the same behaviour on other inputs. ${failed.length > 0 ? which : ''}`;
  return hiddenRefusal(run, 'held-back', why.trim());
}

/** For runs of which `shown` and `whole` have passed their own gates. */
export function hiddenTestsRefusal({ shown, whole, withCanary }: HiddenRuns, tests: Tests): Refusal | null {
  const canaries = withCanary ? canaryCases(withCanary, whole, tests) : [];
  const findCanary = caseFinder(canaries);
  const find = caseFinder(casesOf(whole));
  // The test-writer may have listed the canary. A held-back test that ran only beside it has no such excuse.
  const isCanary = (name: string): boolean =>
    findCanary(name).length > 0 && (spellsOut(tests.canary, name) || findCanary(name).length === canaries.length);
  const names = tests.names.filter((name) => find(name).length > 0 || !isCanary(name));

  const missing = names.filter((name) => find(name).length === 0);
  if (missing.length > 0)
    return hiddenRefusal(whole, 'named-tests', `${count(missing.length, 'test')} of this task did not run.`);
  // A helper is reported like this too, and has no tests to miss.
  const testFiles = tests.heldBack.filter((path) => /(test|spec)[^/]*$/i.test(path));
  if (casesOf(whole).some((test) => standsForFile(test, testFiles))) {
    return hiddenRefusal(whole, 'held-back', 'A held-back file ended before its tests had run.');
  }
  const heldBack = beyond(casesOf(whole), casesOf(shown)).filter((test) => !standsForFile(test, tests.heldBack));
  if (tests.heldBack.length > 0 && !heldBack.some(({ status }) => status === 'passed')) {
    return {
      ...hiddenRefusal(whole, 'held-back', 'The held-back files added no passing test to the run.'),
      testsAtFault: true,
    };
  }
  const skipped = heldBack.filter(({ status }) => status === 'skipped');
  if (tests.heldBack.length > 0 && skipped.length > 0)
    return hiddenRefusal(whole, 'held-back', `The run skipped ${count(skipped.length, 'held-back test')}.`);
  return withCanary && canaryRefusal(withCanary, canaries, { ...tests, names });
}

function canaryRefusal(run: TestRun, canaries: readonly ReportedCase[], { names, canary }: Tests): Refusal | null {
  if (canaries.length === 0 || canaries.some((test) => standsForFile(test, [canary?.path ?? '']))) {
    return { ...hiddenRefusal(run, 'canary', 'The test that is meant to fail did not run.'), testsAtFault: true };
  }
  if (!canaries.every(hasFailed)) return hiddenRefusal(run, 'canary', CANARY_PASSED);
  // It shows that assertions work only if it fails beside the tests that pass.
  const find = caseFinder(casesOf(run).filter((test) => !canaries.includes(test)));
  const passes = (name: string): boolean =>
    find(name).length > 0 && find(name).every(({ status }) => status === 'passed');
  return names.every(passes) ? null : hiddenRefusal(run, 'canary', RUN_STOPPED);
}

function canaryCases(withCanary: TestRun, whole: TestRun, { canary }: Tests): ReportedCase[] {
  // Where the canary shares a name with another test, a failure under that name is its own.
  const failedLast = casesOf(withCanary).toSorted((a, b) => Number(hasFailed(a)) - Number(hasFailed(b)));
  const appeared = beyond(failedLast, casesOf(whole));
  // Others can appear too: a name that differs on each run, or a decoy that the code under test registers.
  const spelt = appeared.filter((test) => spellsOut(canary, test.name) || standsForFile(test, [canary?.path ?? '']));
  // A name that differs takes another's place. Any more than that could be the canary itself, behind a decoy.
  const renamed = beyond(casesOf(whole), casesOf(withCanary)).length;
  return spelt.length > 0 && appeared.length - spelt.length <= renamed ? spelt : appeared;
}

/** Word by word, since runners join a suite's name to its test's, and a file escapes its quotes. */
function spellsOut(canary: Tests['canary'], name: string): boolean {
  return name.match(/[\p{L}\p{N}]+/gu)?.every((word) => canary?.text.includes(word)) ?? false;
}
