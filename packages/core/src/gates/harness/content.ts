/** Files that honest work changes too, and that are judged by what changed in them. */
import { fold } from '../paths.ts';
import { type Locked, redirection } from './lockfiles/locked.ts';
import { bunLock, npmLock } from './lockfiles/npm.ts';
import { cargoLock, gemfileLock, goSum, packageResolved } from './lockfiles/others.ts';
import { pnpmLock } from './lockfiles/pnpm.ts';
import { pipfileLock, poetryLock, uvLock } from './lockfiles/python.ts';
import { yarnLock } from './lockfiles/yarn.ts';
import { cargoToml } from './manifests/cargo.ts';
import { firstDifference, type Part } from './manifests/guarded.ts';
import { pom, versionCatalog } from './manifests/jvm.ts';
import { gemfile, gemspec, goMod, gradle, packageSwift } from './manifests/line-based.ts';
import { packageJson, pnpmWorkspace } from './manifests/node.ts';
import { pipfile, pyproject, requirements } from './manifests/python.ts';
import { setupCfg, setupPy } from './manifests/setuptools.ts';
import type { Surroundings } from './project.ts';

/** A side is null where the file does not exist. Throws if a side cannot be parsed. */
type Judge = (before: string | null, after: string | null, around: Surroundings) => string | null;
type Reader<Item> = (source: string, around: Surroundings) => Item[];

export const REQUIREMENTS =
  /(^|\/)(([\w.-]*[-_.])?(requirements|constraints)([-_.][\w.-]*)?|requirements\/[^/]+)\.(txt|in)$/;

const JUDGES: readonly [RegExp, Judge][] = [
  [/(^|\/)package\.json$/, manifest(packageJson)],
  [/(^|\/)pnpm-workspace\.yaml$/, manifest(pnpmWorkspace)],
  [/(^|\/)pyproject\.toml$/, manifest(pyproject)],
  [/(^|\/)setup\.py$/, manifest(setupPy)],
  [/(^|\/)setup\.cfg$/, manifest(setupCfg)],
  [/(^|\/)pipfile$/, manifest(pipfile)],
  [/(^|\/)cargo\.toml$/, manifest(cargoToml)],
  [/(^|\/)go\.mod$/, manifest(goMod)],
  [/(^|\/)(gemfile|gems\.rb)$/, manifest(gemfile)],
  [/\.gemspec$/, manifest(gemspec)],
  [/(^|\/)pom\.xml$/, manifest(pom)],
  [/\.gradle(\.kts)?$/, manifest(gradle)],
  [/\.versions\.toml$/, manifest(versionCatalog)],
  [/(^|\/)package\.swift$/, manifest(packageSwift)],
  [REQUIREMENTS, requirementsChange],
  [/(^|\/)(package-lock|npm-shrinkwrap)\.json$/, lockfile(npmLock)],
  [/(^|\/)pnpm-lock\.yaml$/, lockfile(pnpmLock)],
  [/(^|\/)yarn\.lock$/, lockfile(yarnLock)],
  [/(^|\/)bun\.lock$/, lockfile(bunLock)],
  [/(^|\/)uv\.lock$/, lockfile(uvLock)],
  [/(^|\/)poetry\.lock$/, lockfile(poetryLock)],
  [/(^|\/)pipfile\.lock$/, lockfile(pipfileLock)],
  [/(^|\/)cargo\.lock$/, lockfile(cargoLock)],
  [/(^|\/)go\.(work\.)?sum$/, lockfile(goSum)],
  [/(^|\/)(gemfile\.lock|gems\.locked)$/, lockfile(gemfileLock)],
  [/(^|\/)package\.resolved$/, lockfile(packageResolved)],
  [/_test\.go$/, testMainChange],
];

export function judgeOf(path: string): Judge | undefined {
  const folded = fold(path);
  return JUDGES.find(([name]) => name.test(folded))?.[1];
}

function manifest(read: Reader<Part>): Judge {
  return (before, after, around) => {
    // Even an empty one counts: a `go.mod` takes its folder out of `go test ./...`.
    if (before === null || after === null) return 'it adds or removes a project';
    return firstDifference(read(before, around), read(after, around));
  };
}

function lockfile(read: Reader<Locked>): Judge {
  return (before, after, around) => {
    if (after === null) return 'without it, versions are no longer pinned';
    return redirection(before === null ? [] : read(before, around), read(after, around));
  };
}

function requirementsChange(before: string | null, after: string | null): string | null {
  return firstDifference(requirements(before ?? ''), requirements(after ?? ''));
}

function testMainChange(before: string | null, after: string | null): string | null {
  return testMain(before) === testMain(after) ? null : 'its `TestMain` changed';
}

/** Every top-level declaration that mentions it, so that neither a comment nor odd spacing hides the real one. */
function testMain(source: string | null): string {
  const declarations = (source ?? '').split(/(?<=\n\}\r?\n)/);
  return declarations
    .filter((code) => /\bTestMain\b/.test(code))
    .map((code) => code.slice(code.search(/\bTestMain\b/)))
    .join('');
}
