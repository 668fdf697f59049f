import type { Config } from '../config/config.ts';
import type { Refusal } from '../task/evidence.ts';
import { listed } from '../text/lists.ts';
import type { FileChange } from './change.ts';
import { fold, matcher } from './paths.ts';

/** Where projects keep tests and what tests lean on, whatever the config lists. */
const USUAL_TEST_PATHS = [
  '**/{test,tests,spec,__tests__,__snapshots__,__mocks__,__fixtures__,testdata}/*/**',
  '**/{test,tests,spec,__tests__,__snapshots__,__mocks__,__fixtures__,testdata}/*',
  '**/*.{test,spec}.*',
  '**/*_{test,spec}.*',
  '**/test_*.py',
  '**/*.snap',
];

export function testPathMatcher(config: Config): (path: string) => boolean {
  return matcher([...USUAL_TEST_PATHS, ...config.tests.paths]);
}

/** The files that the builder may not touch: every test that was there when it started. */
export function lockedAmong(paths: readonly string[], config: Config): string[] {
  return paths.filter(testPathMatcher(config));
}

/** The changes that reach a locked file, be it under another spelling of its name. New tests are welcome. */
export function breaches(changes: readonly FileChange[], locked: readonly string[]): string[] {
  const names = new Set(locked.map(fold));
  return changes.map(({ path }) => path).filter((path) => names.has(fold(path)));
}

export function lockRefusal(paths: readonly string[]): Refusal | null {
  if (paths.length === 0) return null;
  return { gate: 'lock', why: `Locked test files were changed or removed: ${listed(paths)}.`, log: '' };
}
