/** The files that a blank repository's first task starts from. */
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import {
  CONFIG_PATH,
  configText,
  type Foundation,
  fold,
  type Seed,
  SPEC_PATH,
  starterConfigText,
  UserError,
} from '@slipway/core';
import { fileEntry } from './git/blobs.ts';
import { isBlankTree, listFiles, readText } from './git/trees.ts';
import { withBuild } from './git/work.ts';
import type { StageJob } from './stage-job.ts';

export async function foundationConfig(foundation: Foundation, starter: string): Promise<string> {
  if (foundation.stack === 'named') return configText(foundation);
  return starterConfigText(await readFile(join(starter, CONFIG_PATH), 'utf8'));
}

/** Or else a foundation would land on someone's code, and be judged by its own config in place of theirs. */
export async function requireBlank({ git, task }: StageJob): Promise<void> {
  if (await isBlankTree(git, task.work.base)) return;
  throw new UserError(
    'This was planned for a blank repository, which has got code since. Close the plan, and ask again in a new issue.',
  );
}

/** The job with its seed as the start of the build, unless something has been built already. */
export async function seeded(job: StageJob): Promise<StageJob> {
  const { git, task, made } = job;
  if (!task.seed || task.work.head !== task.work.tests) return job;
  const entries = [];
  for (const [path, content] of await seedFiles(job, task.seed)) entries.push(await fileEntry(git, path, content));
  made.work = await withBuild(git, task.work, entries);
  return { ...job, task: { ...task, work: made.work } };
}

/** What the repository has is kept, but for its config, which the approved plan replaces. */
async function seedFiles(
  { git, task, starter }: StageJob,
  { spec, foundation }: Seed,
): Promise<Map<string, string | Buffer>> {
  const offered = new Map<string, string | Buffer>([
    [SPEC_PATH, spec],
    ...(foundation?.stack === 'starter' ? await filesIn(starter) : []),
  ]);
  const taken = new Set((await listFiles(git, task.work.head)).map(({ path }) => fold(path)));
  const files = new Map([...offered].filter(([path]) => !taken.has(fold(path))));

  const ignored = await readText(git, `${task.work.head}:.gitignore`);
  if (ignored !== null && offered.has('.gitignore'))
    files.set('.gitignore', `${ignored.trimEnd()}\n${offered.get('.gitignore')}`);
  if (foundation) files.set(CONFIG_PATH, await foundationConfig(foundation, starter));
  return files;
}

async function filesIn(folder: string): Promise<[string, Buffer][]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return Promise.all(
    files.map(async (file): Promise<[string, Buffer]> => [relative(folder, file), await readFile(file)]),
  );
}
