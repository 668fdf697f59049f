import { CONFLICT_SIDES } from '@slipway/core';
import { decodePath, type Git } from './git.ts';
import { commitTree, readText } from './trees.ts';

export interface MergedTree {
  /** Where the sides conflict, it has git's marks. */
  tree: string;
  conflicts: string[];
  /** Those of them that git could not mark, such as pictures. One side's change is missing from the tree. */
  unmarked: string[];
}

export async function mergeTrees(git: Git, common: string, ours: string, theirs: string): Promise<MergedTree> {
  // The history that would lead git to the common commit has not been fetched, so it gets a made-up one.
  const root = await commitTree(git, common, [], 'common');
  await git.text(['update-ref', `refs/heads/${CONFLICT_SIDES.ours}`, await commitTree(git, ours, [root], 'ours')]);
  await git.text([
    'update-ref',
    `refs/heads/${CONFLICT_SIDES.theirs}`,
    await commitTree(git, theirs, [root], 'theirs'),
  ]);
  const merge = ['merge-tree', '--write-tree', '--no-messages', '-z', CONFLICT_SIDES.ours, CONFLICT_SIDES.theirs];
  const [tree = '', ...records] = (await git.records(merge, { accept: [1] })).filter(Boolean);

  // A record is `<mode> <id> <stage>\t<path>`, and stages 2 and 3 are the two sides.
  const stages = Map.groupBy(records, (record) => decodePath(record.slice(record.indexOf('\t') + 1)));
  const twoSided = [...stages].filter(([, own]) => own.filter((record) => /^\S+ \S+ [23]\t/.test(record)).length === 2);
  const marked = twoSided.length > 0 ? await markedFiles(git, ours, tree) : [];
  const unmarked = twoSided.map(([path]) => path).filter((path) => !marked.includes(path));
  return { tree, conflicts: [...stages.keys()], unmarked };
}

/** The files in which `to` has conflict marks of Slipway's making that `from` has not. */
export async function markedFiles(git: Git, from: string, to: string): Promise<string[]> {
  const marks = `^(<{7,} ${CONFLICT_SIDES.ours}|>{7,} ${CONFLICT_SIDES.theirs})`;
  const changed = await git.records(['diff-tree', '-r', '-z', '--name-only', '--no-renames', `-G${marks}`, from, to]);
  const marked: string[] = [];
  for (const path of changed.map(decodePath)) {
    // Git also lists a file whose marks were taken out.
    if (new RegExp(marks, 'm').test((await readText(git, `${to}:${path}`)) ?? '')) marked.push(path);
  }
  return marked;
}
