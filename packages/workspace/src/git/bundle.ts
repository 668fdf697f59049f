import { open, stat } from 'node:fs/promises';
import { BUNDLE_REF, bytes, UserError } from '@slipway/core';
import type { Git } from './git.ts';
import { FETCHED, fetchCommits } from './remote.ts';

/** GitHub refuses a file of 100 MiB, and the ledger keeps a bundle as a file. */
const MAX_BUNDLE = 95_000_000;

/** Writes the commits that lead to `head`, without those that the server has or that lead to one of `known`. */
export async function writeBundle(git: Git, file: string, head: string, known: readonly string[]): Promise<void> {
  await git.text(['update-ref', BUNDLE_REF, head]);
  await git.text(['bundle', 'create', '--quiet', file, BUNDLE_REF, '--not', `--glob=${FETCHED}/*`, ...known]);
  const { size } = await stat(file);
  if (size > MAX_BUNDLE) {
    throw new UserError(
      `The work is ${bytes(size)}, and GitHub can keep ${bytes(MAX_BUNDLE)}. Add build output and data files to \`.gitignore\`.`,
    );
  }
}

/** Takes a bundle's commits in, after fetching those that it builds on. */
export async function readBundle(git: Git, file: string): Promise<void> {
  await fetchCommits(git, await prerequisitesOf(file));
  await git.text(['fetch', '--quiet', '--no-tags', file, `+${BUNDLE_REF}:${BUNDLE_REF}`]);
}

async function prerequisitesOf(file: string): Promise<string[]> {
  await using handle = await open(file);
  const shas: string[] = [];
  for await (const line of handle.readLines({ encoding: 'latin1', autoClose: false })) {
    if (line === '') break;
    if (/^-[\da-f]{40}/.test(line)) shas.push(line.slice(1, 41));
  }
  return shas;
}
