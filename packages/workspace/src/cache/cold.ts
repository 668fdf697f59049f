import { areasOf, type Config, labelsFor, runnerFor } from '@slipway/core';
import type { Git } from '../git/git.ts';
import { listFiles } from '../git/trees.ts';
import { keyOf } from './key.ts';
import { actionsStore, orWithout } from './store.ts';

/** Whether jobs on GitHub's runners would miss these dependencies in the cache. Nothing is restored. */
export async function isCold(
  { git, url }: { git: Git; url: string },
  base: string,
  config: Config,
  known: readonly string[],
): Promise<boolean> {
  const areas = areasOf(config, known);
  if (labelsFor(config, 'agent').length > 0 || runnerFor(areas).length > 0) return false;
  const commands = [config, ...areas].flatMap(({ setup }) => setup);
  const key = keyOf(url, config, await listFiles(git, base), commands);
  if (!key) return false;
  const isThere = await orWithout('The cache of dependencies could not be read', async () =>
    (await actionsStore()).has(key),
  );
  return isThere === false;
}
