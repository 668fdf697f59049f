/** Slipway's git has no LFS filter, so it can neither make a pointer nor upload the object behind one. */
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Task } from '@slipway/core';
import { withContent } from './blobs.ts';
import { asRecords, type Git } from './git.ts';
import { changesBetween, type Entry, listFiles } from './trees.ts';

const POINTER = 'version https://git-lfs.github.com/spec/';

/** The files of Git LFS that the work would leave as bare content, or as a pointer that the server may have no object for. */
export async function brokenLfsFiles(git: Git, { work, pushed }: Pick<Task, 'work' | 'pushed'>): Promise<string[]> {
  if (!(await listFiles(git, work.head)).some(({ path }) => path.endsWith('.gitattributes'))) return [];
  const changed = (await changesBetween(git, work.base, work.head)).filter(({ mode }) => mode.startsWith('100'));
  const tracked = await trackedByLfs(git, work.head, changed);
  if (tracked.length === 0) return [];

  // What a person has pushed to the branch came with its objects.
  const published = [...(await listFiles(git, work.base)), ...(pushed ? await listFiles(git, pushed) : [])];
  const places = Map.groupBy(published, ({ id }) => id);
  const broken: string[] = [];
  for await (const [{ id, raw, path }, content] of withContent(git, tracked)) {
    const isPointer = content.toString('latin1', 0, POINTER.length) === POINTER;
    const isKnown = places.get(id)?.some((known) => isPointer || known.raw === raw);
    // LFS keeps an empty file as it is.
    if (!isKnown && content.length > 0) broken.push(path);
  }
  return broken;
}

async function trackedByLfs(git: Git, commit: string, files: readonly Entry[]): Promise<Entry[]> {
  // A repository of its own, since a checkout makes this one overrule every filter.
  const dir = await mkdtemp(join(git.dir, 'attributes-'));
  const env = { GIT_DIR: dir, GIT_OBJECT_DIRECTORY: join(git.dir, 'objects') };
  await git.text(['init', '--quiet', '--bare', '--template='], { env });
  await git.text(['read-tree', commit], { env });
  const input = asRecords(files.map(({ raw }) => raw));
  const answers = await git.records(['check-attr', '--cached', '-z', '--stdin', 'filter'], { env, input });
  await rm(dir, { recursive: true });
  return files.filter((_, at) => answers[at * 3 + 2] === 'lfs');
}
