import { join } from 'node:path';
import type { Work } from '@slipway/core';
import { expect, test } from 'vitest';
import {
  type CaughtUp,
  changesBetween,
  markedFiles,
  mergeBase,
  mergeBranch,
  pushAtomically,
  readBundle,
  withBuild,
  withTests,
  writeBundle,
} from '../../src/index.ts';
import { contentsOf, entriesOf, repositoryWith, untouched } from '../repository.ts';
import { folderWith } from '../sandbox/fixtures.ts';

const BUILT = { 'é.js': 'built\n', 'a.test.js': 'test\n', other: 'old\n' };

const isTest = (path: string) => path.endsWith('.test.js');

/** A task whose work is on the branch `task`. Each step after that is a new job, as it is in a run. */
async function pushedTask() {
  const repository = repositoryWith({ 'é.js': 'old\n', other: 'old\n' });
  const { job, base, sh } = repository;
  const git = await job(base);
  const tested = await withTests(git, untouched(base), await entriesOf(git, { 'a.test.js': 'test\n' }));
  const work = await withBuild(git, tested, await entriesOf(git, { 'é.js': 'built\n' }));
  await pushAtomically(git, [{ ref: 'refs/heads/task', from: null, to: work.head }]);
  const saved = join(folderWith(), 'saved');
  await writeBundle(git, saved, work.head, [base]);

  async function catchUp() {
    const [trunk = '', tip = ''] = sh('git checkout -q trunk; git rev-parse trunk task').split('\n');
    const git = await job(trunk);
    await readBundle(git, saved);
    let result: CaughtUp = { work };
    const branch = { pushed: work.head, tip, base: trunk };
    if (tip !== work.head) result = await mergeBranch(git, work, branch, isTest);
    if ('work' in result) result = await mergeBase(git, result.work, trunk, isTest);
    if ('conflicts' in result) return result;
    expect(result.work.base).toBe(trunk);
    await writeBundle(git, `${saved}2`, result.work.head, [trunk]);
    const found = await markedFiles(git, trunk, result.work.head);
    return {
      ...(await publish(result.work, `${saved}2`, tip)),
      ...(result.marked && { marked: result.marked, found }),
    };
  }

  async function publish({ base, tests, head }: Work, bundle: string, tip: string) {
    const git = await job(base);
    await readBundle(git, bundle);
    expect(await pushAtomically(git, [{ ref: 'refs/heads/task', from: tip, to: head }])).toBeNull();
    // Nothing that was on the branch is lost, and each commit of the work contains the one before.
    sh(
      [`${tip} task`, `${base} ${tests}`, `${tests} task`]
        .map((pair) => `git merge-base --is-ancestor ${pair}`)
        .join(';'),
    );
    const paths = async (from: string, to: string) => (await changesBetween(git, from, to)).map(({ path }) => path);
    return { files: await contentsOf(git, head), tests: await paths(base, tests), build: await paths(tests, head) };
  }
  return { ...repository, catchUp };
}

test('a base that is 200 commits ahead is merged, and none of it counts as work', async () => {
  const { advance, catchUp } = await pushedTask();
  advance(200);
  expect(await catchUp()).toEqual({ files: { ...BUILT, counter: '199\n' }, tests: ['a.test.js'], build: ['é.js'] });
});

test('a task with no work yet just moves to the new base', async () => {
  const { job, base, advance } = repositoryWith({});
  const tip = advance(1);
  expect(await mergeBase(await job(base, tip), untouched(base), tip, isTest)).toEqual({ work: untouched(tip) });
});

test("a person's commits stay, and their tests are locked with the others", async () => {
  const { commit, sh, catchUp } = await pushedTask();
  sh('git checkout -q task');
  const theirs = { other: 'theirs\n', 'a.test.js': 'mended\n', 'b.test.js': 'new\n' };
  commit(theirs);
  expect(await catchUp()).toEqual({
    files: { ...BUILT, ...theirs },
    tests: ['a.test.js', 'b.test.js'],
    build: ['other', 'é.js'],
  });
});

test('an empty commit on the branch stays, and changes nothing', async () => {
  const { commit, catchUp } = await pushedTask();
  commit({}, 'git checkout -q task');
  expect(await catchUp()).toEqual({ files: BUILT, tests: ['a.test.js'], build: ['é.js'] });
});

test('a rebased branch is taken in, without the default branch counting as work', async () => {
  const { commit, sh, advance, catchUp } = await pushedTask();
  commit({ 'trunk.test.js': 'trunk\n' });
  sh('git rebase -q trunk task; git checkout -q trunk');
  advance(5);
  expect(await catchUp()).toEqual({
    files: { ...BUILT, 'trunk.test.js': 'trunk\n', counter: '4\n' },
    tests: ['a.test.js'],
    build: ['é.js'],
  });
});

test('a conflict is marked and named, whatever the attributes say about merging', async () => {
  const { commit, catchUp } = await pushedTask();
  commit({ 'é.js': 'trunk\n', '.gitattributes': '* merge=union\n' });
  expect(await catchUp()).toMatchObject({
    marked: { tests: [], others: ['é.js'] },
    found: ['é.js'],
    files: { 'é.js': '<<<<<<< slipway/this-task\nbuilt\n=======\ntrunk\n>>>>>>> slipway/default-branch\n' },
  });
});

test("a conflict in the test-writer's file is marked among the tests", async () => {
  const { commit, catchUp } = await pushedTask();
  commit({ 'a.test.js': 'trunk\n' });
  expect(await catchUp()).toMatchObject({
    marked: { tests: ['a.test.js'], others: [] },
    found: ['a.test.js'],
    build: ['é.js'],
  });
});

test('a conflict that git cannot mark is never settled for one side', async () => {
  const { commit, catchUp } = await pushedTask();
  commit({ 'é.js': 'a\0picture' });
  expect(await catchUp()).toEqual({ conflicts: ['é.js'] });
});

test.each([
  ['a new text', 'git merge -q trunk || echo settled > é.js', 'settled\n'],
  ["the branch's side", 'git merge -q trunk || git checkout --ours é.js', 'built\n'],
  ['a rebase', 'git rebase -q -X theirs trunk', 'built\n'],
])('a conflict that a person has settled with %s stays settled', async (_, settle, text) => {
  const { commit, catchUp } = await pushedTask();
  commit({ 'é.js': 'trunk\n' });
  commit({}, `git checkout -q task; ${settle}`);
  expect(await catchUp()).toEqual({ files: { ...BUILT, 'é.js': text }, tests: ['a.test.js'], build: ['é.js'] });
});
