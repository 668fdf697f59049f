/** Lets `setup` run on trusted code in the folder where the change will run. */
import { dependencyFiles, isManifest, listsPackages } from '@slipway/core';
import { readTexts } from '../git/blobs.ts';
import type { Git } from '../git/git.ts';
import { changesBetween, type Entry, LINK_MODE, overlay } from '../git/trees.ts';
import type { Site } from './site.ts';

/** The checkout's changes to manifests and lockfiles. Null if they go beyond ordinary dependencies, and so could run code. */
export async function ordinaryDependencies(git: Git, site: Site, base: string): Promise<Entry[] | null> {
  const changes = (await changesBetween(git, base, site.checkout.head)).filter(({ path }) => listsPackages(path));
  const changed = new Set(changes.map(({ path }) => path));
  const after = await readTexts(git, changes);
  const before = await readTexts(
    git,
    site.baseFiles.filter(({ path }) => isManifest(path) || changed.has(path)),
  );
  const files = changes.map(({ path, status, mode }) => ({
    path,
    status,
    link: mode === LINK_MODE,
    before: before.get(path) ?? null,
    after: after.get(path) ?? null,
  }));
  const ordinary = dependencyFiles({ files, baseFiles: site.baseFiles.map(({ path }) => path), baseTexts: before });
  return ordinary && changes.filter(({ path }) => ordinary.has(path));
}

/** The folder holds `tree` while `run` runs. Then the work comes back, on top of what the run has left. */
export async function onTree<Result>(
  git: Git,
  { checkout }: Site,
  tree: string,
  run: () => Promise<Result>,
): Promise<Result> {
  const work = await changesBetween(git, tree, await checkout.snapshot());
  await checkout.restore(tree);
  const result = await run();
  // Without this, a file that the change deletes would stay if git ignores it.
  const deleted = work.filter(({ status }) => status === 'deleted').map(({ raw }) => raw);
  await checkout.restore(await overlay(git, await checkout.snapshot(deleted), work));
  return result;
}
