/** The package managers' folders as one file. It holds plain files only, so no link leads into it or out of it. */
import { existsSync, lstatSync, readdirSync, realpathSync } from 'node:fs';
import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { named } from '@slipway/core';
import { create, extract } from 'tar';
import type { Folder } from './managers.ts';
import { MAX_ENTRY_BYTES } from './store.ts';

const MAX_FILES = 500_000;
const TOO_LARGE = `They are over ${MAX_ENTRY_BYTES / 1e9} GB or ${MAX_FILES} files.`;

/** The files to keep, by their paths within `home`, which is a real path. No command may be running there. */
export function filesToKeep(home: string, folders: readonly Folder[]): string[] {
  function* walk(folder: Folder, path: string): Iterable<string> {
    const entries = readdirSync(join(home, path), { withFileTypes: true });
    if (entries.some(({ name }) => name === folder.builtMark)) return;
    for (const entry of entries) {
      const inner = `${path}/${entry.name}`;
      if (entry.isDirectory()) yield* walk(folder, inner);
      else if (entry.isFile() && belongs(inner, folder)) yield inner;
    }
  }

  const isReal = (path: string): boolean => existsSync(path) && realpathSync(path) === path;
  const files = folders.flatMap((folder) => (isReal(join(home, folder.path)) ? [...walk(folder, folder.path)] : []));
  const bytes = files.reduce((sum, path) => sum + lstatSync(join(home, path)).size, 0);
  if (files.length > MAX_FILES || bytes > MAX_ENTRY_BYTES) throw new Error(TOO_LARGE);
  return files;
}

export async function pack(home: string, files: readonly string[], archive: string): Promise<void> {
  // Or else the second name of a file would be packed as a link to its first.
  const filter = (_: string, stats: object): boolean => Boolean(Object.assign(stats, { nlink: 1 }));
  await create({ file: archive, cwd: home, gzip: { level: 1 }, portable: true, strict: true, filter }, [...files]);
}

/** Into a `home` in which nothing has run. Nothing arrives unless the whole archive is sound. */
export async function unpack(archive: string, home: string, folders: readonly Folder[]): Promise<void> {
  const staging = await mkdtemp(`${home}-staging-`);
  let files = 0;
  let bytes = 0;
  await extract({
    file: archive,
    cwd: staging,
    strict: true,
    preserveOwner: false,
    filter(path, { type, mode = 0, size }): boolean {
      files += 1;
      bytes += size;
      if (files > MAX_FILES || bytes > MAX_ENTRY_BYTES) throw new Error(TOO_LARGE);
      if (type === 'File' && mode <= 0o777 && folders.some((folder) => belongs(path, folder))) return true;
      throw new Error(`It holds ${named(path)}, which Slipway would not have saved.`);
    },
  });

  for (const { path } of folders.filter((folder) => existsSync(join(staging, folder.path)))) {
    await mkdir(dirname(join(home, path)), { recursive: true });
    await rename(join(staging, path), join(home, path));
  }
}

function belongs(path: string, folder: Folder): boolean {
  if (!path.startsWith(`${folder.path}/`) || path.split('/').includes('..')) return false;
  return !folder.skip?.test(path.slice(folder.path.length + 1));
}
