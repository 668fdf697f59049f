import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import type { Host } from '../platform.ts';
import { configSource } from './config.ts';

const FILE = 'slipway-production.yml';
const TEMPLATE = join(import.meta.dirname, '../../../../workflows-templates', FILE);

/** The shipped template's path and text, if the config has a `production` block. */
export function productionCaller(repository: Host['repository']): [string, string][] {
  if (!parseDocument(configSource(repository) ?? '').has('production')) return [];
  return [[`.github/workflows/${FILE}`, readFileSync(TEMPLATE, 'utf8').replaceAll('OWNER/', `${repository.owner}/`)]];
}
