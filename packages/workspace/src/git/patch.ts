import { createHash, randomUUID } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { FilePatch, Work } from '@slipway/core';
import { decodePath, type Git } from './git.ts';

const MAX_READ = 50_000_000;
const RENAMES = ['-r', '--find-renames'];

async function writePatch(git: Git, { base, head }: Work): Promise<{ file: string; size: number }> {
  const file = join(git.dir, `patch-${randomUUID()}`);
  // Without `--text`, one NUL byte in a comment would hide a whole source file.
  await git.text(['diff-tree', ...RENAMES, '--patch', '--text', '--full-index', `--output=${file}`, base, head]);
  return { file, size: (await stat(file)).size };
}

export async function patchSize(git: Git, work: Work): Promise<number> {
  return (await writePatch(git, work)).size;
}

/** The patch, file by file. Past a size that nobody could read, each file's `text` is null. */
export async function patchesOf(git: Git, work: Work): Promise<FilePatch[]> {
  const { file, size } = await writePatch(git, work);
  // Every line of a file's content has a prefix here, so it cannot pass for a header.
  const sections = size > MAX_READ ? null : (await readFile(file, 'utf8')).split(/(?<=\n)(?=diff --git )/).values();
  const records = (await git.records(['diff-tree', ...RENAMES, '-z', '--name-status', work.base, work.head])).values();

  const patches: FilePatch[] = [];
  for (const status of records) {
    if (status.startsWith('R')) records.next();
    const path = decodePath(records.next().value ?? '');
    // A file that became a link, or the reverse, has two sections.
    const parts = Array.from({ length: status === 'T' ? 2 : 1 }, () => sections?.next().value);
    patches.push({ path, text: parts.includes(undefined) ? null : parts.join('') });
  }
  return patches;
}

/** Equal for two patches that make the same change, at whatever line numbers. */
export async function patchId(git: Git, { base, head }: Work): Promise<string> {
  const { out } = await git.run(['diff-tree', '-r', '--patch', '--text', base, head]);
  // `git patch-id` overlooks what follows a NUL byte, and the names of some binary files.
  const change = out.toString('latin1').replaceAll(/\n(?:index|@@) [^\n]*/g, '\n');
  return createHash('sha256').update(change).digest('hex');
}
