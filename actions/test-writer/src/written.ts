/** The test-writer's folder has the canary in it, and the task's commits never do. */
import { relative, resolve } from 'node:path';
import type { TestWriterAnswer } from '@slipway/agents';
import type { Task, Tests } from '@slipway/core';
import {
  canaryFile,
  changesBetween,
  type Entry,
  type EntryChange,
  type Git,
  overlay,
  readTexts,
  removalOf,
  type StageJob,
  withTests,
} from '@slipway/workspace';

export async function startingTree({ git, task }: StageJob): Promise<string> {
  const canary = task.tests?.canary;
  return overlay(git, task.work.tests, canary ? [await canaryFile(git, canary)] : []);
}

/** Makes a tree the task's tests, but for the canary. Returns the entries that take the canary out. */
export async function keepTests({ git, task, made }: StageJob, tree: string, tests: Tests | null): Promise<Entry[]> {
  const written = await changesBetween(git, task.work.base, tree);
  // An earlier canary that was left lying would become a test that only wrong code passes.
  const canaries = [tests?.canary?.path, task.tests?.canary?.path];
  const removals = written.filter(({ path, status }) => status === 'added' && canaries.includes(path)).map(removalOf);
  made.work = await withTests(
    git,
    task.work,
    await changesBetween(git, task.work.tests, await overlay(git, tree, removals)),
  );
  return removals;
}

/** The answer as evidence. What an earlier answer hid stays hidden for as long as its file is there. */
export async function declared(
  { git, task }: StageJob,
  answer: TestWriterAnswer,
  written: readonly EntryChange[],
  folder: string,
): Promise<Tests> {
  const fromRoot = (path: string): string => relative(folder, resolve(folder, path));
  const fileAt = (wanted: string | undefined): EntryChange | undefined => written.find(({ path }) => path === wanted);
  const path = answer.canary ? fromRoot(answer.canary) : fileAt(task.tests?.canary?.path)?.path;
  const texts = await readTexts(git, written);
  const spelt = (name: string): string[] => [...texts].flatMap(([file, text]) => (text.includes(name) ? file : []));
  // The canary must fail, so it is none of the tests that must pass.
  const isCanary = (name: string): boolean => path !== undefined && spelt(name).join() === path;
  const stillHeld = task.tests?.heldBack.filter((file) => fileAt(file) && file !== path) ?? [];
  return {
    names: [...new Set(answer.tests)].filter((name) => !isCanary(name)),
    failedBefore: [],
    heldBack: [...new Set([...answer.heldBack.map(fromRoot), ...stillHeld])],
    seen: task.exposed ? await pathsAtStart(git, task) : task.tests?.seen,
    canary: path === undefined ? null : { path, text: texts.get(path) ?? '' },
    retired: answer.retired,
    live: answer.live,
  };
}

/** With the files of an attempt that was cut short, which no answer has named. */
async function pathsAtStart(git: Git, { work, tests }: Task): Promise<string[]> {
  const files = [...(await changesBetween(git, work.base, work.tests)), ...(tests?.canary ? [tests.canary] : [])];
  return files.map(({ path }) => path);
}
