/** Adds a stage's changes to a task's work. */
import type { Work } from '@slipway/core';
import type { Git } from './git.ts';
import { commitChanges, commitTree, type Entry, overlay } from './trees.ts';

/** New tests go under any earlier build, which stays on top of them. */
export async function withTests(git: Git, work: Work, files: readonly Entry[]): Promise<Work> {
  if (files.length === 0) return work;
  const tests = await commitChanges(git, await overlay(git, work.tests, files), work.tests, 'Add the tests');
  if (work.head === work.tests) return { ...work, tests, head: tests };
  const head = await commitTree(git, await overlay(git, work.head, files), [work.head, tests], 'Take in the new tests');
  return { ...work, tests, head };
}

export async function withBuild(git: Git, work: Work, files: readonly Entry[]): Promise<Work> {
  return {
    ...work,
    head: await commitChanges(git, await overlay(git, work.head, files), work.head, 'Make the change'),
  };
}
