import { join } from 'node:path';
import { lockedAmong } from '@slipway/core';
import { changesBetween, listFiles, type Site, type StageJob } from '@slipway/workspace';

/** Each is a mount, which every command pays for. The comparison of trees covers them all. */
const MAX_MOUNTS = 200;

export interface Lock {
  /** Every test and fixture that the builder found, and those that the test-writer removed. */
  paths: string[];
  /** Where the sandbox refuses a write outright. The test-writer's files come first. */
  readOnly: string[];
}

export async function lockOf({ git, config, task }: StageJob, site: Site): Promise<Lock> {
  const { base, tests, head } = task.work;
  const written = (await changesBetween(git, base, tests)).map(({ path }) => path);
  const paths = [
    ...new Set([
      ...written,
      ...lockedAmong(
        site.baseFiles.map(({ path }) => path),
        config,
      ),
    ]),
  ];

  // A name that is not UTF-8 cannot be given to the sandbox, and a link or a submodule cannot be mounted over.
  const plain = (await listFiles(git, head)).filter(
    ({ mode, path }) => mode.startsWith('100') && !path.includes('\ufffd'),
  );
  const mountable = new Set(plain.map(({ path }) => path));
  const readOnly = paths.filter((path) => mountable.has(path)).slice(0, MAX_MOUNTS);
  return { paths, readOnly: readOnly.map((path) => join(site.checkout.dir, path)) };
}
