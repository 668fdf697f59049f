import { CONFIG_PATH, type Config, parseConfig } from '@slipway/core';
import type { GitHub } from '../github/index.ts';
import { gitIn } from './bare.ts';

/** The default branch's config. A blank repository has none. */
export function configOf({ gitDir, defaultBranch }: GitHub['repository']): Config | null {
  const blob = gitIn(gitDir, 'ls-tree', '--object-only', `refs/heads/${defaultBranch}`, CONFIG_PATH).trim();
  return blob === '' ? null : parseConfig(gitIn(gitDir, 'cat-file', 'blob', blob));
}
