import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_PATH } from '@slipway/core';
import { parseDocument } from 'yaml';
import type { Host } from '../platform.ts';
import { gitIn } from './bare.ts';

const FILE = 'slipway-production.yml';
const TEMPLATE = join(import.meta.dirname, '../../../../workflows-templates', FILE);

/** The shipped template's path and text, if the config has a `production` block. */
export function productionCaller({ owner, gitDir, defaultBranch }: Host['repository']): [string, string][] {
  const blob = gitIn(gitDir, 'ls-tree', '--object-only', `refs/heads/${defaultBranch}`, CONFIG_PATH).trim();
  if (!blob || !parseDocument(gitIn(gitDir, 'cat-file', 'blob', blob)).has('production')) return [];
  return [[`.github/workflows/${FILE}`, readFileSync(TEMPLATE, 'utf8').replaceAll('OWNER/', `${owner}/`)]];
}
