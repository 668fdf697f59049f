import type { Config } from '../config/config.ts';
import type { Refusal } from '../task/evidence.ts';
import { listed } from '../text/lists.ts';
import { flowPaths } from './areas.ts';
import type { FileChange } from './change.ts';
import { fold, matcher } from './paths.ts';

const CODE = '{js,jsx,mjs,cjs,ts,tsx,mts,cts,py,rb,go,rs,java,kt,swift,cs,php,ex,exs,dart,c,cc,cpp,sh,lua}';

/** Where projects keep tests and what tests lean on, whatever the config lists. */
const USUAL_TEST_PATHS = [
  '**/{test,tests,e2e,cypress,androidTest,testdata,test-data,test_data,fixture,fixtures,golden}/*',
  '**/{__tests__,__snapshots__,__image_snapshots__,__mocks__,__fixtures__}/*',
  '**/spec/{support,fixtures,factories,helpers}/*',
  `**/spec/*.${CODE}`,
  `**/*{.,_,-}{test,tests,spec,test-d,cy}.${CODE}`,
  '**/*.{test,fixture,fixtures}.*',
  `**/test{-*,_*,util*,helper*}.${CODE}`,
  '**/test.{js,mjs,cjs,py}',
  '{,src/**/}test.ts',
  '**/*.{test,spec}.*.*',
  '**/{tests,conftest}.py',
  '**/tests.rs',
  '**/*.{snap,snapshot,ambr,golden,bats,feature}',
  '**/*.{test,spec}.*-snapshots/*',
];
/** Letter case is all that tells `ShopTests` from `contests`. */
const NAMED_FOR_TESTS = /[a-z\d.](?:UI)?Tests\/|[a-z\d]Tests?\.(?:java|kt|swift|cs|php)$/;

const isCode = matcher([`**/*.${CODE}`]);
const isImportable = matcher([`**/*.${CODE}`, '**/*.json']);
/** Each finds, in a snapshot's path, its test's folder and name: for jest and its kin, syrupy, Playwright and insta. */
const SNAPSHOTS = [
  /^(.*?)(?:__snapshots__\/)?([^/]+)\.(?:snap|snapshot|ambr)$/s,
  /^(.*)__snapshots__\/([^/]+)\//s,
  /^(.*\/|)([^/]+)-snapshots\//s,
  /^(.*\/|)snapshots\/([^/]+?)__[^/]*\.snap$/s,
];

export function testPathMatcher(config: Config): (path: string) => boolean {
  const { tests } = config;
  const isTest = matcher([...USUAL_TEST_PATHS, ...tests.paths, ...flowPaths(config)]);
  const isProduct = matcher(tests.except);
  return (path) => !isProduct(path) && (isTest(path) || NAMED_FOR_TESTS.test(path));
}

/** The changes that reach a locked file, by any way. New tests are welcome. */
export function breaches(changes: readonly FileChange[], locked: readonly string[]): string[] {
  const files = locked.map(fold);
  // A file or a link in a folder's place takes all that is in it away.
  const places = new Set([...files, ...files.flatMap(foldersOf)]);
  const modules = new Set(files.filter(isImportable).map(moduleOf));
  const snapshotOwners = new Set(files.flatMap((file) => [file, moduleOf(file)]));

  return changes.flatMap(({ path, status }) => {
    const name = fold(path);
    // An import that leaves out the extension could find the new file before the locked one.
    const shadows = modules.has(isCode(path) ? moduleOf(name) : name);
    // A locked test would take a new snapshot as the right answer.
    const answers = SNAPSHOTS.some((layout) => snapshotOwners.has(layout.exec(name)?.slice(1).join('') ?? ''));
    return places.has(name) || (status === 'added' && (shadows || answers)) ? path : [];
  });
}

export function lockRefusal(paths: readonly string[]): Refusal | null {
  if (paths.length === 0) return null;
  return { gate: 'lock', why: `These change, remove or stand in for locked test files: ${listed(paths)}.`, log: '' };
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function moduleOf(path: string): string {
  return path.replace(/(\/(index|__init__))?\.[^./]+$/, '');
}
