import { UserError } from '@slipway/core';
import type { Git } from './git.ts';

/** Commits that the server has, and that a bundle can therefore leave out. */
export const FETCHED = 'refs/fetched';

export interface RemoteRefs {
  base: { branch: string; sha: string };
  refs: ReadonlyMap<string, string>;
}

/** The default branch, and the refs that match the patterns. */
export async function listRemote(git: Git, patterns: readonly string[]): Promise<RemoteRefs> {
  const lines = (await git.text(['ls-remote', '--symref', 'origin', 'HEAD', ...patterns])).split('\n');
  const branch = /^ref: refs\/heads\/(.+)\tHEAD$/.exec(lines[0] ?? '')?.[1];
  const refs = new Map(
    lines.filter((line) => !line.startsWith('ref: ')).map((line) => [line.slice(41), line.slice(0, 40)]),
  );
  const sha = refs.get('HEAD');
  if (!branch || !sha) throw new UserError('The repository has no commits. Push one to its default branch.');
  return { base: { branch, sha }, refs };
}

/** Nothing is ever removed from a job's repository, so git is asked about a commit until it has it, and no more. */
const PRESENT = new WeakMap<Git, Set<string>>();

async function missingAmong(git: Git, shas: readonly string[]): Promise<string[]> {
  const present = PRESENT.get(git) ?? new Set();
  PRESENT.set(git, present);
  const unsure = [...new Set(shas).difference(present)];
  if (unsure.length === 0) return [];
  const found = await git.text(['cat-file', '--batch-check'], { input: [...unsure, ''].join('\n') });
  const missing = new Set([...found.matchAll(/^(\w+) missing$/gm)].map(([, sha = '']) => sha));
  for (const sha of unsure) if (!missing.has(sha)) present.add(sha);
  return [...missing];
}

export async function hasCommit(git: Git, sha: string): Promise<boolean> {
  return (await missingAmong(git, [sha])).length === 0;
}

/** Gets the commits that are not here yet, without their history. */
export async function fetchCommits(git: Git, shas: readonly string[]): Promise<void> {
  const missing = await missingAmong(git, shas);
  if (missing.length === 0) return;
  const input = missing.map((sha) => `${sha}:${FETCHED}/${sha}\n`).join('');
  await git.text(['fetch', '--quiet', '--no-tags', '--depth=1', '--stdin', 'origin'], { input });
  for (const sha of missing) PRESENT.get(git)?.add(sha);
}

/** Gets commits with all of their history that is not here yet. With `whole`, that goes for the commits here too. */
export async function fetchHistory(git: Git, shas: readonly string[], whole = false): Promise<void> {
  await git.text(['fetch', '--quiet', '--no-tags', ...(whole ? ['--depth=2147483647'] : []), 'origin', ...shas]);
}

/** Whether `ancestor` is `commit`, or in its history. */
export async function contains(git: Git, commit: string, ancestor: string): Promise<boolean> {
  if (commit === ancestor) return true;
  await fetchCommits(git, [commit, ancestor]);
  // The usual answer needs no history.
  if ((await parentsOf(git, ancestor)).includes(commit)) return false;
  await fetchHistory(git, [commit], true);
  return (await git.run(['merge-base', '--is-ancestor', ancestor, commit], { accept: [1] })).code === 0;
}

/** From the commit itself, since git hides the parents of one that came without its history. */
export async function parentsOf(git: Git, commit: string): Promise<string[]> {
  const [header = ''] = (await git.text(['cat-file', 'commit', commit])).split('\n\n', 1);
  return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent);
}

export interface RefUpdate {
  ref: string;
  /** What the ref must still be. Null says that it must not exist. Left out, it may be anything. */
  from?: string | null;
  /** Null deletes it. */
  to: string | null;
}

/** Makes all the updates or none. Returns the server's words if it made none. */
export async function pushAtomically(git: Git, updates: readonly RefUpdate[]): Promise<string | null> {
  const leases = updates.flatMap(({ ref, from }) =>
    from === undefined ? [] : `--force-with-lease=${ref}:${from ?? ''}`,
  );
  const specs = updates.map(({ ref, from, to }) => `${from === undefined ? '+' : ''}${to ?? ''}:${ref}`);
  const { code, err } = await git.run(['push', '--quiet', '--atomic', ...leases, 'origin', ...specs], { accept: [1] });
  return code === 0 ? null : err;
}
