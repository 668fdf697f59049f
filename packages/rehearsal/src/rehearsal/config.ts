import { CONFIG_PATH } from '@slipway/core';
import type { GitHub } from '../github/index.ts';
import { gitIn } from './bare.ts';

/** The default branch's config. A blank repository has none. */
export function configSource({
  gitDir,
  defaultBranch,
}: Pick<GitHub['repository'], 'gitDir' | 'defaultBranch'>): string | null {
  const blob = gitIn(gitDir, 'ls-tree', '--object-only', `refs/heads/${defaultBranch}`, CONFIG_PATH).trim();
  return blob === '' ? null : gitIn(gitDir, 'cat-file', 'blob', blob);
}
