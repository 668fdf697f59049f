/** The tests that the builder is never given. */
import type { Task, Tests, Work } from '@slipway/core';
import { fileEntry } from './blobs.ts';
import type { Git } from './git.ts';
import { changesBetween, type Entry, overlay } from './trees.ts';

export async function heldBackFiles(git: Git, { work, tests }: Task): Promise<Entry[]> {
  return (await changesBetween(git, work.base, work.tests)).filter(({ path }) => tests?.heldBack.includes(path));
}

export function canaryFile(git: Git, { path, text }: NonNullable<Tests['canary']>): Promise<Entry> {
  return fileEntry(git, path, text);
}

export function removalOf(entry: Entry): Entry {
  return { ...entry, mode: '000000' };
}

/** The work's trees without the held-back tests. A site builds a new history from them, which never had those files. */
export async function shownWork(git: Git, task: Task): Promise<Work> {
  const removals = (await heldBackFiles(git, task)).map(removalOf);
  const { base, tests, head } = task.work;
  return { base, tests: await overlay(git, tests, removals), head: await overlay(git, head, removals) };
}
