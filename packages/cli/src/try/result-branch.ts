import { short, type Task } from '@slipway/core';
import { git } from '../git.ts';

/** The command that brings a task's work into the user's repository as a new branch, if there is any work. */
export function fetchCommand(gitDir: string, { issue, merge, work }: Task, repository: string): string | undefined {
  if (work.head === work.base) return undefined;
  const sha = merge?.sha ?? work.head;
  const ref = `refs/results/${issue}`;
  git(gitDir, '--git-dir=.', 'update-ref', ref, sha);
  return `git -C ${shellWord(repository)} fetch ${shellWord(gitDir)} ${ref}:slipway/try-${short(sha)}`;
}

function shellWord(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
