import { createHash } from 'node:crypto';
import { CONFIG_PATH } from '@slipway/core';
import type { Entry } from '../git/trees.ts';
import { downloadsOf } from './managers.ts';

const REGISTRY_VARIABLE = /^(GOPROXY|PIP_INDEX_URL|UV_DEFAULT_INDEX|.*NPM_(CONFIG_)?REGISTRY.*)$/i;

/** Names what these commands download for a repository. `files` are the default branch's, so no change can choose it. */
export function keyOf(repository: string, files: readonly Entry[], commands: readonly string[]): string {
  const { folders, decidedBy } = downloadsOf(files);
  const config = files.filter(({ path }) => path === CONFIG_PATH);
  const registries = Object.entries(process.env).filter(([name]) => REGISTRY_VARIABLE.test(name));
  const facts = [
    repository,
    commands,
    [...decidedBy, ...config].map(({ raw, id }) => [raw, id]),
    registries.sort(),
    // A release that keeps other files must not meet an earlier one's entries.
    folders.map(({ path, skip }) => [path, skip?.source]),
  ];
  const hash = createHash('sha256').update(JSON.stringify(facts)).digest('hex');
  return `slipway-dependencies-${process.platform}-${process.arch}-${hash}`;
}
