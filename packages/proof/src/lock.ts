import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { testPathMatcher } from '@slipway/core';
import { changesBetween, LINK_MODE, listFiles, readTexts, type Site, type StageJob } from '@slipway/workspace';

/** Each is a mount, which every command pays for. The comparison of trees covers them all. */
const MAX_MOUNTS = 200;

export interface Lock {
  /** What the test-writer wrote or removed, then every older test and fixture, and the files that those link to. */
  paths: string[];
  /** The test-writer's alone, the canary among them. */
  written: string[];
  /** Those of them that the builder is never given. */
  hidden: string[];
}

export async function lockOf({ git, config, task }: StageJob): Promise<Lock> {
  const { work, tests } = task;
  const canary = tests?.canary ? [tests.canary.path] : [];
  // In order of name, so that the order of the mounts does not give the canary away.
  const written = [...(await changesBetween(git, work.base, work.tests)).map(({ path }) => path), ...canary].sort();

  const files = await listFiles(git, work.tests);
  const isTest = testPathMatcher(config);
  const testFiles = files.filter(({ path }) => isTest(path));
  const links = await readTexts(
    git,
    testFiles.filter(({ mode }) => mode === LINK_MODE),
  );
  // A link to a folder is mostly a way to the product itself, so only a link to a file locks its target.
  const targets = new Set([...links].map(([path, target]) => posix.join(posix.dirname(path), target)));
  const older = [...testFiles, ...files.filter(({ path }) => targets.has(path))].map(({ path }) => path);
  return { paths: [...new Set([...written, ...older])], written, hidden: [...(tests?.heldBack ?? []), ...canary] };
}

/** Where the sandbox is to refuse a write outright: the first of these paths that are plain files on the site. */
export function mountsFor({ checkout }: Site, paths: readonly string[]): string[] {
  const files = paths.values().map((path) => join(checkout.dir, path));
  return files
    .filter((file) => lstatSync(file, { throwIfNoEntry: false })?.isFile())
    .take(MAX_MOUNTS)
    .toArray();
}
