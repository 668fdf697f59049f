import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Values } from '../types.ts';
import type { Field } from './field.ts';

/** The files of a repository at one commit. */
export interface Tree {
  /** Missing for the rehearsed repository, of which only the workflow files are read. */
  dir?: string;
  /** How messages name a file. */
  label(path: string): string;
  read(path: string): string | undefined;
}

export function workflowTree(files: ReadonlyMap<string, string>): Tree {
  return { label: (path) => path, read: (path) => files.get(path) };
}

/** Finds what a `uses` names. `own` is the tree of the workflow that says it. */
export function resolveUses(uses: Field, own: Tree, repositories: Values): { tree: Tree; path: string } {
  const local = /^[.$]\/(.*)$/.exec(uses.text);
  if (local) return { tree: own, path: inside(uses, local[1]) };

  const remote = /^([\w.-]+\/[\w.-]+)(?:\/([^@]*))?@(\S+)$/.exec(uses.text);
  if (!remote) throw uses.unsupported(`\`uses: ${uses.text}\``);
  const [, repository, path, ref] = remote;
  const wanted = `${repository}@${ref}`;
  const dir = Object.entries(repositories).find(([name]) => name.toLowerCase() === wanted.toLowerCase())?.[1];
  if (dir === undefined) {
    const known = Object.keys(repositories).join(', ') || 'none';
    throw uses.error(`Rehearsal has no copy of ${wanted}. Name one that it has (${known}), or run this on GitHub.`);
  }
  const tree: Tree = {
    dir,
    label: (file) => `${repository}/${file}@${ref}`,
    read: (file) => (existsSync(join(dir, file)) ? readFileSync(join(dir, file), 'utf8') : undefined),
  };
  return { tree, path: inside(uses, path) };
}

function inside(uses: Field, path = ''): string {
  if (path.split('/').includes('..')) throw uses.error('This path leaves its repository. Write it without `..`.');
  return posix.normalize(path);
}
