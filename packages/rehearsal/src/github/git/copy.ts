import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '@slipway/core';
import { BareRepository } from './bare.ts';
import { askGit, runGit } from './run.ts';

/** Makes a bare repository in `dir` whose only branch is the source's current one, or `main` if it is on none. */
export function copySource(source: string, dir: string): BareRepository {
  mkdirSync(join(dir, 'hooks'), { recursive: true });
  for (const hook of ['update', 'post-receive']) {
    copyFileSync(new URL(`hooks/${hook}.sh`, import.meta.url), join(dir, 'hooks', hook));
    chmodSync(join(dir, 'hooks', hook), 0o755);
  }
  try {
    const ref = askGit(source, ['symbolic-ref', '--quiet', 'HEAD']) ?? 'refs/heads/main';
    const branch = ref.slice('refs/heads/'.length);
    runGit(dir, ['init', '--bare', '--template=', `--initial-branch=${branch}`]);
    // Unlike a local clone, a fetch shares no file with the source.
    runGit(dir, ['fetch', '--no-tags', '--no-auto-gc', '--update-shallow', source, `HEAD:${ref}`]);
    return new BareRepository(dir, branch);
  } catch (error) {
    const remedy = 'Give the top folder of a git repository that has at least one commit.';
    throw new UserError(`Cannot copy ${source}. ${remedy}\n${messageOf(error)}`, { cause: error });
  }
}
