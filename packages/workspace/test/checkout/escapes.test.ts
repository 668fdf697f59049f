import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { registriesFor } from '../../src/checkout/hosts.ts';
import { commitTree, overlay } from '../../src/index.ts';
import { entriesOf, repositoryWith, siteOn } from '../repository.ts';
import { folderWith } from '../sandbox/fixtures.ts';
import { drafting, FILES } from './drafting.ts';

test('no setting, hook, attribute or submodule in the workspace runs a command outside the sandbox', async () => {
  const outside = folderWith();
  const { run, draft, taken } = await drafting({
    script: 'git init -q lib; git -C lib commit -q --allow-empty -m lib',
  });
  await run(`printf '#!/bin/sh\\ntouch ${outside}/ran\\n' > .git/trap; chmod +x .git/trap; trap=$PWD/.git/trap
    for d in lib nested .; do (git init -q $d; cd $d; echo new > a; git add a; git commit -qm a; echo newer > a
      echo '* filter=x diff=x' > .gitattributes; mkdir -p .git/hooks
      for hook in post-index-change post-checkout reference-transaction; do cp $trap .git/hooks/$hook; done
      for key in core.fsmonitor filter.x.clean filter.x.smudge diff.x.textconv; do git config $key $trap; done); done
    printf '[submodule "lib"]\\npath = lib\\nurl = ./lib\\nignore = none\\n' > .gitmodules`);
  expect(await taken()).toMatchObject({ a: 'newer\n', 'nested/a': 'newer\n' });
  await draft.keepOnly([]);
  expect(readdirSync(outside)).toEqual([]);
});

test("a relative folder on the job's PATH does not make a file in the workspace stand in for git", async () => {
  const outside = folderWith();
  vi.stubEnv('PATH', `tools:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { run, taken } = await drafting();
  await run(`mkdir tools; printf '#!/bin/sh\\ntouch ${outside}/ran\\n' > tools/git; chmod +x tools/git`);
  expect(await taken()).toHaveProperty(['tools/git']);
  expect(readdirSync(outside)).toEqual([]);
});

test.each([
  ['a folder', 'rm -r src; ln -s OUT src'],
  ['an ignored folder', 'rm -r src; ln -s OUT src; echo src >> .gitignore'],
  ['a file', 'ln -sf OUT/b src/b'],
  ['.git', 'rm -rf .git; ln -s OUT .git; echo new > a'],
  ["a nested repository's .git", 'mkdir app; echo new > app/f; ln -s OUT/.git app/.git'],
])('nothing is read or written through a link in place of %s', async (_, command) => {
  const outside = repositoryWith({ b: 'private' });
  const state = () => outside.sh('find . -type f -exec cksum {} + | sort');
  const before = state();
  const { run, taken, draft, dir } = await drafting();
  await run(command.replace('OUT', outside.dir));
  const files = await taken();
  expect(files).not.toEqual(FILES);
  expect(Object.values(files)).not.toContain('private');
  await draft.keepOnly([]);
  expect(readFileSync(join(dir, 'src/b'), 'utf8')).toBe('old\n');
  expect(state()).toBe(before);
});

test('a made-up list of forced files reaches nothing outside the workspace', async () => {
  const outside = folderWith({ 'x.log': 'private' });
  const { run, taken } = await drafting();
  await run(`ln -s ${outside} link.log; git update-index --add --cacheinfo 100644,$(git rev-parse :a),link.log/x.log`);
  expect(await taken()).toEqual(FILES);
});

test("the checkout is clean, and holds neither the token, older history nor the work's own messages", async () => {
  const { job, advance } = repositoryWith(FILES);
  const base = advance(3);
  const git = await job(base);
  const head = await commitTree(git, await overlay(git, base, await entriesOf(git, { a: 'new' })), [base], 'Trust me');
  const { run } = await siteOn(git, { base, tests: base, head });
  expect(await run('git status --porcelain; git rev-list --all --count; git log -1 --format=%s; cat a')).toBe(
    '2\nMake the change\nnew',
  );
  const secrets = `-e made-up-token -e ${btoa('x-access-token:made-up-token')} -e 'Trust me'`;
  expect(await run(`git cat-file --batch-all-objects --batch > .git/all; grep -rl ${secrets} . || true`)).toBe('');
});

test('the registries follow from the files', () => {
  expect(registriesFor(['web/package.json', 'go.mod'])).toEqual([
    'registry.npmjs.org',
    'proxy.golang.org',
    'sum.golang.org',
  ]);
  expect(registriesFor(['README.md', 'not-package.json'])).toEqual([]);
});
