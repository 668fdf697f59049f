import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listFiles, treeOf } from '../../src/index.ts';
import { repositoryWith } from '../repository.ts';
import { drafting, FILES } from './drafting.ts';

const EDIT = 'echo new > a; echo new > c; rm src/b';
const EDITED = { a: 'new\n', c: 'new\n', '.gitignore': '*.log\n' };
const COMMIT = 'git add -A; git commit -qm mine';
const SETUP = 'echo made > lockfile; echo touched >> .gitignore; mkdir node_modules; echo x > node_modules/x';

describe('the work is the same', () => {
  test.each([
    ['edits', EDIT],
    ['commits', `${EDIT}; ${COMMIT}`],
    ['switches branch', `git switch -qc mine; ${EDIT}; ${COMMIT}`],
    ['commits on a branch and switches back', `git switch -qc mine; ${EDIT}; ${COMMIT}; git switch -q work`],
    [
      'leaves a part on each of two branches, and the rest in the folder',
      `git switch -qc one; echo new > c; git add c; git commit -qm c; git switch -q work
      git switch -qc two; git rm -q src/b; git commit -qm b; git switch -q work; echo new > a`,
    ],
    [
      'tries something on a branch, and then writes over it',
      `git switch -qc mine; echo tried > a; git commit -qm a a; git switch -q work; ${EDIT}`,
    ],
    ['stashes', `${EDIT}; git stash -qu`],
    ['deletes .git', `${EDIT}; rm -rf .git`],
    ['corrupts .git', `${EDIT}; echo junk | tee .git/HEAD .git/index .git/config`],
    ['starts a new repository', `${EDIT}; rm -rf .git; git init -q; ${COMMIT}`],
    ['hides its edits from git', `git update-index --assume-unchanged a src/b; echo c >> .git/info/exclude; ${EDIT}`],
  ])('when an agent %s, and holds nothing that setup left', async (_, command) => {
    const { run, taken } = await drafting({ setup: SETUP });
    await run(command);
    expect(await taken()).toEqual(EDITED);
  });
});

test('an agent that changes nothing, or only cleans up after setup, has no changes', async () => {
  const { run, draft } = await drafting({ setup: SETUP });
  expect(await draft.changes()).toEqual([]);
  await run('git checkout -q .; git clean -qf; touch a');
  expect(await draft.changes()).toEqual([]);
});

test('a nested repository arrives as files, even in place of a file', async () => {
  const { run, taken } = await drafting();
  await run(`rm a; for d in a app app/inner; do git init -q $d; (cd $d; echo in > f; ${COMMIT}); done`);
  const { a: _, ...rest } = FILES;
  expect(await taken()).toEqual({ ...rest, 'a/f': 'in\n', 'app/f': 'in\n', 'app/inner/f': 'in\n' });
});

test('an ignored file is work only if it was added by force or was tracked already', async () => {
  const { run, taken, draft } = await drafting({ files: { ...FILES, 'old.log': 'old\n', 'link.log': '' } });
  await run('echo new | tee kept.log junk.log old.log; ln -sf a link.log; git add -f kept.log');
  const expected = { ...FILES, 'kept.log': 'new\n', 'old.log': 'new\n', 'link.log': 'a' };
  expect(await taken()).toEqual(expected);
  await draft.undoing(() => run('echo spoilt > kept.log'));
  expect(await taken()).toEqual(expected);
});

test('a file stops being work when a later try ignores it', async () => {
  const { run, taken } = await drafting();
  await run('echo 1 > coverage');
  expect(await taken()).toHaveProperty('coverage');
  await run('echo coverage > .gitignore');
  expect(await taken()).toEqual({ ...FILES, '.gitignore': 'coverage\n' });
});

test("what Slipway's own run leaves is undone, even if the run throws", async () => {
  const { run, draft, taken, dir } = await drafting();
  await run(EDIT);
  await expect(draft.undoing(() => run('echo spoilt > a; rm c; mkdir out; echo x > out/x; false'))).rejects.toThrow();
  expect(await taken()).toEqual(EDITED);
  expect(existsSync(join(dir, 'out'))).toBe(false);
});

test('changes that are not kept leave the folder, and what setup made stays', async () => {
  const { run, draft, taken, dir } = await drafting({ setup: SETUP });
  await run(`${EDIT}; echo x > stray.log; git add -f stray.log`);
  await draft.keepOnly((await draft.changes()).filter(({ path }) => path === 'c'));
  expect(await taken()).toEqual({ ...FILES, c: 'new\n' });
  expect(['lockfile', 'node_modules/x', 'stray.log'].map((path) => existsSync(join(dir, path)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('every kind of change arrives as the tree that git itself would commit', async () => {
  const files = {
    moved: 'moved\n',
    copied: 'copied\n',
    edited: '1\n',
    gone: 'x',
    script: 'x',
    'folder/f': 'x',
    file: 'x',
  };
  const change = String.raw`mv moved renamed; cp copied copy; echo 2 > edited; rm gone; chmod +x script; ln -s edited link
    rm -r folder file; echo x > folder; mkdir file; echo x > file/f; : > empty
    printf '\x89PNG\r\n\x1a\n\0\xff' > a.png; printf 'caf\xe9\n' > latin; printf 'a\r\nb\r\n' > crlf
    for name in été $'\xe9' $'new\nline' 'a"b' -rf ':(top)x' '*' ' '; do echo odd > "./$name"; done`;
  const { run, built, git } = await drafting({ files });
  await run(change);
  const person = repositoryWith(files);
  person.commit({}, change);
  expect(await treeOf(git, await built())).toBe(person.sh('git rev-parse HEAD^{tree}'));
});

test.each(['text=auto', 'text eol=crlf', 'ident', 'working-tree-encoding=ISO-8859-1'])(
  'files keep their bytes, in and out, under the attribute %s',
  async (attribute) => {
    const files = { '.gitattributes': `*.txt ${attribute}\n`, 'old.txt': '$Id$\n' };
    const { run, taken, dir } = await drafting({ files });
    expect(readFileSync(join(dir, 'old.txt'), 'latin1')).toBe('$Id$\n');
    await run(String.raw`git switch -qc mine; printf '$Id: 1 $\xe9\r\nb\n' > new.txt; ${COMMIT}; git switch -q work`);
    expect(await taken()).toEqual({ ...files, 'new.txt': '$Id: 1 $\xe9\r\nb\n' });
  },
);

test('a submodule stays as it is', async () => {
  const script = `git init -q lib; git -C lib commit -q --allow-empty -m lib`;
  const { run, built, git } = await drafting({ script });
  await run(EDIT);
  expect(await listFiles(git, await built())).toContainEqual(expect.objectContaining({ path: 'lib', mode: '160000' }));
});
