import { describe, expect, test } from 'vitest';
import { ruleHold } from '../../packages/core/src/gates/rule-files.ts';
import { parseConfig, type Task } from '../../packages/core/src/index.ts';
import { readChange } from '../../packages/github/src/facts/change.ts';
import { bench } from '../../packages/github/test/bench.ts';
import { brokenLfsFiles, changesBetween } from '../../packages/workspace/src/index.ts';
import { drafting } from '../../packages/workspace/test/checkout/drafting.ts';
import { type Files, repositoryWith, siteOn, untouched } from '../../packages/workspace/test/repository.ts';
import { CONFIG } from './shop.ts';

describe('pitfall 21: a submodule', () => {
  const COMMIT = '1234567890'.repeat(4);
  const files = { a: 'old\n', '.gitmodules': '[submodule "lib"]\npath = lib\nurl = ../lib\nignore = all\n' };
  const script = 'git init -q lib; git -C lib commit -q --allow-empty -m lib';
  const BUMP = `git update-index --cacheinfo 160000,${COMMIT},lib`;
  const fill = (path: string) => `(git init -q ${path}; cd ${path}; echo new > f; git add f; git commit -qm new)`;

  test.each([
    ['moved in the index', BUMP, [`160000 lib`]],
    ['moved and committed', `${BUMP}; git commit -qm bump`, ['160000 lib']],
    ['moved in its folder', fill('lib'), ['160000 lib']],
    ['removed', 'git rm -q --cached lib; rmdir lib', ['000000 lib']],
    ['added', `${fill('more')}; git submodule -q add ./more more`, ['100644 .gitmodules', '160000 more']],
  ])('that is %s stays a gitlink, and waits for a person', async (_, command, changed) => {
    const { run, draft, built, git, repository } = await drafting({ files, script });
    await run(command);
    await draft.keepOnly(await draft.changes());
    const work = { ...untouched(repository.base), head: await built() };
    const changes = await changesBetween(git, work.base, work.head);
    expect(changes.map(({ mode, path }) => `${mode} ${path}`)).toEqual(changed);
    const hold = ruleHold(await readChange(git, { work } as Task), parseConfig(JSON.stringify(CONFIG)));
    expect(hold).toMatchObject({ reason: 'rule-change', message: expect.stringContaining('it is a submodule') });
  });

  test('that is moved in the index alone keeps that commit, though its folder is checked out', async () => {
    const { run, built, git, repository, dir } = await drafting({ files, script });
    repository.sh(`cp -r lib/.git '${dir}/lib/'`);
    await run(BUMP);
    expect(await git.text(['rev-parse', `${await built()}:lib`])).toBe(COMMIT);
  });

  test('reaches the next checkout at its new commit, and can be moved back', async () => {
    const { run, built, git, repository } = await drafting({ files, script });
    await run(BUMP);
    const next = await siteOn(git, { ...untouched(repository.base), head: await built() });
    expect(await next.run('git rev-parse HEAD:lib')).toBe(COMMIT);
    await run('git reset -q');
    expect(await built()).toBe(repository.base);
  });
});

describe('pitfall 21: a file of Git LFS', () => {
  const pointer = (digit: string) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 5\n`;
  const BASE = { 'art/.gitattributes': '*.png filter=lfs -text\n', 'art/a.png': pointer('a'), plain: 'bytes' };

  test.each<[string, Files, string[]]>([
    ['content in place of a pointer', { 'art/a.png': 'other bytes' }, ['art/a.png']],
    ['a pointer without its object', { 'art/a.png': pointer('b') }, ['art/a.png']],
    ['a new file, even with content that git has', { 'art/é b.png': 'bytes' }, ['art/é b.png']],
    [
      'a copied pointer, an empty file, a file elsewhere',
      { 'art/b.png': pointer('a'), 'art/c.png': '', 'd.png': 'x' },
      [],
    ],
  ])('%s', async (_, changed, broken) => {
    const { base, commit, job } = repositoryWith(BASE);
    const work = { ...untouched(base), head: commit(changed) };
    const git = await job(base, work.head);
    // A checkout switches every filter off.
    await siteOn(git, work);
    expect(await brokenLfsFiles(git, { work, pushed: null })).toEqual(broken);
    expect(await brokenLfsFiles(git, { work, pushed: work.head })).toEqual([]);
  });

  test.each([
    ['that has passed', {}],
    ['that waits for a person too', { 'AGENTS.md': 'New rules.' }],
  ])('stops work %s before any push, and the work is kept', async (_, more) => {
    const hub = await bench({ files: BASE });
    await hub.propose({ files: { 'art/a.png': 'other bytes', ...more } });
    await hub.ship();
    expect(hub.task()).toMatchObject({ state: 'needs-human', pushed: null });
    expect(hub.git('branch', '--list', hub.task().branch)).toBe('');
    expect(hub.statuses('pulls/create')).toEqual([]);
    expect(hub.notices()).toEqual([expect.stringMatching(/Git LFS keeps: `art\/a\.png`.*work\.bundle/s)]);
  });
});
