import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commitRelease, pushRelease } from '../../src/release/branch.ts';
import { releaseTree } from '../../src/release/index.ts';
import { commit, git, makeCheckout, scratchFolder, write } from './checkout.ts';

const folder = scratchFolder();
const template = join(folder, 'template');

beforeAll(async () => {
  makeCheckout(template, { 'actions/one/src/main.ts': 'export async function main(): Promise<void> {}' });
  await releaseTree(template);
});

afterAll(() => rmSync(folder, { recursive: true }));

/** A copy of the template, with its bundle already built. */
function checkout(origin?: string) {
  const root = mkdtempSync(join(folder, 'checkout-'));
  cpSync(template, root, { recursive: true, filter: (path) => !path.includes('/release/tree-') });
  if (origin) git(root, 'remote', 'add', 'origin', origin);
  return root;
}

function bareRepository() {
  const origin = mkdtempSync(join(folder, 'origin-'));
  git(origin, 'init', '--bare');
  return origin;
}

const parentsOf = (root: string, ref: string) => git(root, 'rev-parse', `${ref}^@`).split('\n');

test('commits HEAD plus the build output to v1, and touches nothing else', async () => {
  const origin = bareRepository();
  const root = checkout(origin);
  git(root, 'config', 'core.fileMode', 'false');
  const head = git(root, 'rev-parse', 'HEAD');
  const index = readFileSync(join(root, '.git/index'));

  expect(await commitRelease(root)).toEqual({ commit: git(root, 'rev-parse', 'v1'), isNew: true });

  expect(readFileSync(join(root, '.git/index'))).toEqual(index);
  expect(git(root, 'status', '--porcelain')).toBe('');
  expect(git(root, 'rev-parse', 'main')).toBe(head);
  expect(parentsOf(root, 'v1')).toEqual([head]);
  const changes = git(root, 'diff', '--name-status', 'main', 'v1').split('\n');
  expect(changes.filter((change) => !change.startsWith('A\tdist/'))).toEqual(['A\tactions/one/index.mjs']);
  expect(git(root, 'ls-tree', 'v1', 'dist/vendor/seccomp/x64/apply-seccomp')).toMatch(/^100755/);
  expect(git(origin, 'for-each-ref')).toBe('');
});

test('does nothing when the tree is unchanged, and moves forward when it is not', async () => {
  const root = checkout();
  const first = await commitRelease(root);
  git(root, 'commit', '--allow-empty', '-m', 'Nothing');
  expect(await commitRelease(root)).toEqual({ commit: first.commit, isNew: false });

  const head = commit(root, { 'README.md': 'New' });
  await commitRelease(root);
  expect(parentsOf(root, 'v1')).toEqual([first.commit, head]);
});

test("builds on origin's v1 as well as its own, so that the push is a fast-forward", async () => {
  const origin = bareRepository();
  const [theirs, ours] = [checkout(origin), checkout(origin)];
  commit(ours, { 'ours.md': '' });
  const unpushed = await commitRelease(ours);
  const pushed = await commitRelease(theirs);
  await pushRelease(theirs);

  const merged = await commitRelease(ours);
  await pushRelease(ours);
  expect(parentsOf(ours, 'v1')).toEqual([unpushed.commit, pushed.commit, git(ours, 'rev-parse', 'HEAD')]);
  expect(git(origin, 'rev-parse', 'v1')).toBe(merged.commit);
});

test('refuses a commit older than the one last released', async () => {
  const root = checkout();
  commit(root, { 'README.md': 'New' });
  await commitRelease(root);
  git(root, 'switch', '--detach', 'HEAD^');
  await expect(commitRelease(root)).rejects.toThrow('built from a later commit');
});

test.each(['package.json', 'untracked.md'])('refuses a checkout with %s uncommitted', async (file) => {
  const root = checkout();
  write(root, { [file]: '{}' });
  await expect(commitRelease(root)).rejects.toThrow(new RegExp(`Commit or remove[\\s\\S]*${file}`));
  expect(git(root, 'branch', '--list', 'v1')).toBe('');
});

test('stops when origin cannot be asked', async () => {
  await expect(commitRelease(checkout(join(folder, 'missing')))).rejects.toThrow('ls-remote');
});
