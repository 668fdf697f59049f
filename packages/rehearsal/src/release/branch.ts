import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '@slipway/core';
import { git } from './git.ts';
import { releaseTree } from './tree.ts';

const BRANCH = 'v1';
const REF = `refs/heads/${BRANCH}`;

export interface Release {
  commit: string;
  /** False when the branch already held this tree. */
  isNew: boolean;
}

/** Commits HEAD's tree plus the build output to the release branch. Touches no file, no index and no other branch. */
export async function commitRelease(root: string): Promise<Release> {
  const head = await cleanHead(root);
  const previous = await previousReleases(root);
  for (const release of previous) await refuseIfBehind(root, head, release);

  const built = await releaseTree(root);
  if ((await cleanHead(root)) !== head) throw new UserError('HEAD moved during the build. Run the release again.');
  const tree = await writeTree(root, head, built);

  const [latest, diverged] = previous;
  const unchanged = latest && !diverged && (await git(root, ['rev-parse', `${latest}^{tree}`])) === tree;
  const parents = [...previous, head].flatMap((parent) => ['-p', parent]);
  const commit = unchanged ? latest : await git(root, ['commit-tree', tree, ...parents, '-m', `Release ${head}`]);
  // Unlike `update-ref`, this refuses a branch that is checked out somewhere.
  await git(root, ['branch', '--force', BRANCH, commit]);
  return { commit, isNew: !unchanged };
}

export async function pushRelease(root: string): Promise<void> {
  await git(root, ['push', 'origin', `${REF}:${REF}`]);
}

async function cleanHead(root: string): Promise<string> {
  const changes = await git(root, ['--no-optional-locks', 'status', '--porcelain', '--untracked-files=normal']);
  if (changes) throw new UserError(`A release is made from a commit. Commit or remove these changes:\n${changes}`);
  return await git(root, ['rev-parse', 'HEAD']);
}

/** The branch's tips here and on origin, without one that the other already holds. */
async function previousReleases(root: string): Promise<string[]> {
  const local = await git(root, ['for-each-ref', '--format=%(objectname)', REF]);
  const tips = [local, await fetchRelease(root)].filter((tip) => tip !== '');
  return tips.length === 0 ? [] : (await git(root, ['merge-base', '--independent', ...tips])).split('\n');
}

async function fetchRelease(root: string): Promise<string> {
  const hasOrigin = (await git(root, ['remote'])).split('\n').includes('origin');
  if (!hasOrigin || (await git(root, ['ls-remote', 'origin', REF])) === '') return '';
  await git(root, ['fetch', '--no-tags', 'origin', REF]);
  return await git(root, ['rev-parse', 'FETCH_HEAD']);
}

/** Running an old release job again must not take newer code away from users. */
async function refuseIfBehind(root: string, head: string, release: string): Promise<void> {
  const source = (await git(root, ['rev-parse', `${release}^@`])).split('\n').at(-1);
  if (!source || source === head) return;
  if ((await git(root, ['rev-list', '--count', `${source}..${head}`])) === '0') {
    throw new UserError(`${BRANCH} was built from a later commit, ${source}. Pull first, or commit a revert.`);
  }
}

async function writeTree(root: string, head: string, built: string): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), 'slipway-release-'));
  const env = {
    GIT_DIR: await git(root, ['rev-parse', '--absolute-git-dir']),
    GIT_INDEX_FILE: join(scratch, 'index'),
    GIT_WORK_TREE: built,
  };
  try {
    await git(built, ['read-tree', head], env);
    const asBuilt = ['-c', 'core.fileMode=true', '-c', 'core.autocrlf=false'];
    await git(built, [...asBuilt, 'add', '--force', '--', 'dist', ':(glob)actions/*/index.mjs'], env);
    return await git(built, ['write-tree'], env);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
